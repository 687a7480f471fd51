import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.common.errors import QueryError
from engine.common.progress import finish
from engine.records.library import ListedKeyword
from engine.records.results import Order
from engine.records.searching import Sense
from engine.text.keywords import quoted
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.query import FieldTerm, Words, parse
from tests.helpers import add, make_photo, xmp

KEYWORDS = ["Zoo|Ape", "Zoo|Ape|Bo", "Café X", "o'neil", "100%_x", "🐕", "Smith, Jo", "'; DROP --"]
TERMS = {
    "zoo": lambda p: any(k.startswith("Zoo") for k in p["has"]),
    "tag:BO": lambda p: "Zoo|Ape|Bo" in p["has"],
    "simian": lambda p: "Zoo|Ape" in p["has"] or "Zoo|Ape|Bo" in p["has"],
    '"cafe x"': lambda p: "Café X" in p["has"],
    "O’Neil": lambda p: "o'neil" in p["has"],
    "100%_x": lambda p: "100%_x" in p["has"],
    "tag:100%": lambda p: False,
    "🐕": lambda p: "🐕" in p["has"],
    'tag:"Smith, Jo"': lambda p: "Smith, Jo" in p["has"],
    'tag:"\'; DROP --"': lambda p: "'; DROP --" in p["has"],
    "is:untagged": lambda p: not p["has"],
    "is:unsaved": lambda p: bool(p["has"]),
    "year:2024": lambda p: p["year"] == 2024,
    "date:2023-06..2024-2": lambda p: (2023, 6) <= (p["year"], p["month"]) <= (2024, 2),
    "date:>2024-03": lambda p: (p["year"], p["month"]) > (2024, 3),
    "rating:>=3": lambda p: p["rating"] >= 3,
    "label:RED": lambda p: p["label"] == "Red",
    "camera:pixel": lambda p: p["camera"] == "Pixel 7",
    "folder:tromso": lambda p: p["folder"] == "Tromsø",
    "name:G_1": lambda p: "G_1" in p["name"],
    "ext:JPEG": lambda p: p["name"].endswith(".jpg"),
}


def understood(results):
    return [(part.reading.sense, part.reading.value) for part in results.parts]


def random_query(chance, depth):
    """Its text, and a naive test of a photo."""
    kind = chance.choice(["term", "not", "and", "or"]) if depth else "term"
    if kind == "term":
        return chance.choice(list(TERMS.items()))
    (left, first), (right, second) = (random_query(chance, depth - 1) for _ in range(2))
    if kind == "not":
        return f"{chance.choice(['-', 'NOT '])}({left})", lambda p: not first(p)
    if kind == "and":
        return f"({left}{chance.choice([' ', ' AND '])}{right})", lambda p: first(p) and second(p)
    return f"({left} OR {right})", lambda p: first(p) or second(p)


@pytest.mark.parametrize("seed", range(3))
def test_exact_queries_agree_with_a_naive_evaluator(library, folder, seed):
    chance, photos = random.Random(seed), {}
    library.keywords.create([*map(ListedKeyword, KEYWORDS), ListedKeyword("Zoo|Ape", ("Simian",))])
    for number in range(30):
        facts = {
            "has": chance.sample(KEYWORDS, chance.randint(0, 4)),
            "year": chance.randint(2023, 2025),
            "month": chance.randint(1, 12),
            "rating": chance.randint(0, 5),
            "label": chance.choice(["Red", "Dark red"]),
            "camera": chance.choice(["Pixel 7", "X100"]),
            "folder": chance.choice(["Tromsø", "Home"]),
            "name": f"IMG{chance.choice('_-')}{number}.{chance.choice(['jpg', 'webp'])}",
        }
        exif = Image.Exif()
        exif[0x110], exif.get_ifd(0x8769)[0x9003] = (
            facts["camera"],
            "{year}:{month:02}:15 12:00:00".format(**facts),
        )
        extra = "<xmp:Rating>{rating}</xmp:Rating><xmp:Label>{label}</xmp:Label>".format(**facts)
        path = make_photo(
            folder / facts["folder"] / facts["name"], exif=exif, xmp=xmp(extra=extra).encode()
        )
        (photo,) = add(library, path)
        library.tags.edit([photo], add=facts["has"])
        photos[photo] = facts
    for _ in range(80):
        text, holds = random_query(chance, chance.randint(0, 3))
        assert set(library.search.find(text).photos) == {p for p in photos if holds(photos[p])}, (
            text
        )
    dates = [
        (photos[p]["year"], photos[p]["month"])
        for p in library.photos.everything(Order.DATE).photos
    ]
    assert dates == sorted(dates, reverse=True)


@pytest.fixture
def photos(fake_model, library, folder, monkeypatch):
    subjects = ["dog", "dog", "dog", "cat", "pizza"]
    folder.mkdir(exist_ok=True)
    monkeypatch.chdir(folder)  # a photo's noise follows from its path, which must not vary
    paths = [make_photo(Path(f"{n}.png"), subject, n) for n, subject in enumerate(subjects)]
    found = add(library, *(folder / path for path in paths))
    finish(library.analysis.run(None))
    return found


def test_confirmed_come_first_and_rejected_never(library, photos):
    library.tags.edit([photos[4]], add=["dog"])
    library.tags.edit([photos[1]], reject=["dog"])
    results = library.search.find("DOG")
    assert (results.photos[0], set(results.photos[1:])) == (photos[4], {photos[0], photos[2]})
    assert (
        results.suggested
        == set(library.search.find("suggested:dog").photos)
        == {photos[0], photos[2]}
    )
    assert library.search.find("tag:dog").photos == [photos[4]]
    assert photos[1] not in library.search.find("dog", closest=True).photos


def test_the_built_in_hierarchy_and_synonyms_are_searched(library, photos):
    assert set(library.search.find("animals").photos) == set(photos[:4])
    assert library.search.find("kitty").photos == [photos[3]]


def test_bare_words_take_the_longest_phrase_or_become_a_description(library, photos):
    assert understood(library.search.find("hot dog cat")) == [
        (Sense.KEYWORD, "hot dog"),
        (Sense.KEYWORD, "cat"),
    ]
    results = library.search.find("a pizza fresh from the oven")
    assert (understood(results), results.photos) == (
        [(Sense.DESCRIPTION, "a pizza fresh from the oven")],
        [photos[4]],
    )
    absent = library.search.find('"something else entirely"')
    assert (absent.photos, absent.ranked) == ([], True)
    assert len(library.search.find('"something else entirely"', closest=True).photos) == 5


def test_like_takes_a_photo_from_outside_the_library(library, photos, tmp_path):
    example = make_photo(tmp_path / "else where.png", "cat", 3)
    assert library.search.find(f"like:{quoted(str(example))}").photos == [photos[3]]


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("a (b", 2),
        ("a)", 1),
        ('a "b', 2),
        ("a OR", 2),
        ("AND a", 0),
        ("a tag:", 2),
        ("a year:x", 2),
        ("a is:nice", 2),
        ("rating:9", 0),
        ("a yaer:2024", 2),
        ("a NOT", 2),
        ("like:/no/such.jpg", 0),
    ],
)
def test_a_wrong_query_points_at_the_place_unless_it_is_being_typed(
    library, photos, text, position
):
    with pytest.raises(QueryError) as caught:
        library.search.find(text)
    assert caught.value.position == position
    assert set(library.search.find(text, forgiving=True).photos) <= set(photos)


@pytest.mark.parametrize("text", ["(" * 60 + "a", "NOT " * 60 + "a", "a" * 5000, "a OR " * 300])
def test_absurd_queries_are_refused(text):
    with pytest.raises(QueryError, match="over"):
        parse(text, FIELDS, forgiving=True)


@given(st.lists(st.sampled_from([*" ()\"-:'é", "OR", "AND", "NOT", "tag:", "a"]), max_size=20))
def test_forgiving_changes_nothing_about_a_right_query(pieces):
    forgiven = parse("".join(pieces), FIELDS, forgiving=True)
    with suppress(QueryError):
        assert parse("".join(pieces), FIELDS) == forgiven


@given(st.text(min_size=1).filter(lambda text: text == text.strip()))
def test_any_text_can_be_quoted(text):
    assert parse(quoted(text), FIELDS) == Words(text, True, 0, len(quoted(text)))
    assert parse(f"tag:{quoted(text)}", FIELDS) == FieldTerm("tag", text, 0, 4 + len(quoted(text)))
