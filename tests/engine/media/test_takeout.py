"""Google Takeout's JSON files."""

import json

import pytest

from engine.media.takeout.names import json_name
from tests.engine.media.reading import BERGEN, TOKYO, exif, facts_of, write_takeout
from tests.helpers import add, make_photo, write_sidecar

NOON_IN_BERGEN = 1245060000
LONG = "Screenshot_20190304-102030_Samsung Internet Beta"


@pytest.mark.parametrize(
    ("photo", "described_in"),
    [
        ("a.jpg", "a.jpg.json"),
        ("a.jpg", "a.jpg.supplemental-metadata.json"),
        ("a.jpg", "a.json"),
        ("a.JPG", "a.jpg.json"),
        ("a(1).jpg", "a.jpg(1).json"),
        ("a(12).jpg", "a.jpg.supplemental-metadata(12).json"),
        ("a(1).jpg", "a(1).jpg.json"),
        ("a-edited.jpg", "a.jpg.json"),
        ("a-bearbeitet.jpg", "a.jpg.supplemental-metadata.json"),
        ("a-modifie\u0301.jpg", "a.jpg.json"),
        ("a-edited(1).jpg", "a.jpg(1).json"),
        ("a(1)-edited.jpg", "a.jpg(1).json"),
        ("IMG_1.MP4", "IMG_1.HEIC.supplemental-metadata.json"),
        ("PXL_20220724_210650210.NIGHT.jpg", "PXL_20220724_210650210.NIGHT.jpg.supplemental-.json"),
        (f"{LONG[:41]}.jpg", f"{LONG[:41]}.jpg..json"),
        (f"{LONG[:47]}.jpg", f"{LONG[:46]}.json"),
        (f"{LONG[:47]}(1).jpg", f"{LONG[:46]}(1).json"),
        (f"{LONG[:43]}-edi.jpg", f"{LONG[:43]}.jp.json"),
        (f"{LONG[:47]}(1).jpg", f"{LONG[:46]}.json"),
        ("Plum cake.jpg", "Plum cake.supplemental-metadata.json"),
        ("4411-edited.jpg", "4411.supplemental-metadata.json"),
        ("a(2).jpg", "a.supplemental-metadata(2).json"),
        ("IMG_1-edited.jpg", "IMG_1.HEIC.json"),
        ("IMG_1(1).MOV", "IMG_1.HEIC(1).json"),
        ("a~2-edited.jpg", "a~2.jpg.supplemental-metadat.json"),
        ("😀" * 24 + ".jpg", "😀" * 23 + ".json"),
        ("Cafe\u0301.jpg", "Caf\xe9.jpg.json"),
    ],
)
def test_a_photo_finds_its_json(photo, described_in):
    assert json_name(photo, {described_in, "metadata.json", "b.jpg.json"}) == described_in


@pytest.mark.parametrize("photo", ["a(1).jpg", "a-2.jpg", "a-cropped.jpg", "a.png", "ab.jpg"])
def test_a_photo_takes_no_other_photos_json(photo):
    assert json_name(photo, {"a.jpg.json", "a.jpg(2).json"}) is None


def test_it_gives_the_date_the_place_the_caption_and_the_people(cli, folder):
    make_photo(folder / "a.jpg")
    people = [{"name": "Jo Example"}, {"name": "Åse"}, {"name": "jo example"}, {}]
    write_takeout(
        folder / "a.jpg.json", NOON_IN_BERGEN, BERGEN, description="Harbour", people=people
    )
    outcome = cli("show", "--json", folder)
    assert (outcome.status, outcome.err) == (0, "")
    expected = {
        "taken": "2009-06-15T12:00:00",
        "taken_from": "takeout",
        "gps": list(BERGEN),
        "place": {"city": "Bergen", "region": "Vestland", "country": "Norway"},
        "caption": "Harbour",
        "people": ["Jo Example", "Åse"],
        "media": "photo",
        "duration": None,
        "missing": False,
    }
    assert {key: outcome.records[0][key] for key in expected} == expected


def test_what_was_corrected_online_beats_the_camera_and_gives_way_to_a_sidecar(folder):
    tags = exif(TOKYO, DateTimeOriginal="2019:07:14 12:20:56")
    photo = make_photo(folder / "a.jpg", exif=tags)
    write_takeout(folder / "a.jpg.json", NOON_IN_BERGEN, BERGEN, description="Typed online")
    facts = facts_of(photo)
    assert (facts.taken, facts.gps) == ("2009-06-15T12:00:00", BERGEN)
    assert facts.caption == "Typed online"
    write_sidecar(photo, container="Alt", dc_description=["Typed later"])
    assert facts_of(photo).caption == "Typed later"


@pytest.mark.parametrize(
    "record",
    [
        {"timestamp": NOON_IN_BERGEN - 9 * 3600},  # in a zone that Google guessed
        {"timestamp": 1500000000, "creationTime": {"timestamp": "1500000002"}},  # the upload's
        {"at": TOKYO, "geoDataExif": {"latitude": TOKYO[0], "longitude": TOKYO[1]}},
    ],
)
def test_what_google_guessed_or_copied_is_no_correction(folder, record):
    photo = make_photo(folder / "a.jpg", exif=exif(BERGEN, DateTimeOriginal="2009:06:15 12:00:00"))
    write_takeout(folder / "a.jpg.json", **record)
    facts = facts_of(photo)
    assert (facts.taken, facts.taken_from, facts.gps) == ("2009-06-15T12:00:00", "exif", BERGEN)


def test_a_name_beats_the_day_of_the_upload(folder):
    photo = make_photo(folder / "IMG-20190304-WA0007.jpg")
    write_takeout(folder / f"{photo.name}.json", 1600000000, creationTime={"timestamp": 1600000000})
    assert facts_of(photo).taken == "2019-03-04T00:00:00"


@pytest.mark.parametrize(
    ("marks", "rating"),
    [({"favorited": True}, 5), ({"favorited": False}, None), ({"trashed": True}, -1)],
)
def test_favourites_and_the_bin_become_ratings(folder, marks, rating):
    write_takeout(folder / "a.jpg.json", NOON_IN_BERGEN, **marks)
    assert facts_of(make_photo(folder / "a.jpg")).rating == rating


@pytest.mark.parametrize(
    "parts",
    [
        ("Takeout", "Takeout 2"),
        ("takeout-20240131T101500Z-001/Takeout", "takeout-20240131T101500Z-002/Takeout"),
    ],
)
def test_the_json_is_found_in_another_part(folder, parts):
    photos, others = (folder / part / "Google Photos" / "Trip" for part in parts)
    others.mkdir(parents=True)
    write_takeout(others / "a.jpg.json", NOON_IN_BERGEN, BERGEN)
    assert facts_of(make_photo(photos / "a.jpg")).gps == BERGEN
    assert facts_of(make_photo(photos.with_name("Home") / "a.jpg")).gps is None


def test_zeros_are_no_position_and_no_date(folder):
    write_takeout(folder / "a.jpg.json", 0, description="")
    facts = facts_of(make_photo(folder / "a.jpg"))
    assert (facts.taken, facts.gps, facts.place, facts.caption) == (None, None, None, None)
    write_takeout(folder / "a.jpg.json", geoDataExif={"latitude": 60.3975, "longitude": 5.3245})
    assert facts_of(folder / "a.jpg").gps == BERGEN


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[1, 2]",
        '{"description": "Another program\'s"}',
        '{"photoTakenTime": {"timestamp": "12450',
        '{"photoTakenTime": {"timestamp": "1e99"}, "geoData": {"latitude": NaN, "longitude": 1}}',
        '{"photoTakenTime": null, "geoData": [], "people": "Jo", "description": 7}',
        "[" * 10_000,
    ],
    ids=range(7),
)
def test_other_json_says_nothing(folder, content):
    photo = make_photo(folder / "a.jpg")
    alone = facts_of(photo)
    (folder / "a.jpg.json").write_text(content)
    assert facts_of(photo) == alone


def test_json_that_is_unpacked_later_is_read_by_the_next_scan(library, folder):
    make_photo(folder / "a.jpg")
    add(library, folder)
    write_takeout(folder / "a.jpg.json", NOON_IN_BERGEN, BERGEN)
    (photo,) = library.photos.get(add(library, folder))
    assert photo.facts.taken == "2009-06-15T12:00:00"


@pytest.mark.parametrize(
    ("name", "record", "keywords"),
    [
        ("metadata.json", {"title": "Trip | Gdańsk"}, ["Albums|Trip / Gdańsk"]),
        ("Metadaten.json", {"albumData": {"title": "Trip"}}, ["Albums|Trip"]),
        ("metadata.json", {"title": "Photos from 2009"}, []),
        ("metadata.json", {"title": ""}, []),
    ],
)
def test_an_album_becomes_a_keyword_once(cli, folder, name, record, keywords):
    photo, other = make_photo(folder / "a.jpg"), make_photo(folder / "b.jpg")
    write_takeout(folder / "a.jpg.json", NOON_IN_BERGEN)
    (folder / name).write_text(json.dumps(record))
    assert [one["keywords"] for one in cli("show", "--json", photo, other).records] == [
        keywords,
        [],
    ]
    cli("export", photo)
    cli("tag", photo, *(f"--remove={keyword}" for keyword in keywords), "--add", "dog")
    cli("export", photo)
    write_takeout(folder / "a.jpg.json", NOON_IN_BERGEN, BERGEN)
    assert cli("show", "--json", photo).records[0]["keywords"] == ["dog"]


def test_a_caption_keeps_its_paragraphs(folder):
    write_takeout(folder / "a.jpg.json", description="First\r\n\r\nSecond ")
    assert facts_of(make_photo(folder / "a.jpg")).caption == "First\n\nSecond"
