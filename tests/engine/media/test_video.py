"""Videos: their frames, their tags, and what they cost."""

import io
import struct
import subprocess
from fractions import Fraction

import av
import numpy as np
import pytest

from engine.common.errors import UnreadableError
from engine.media import video
from engine.media.dates import local_time
from engine.media.decode import decode, frames
from tests.engine.media.clips import append_box, make_video, overwrite
from tests.engine.media.reading import exif, facts_of, properties, scanned, write_takeout
from tests.helpers import DATA, keywords_of, make_photo, needs_data, needs_exiftool, write_sidecar

RED, GREEN, BLUE, YELLOW, GREY = COLOURS = [
    (200, 40, 40), (40, 200, 40), (40, 40, 200), (200, 200, 40), (120, 120, 120),
]  # fmt: skip
MP4_EPOCH = 2_082_844_800  # seconds before 1970
BLACK = (0, 0, 0)
APPLE, UTC_TIME = "com.apple.quicktime.", "2019-07-14T10:20:56Z"


def scenes(frames_each):
    """Each starts a little before its fifth of the clip. The noise fills MPEG's packets."""
    numbers = (np.arange(len(COLOURS) * frames_each) + 4) // frames_each
    pixels = np.empty((len(numbers), 64, 96, 3), np.uint8)
    pixels[...] = np.take(COLOURS, numbers, axis=0, mode="clip")[:, None, None]
    pixels[:, :, 64:] = np.random.default_rng(0).integers(0, 256, pixels[:, :, 64:].shape)
    return pixels


def colours_in(path):
    return np.array([picture.getpixel((4, 4)) for picture in frames(path, 16)])


@pytest.mark.parametrize(
    ("name", "codec", "settings"),
    [
        ("a.mp4", "h264", {}),
        ("a.m4v", "mpeg4", {"gop_size": 500}),
        ("a.MOV", "hevc", {}),
        ("a.webm", "vp9", {}),
        ("a.mkv", "h264", {}),
        ("a.avi", "mjpeg", {"pix_fmt": "yuvj420p"}),
        ("a.avi", "mpeg4", {}),
        ("a.mts", "h264", {}),
        ("a.mpg", "mpeg2video", {}),
        ("a.mod", "mpeg2video", {}),
        ("a.wmv", "wmv2", {}),
    ],
)
def test_frames_come_from_along_a_clip(folder, name, codec, settings):
    clip = make_video(folder / name, scenes(25), codec, rate=25, **settings)
    file = scanned(clip)
    assert (file.error, file.size, file.facts.media) == (None, (96, 64), "video")
    assert file.facts.duration == pytest.approx(5, abs=0.2)
    np.testing.assert_allclose(colours_in(clip), COLOURS, atol=8)


@pytest.mark.parametrize("name", ["a.mp4", "a.mts", "a.mkv"])
def test_a_long_clip_is_sampled_by_seeking(folder, monkeypatch, name):
    monkeypatch.setattr(video, "_PIXELS_PAST_KEY_FRAME", 20 * 96 * 64)
    np.testing.assert_allclose(colours_in(make_video(folder / name, scenes(60))), COLOURS, atol=8)


def test_a_long_clip_is_read_no_more_than_a_short_one(folder):
    class Counting(io.FileIO):
        count = 0

        def read(self, size=-1):
            data = super().read(size)
            self.count += len(data)
            return data

    def bytes_read(seconds):
        noise = np.random.default_rng(0).integers(0, 256, (10, 64, 96, 3))
        clip = make_video(folder / f"{seconds}.mp4", [*noise] * seconds, "mpeg4", bit_rate=10**6)
        with Counting(clip) as file:
            assert len(list(video.pictures(file, 16))) == video.FRAMES
            return file.count

    assert bytes_read(60) < 1.5 * bytes_read(10)


def test_a_fade_from_black_is_not_the_thumbnail(folder):
    clip = make_video(folder / "a.mp4", [BLACK] * 20 + [RED] * 30)
    assert decode(clip, 16).getpixel((0, 0)) == pytest.approx(RED, abs=8)
    assert colours_in(make_video(folder / "night.mp4", [BLACK] * 20)).tolist() == [[0, 0, 0]]


def test_a_clip_of_one_frame_has_a_picture(folder):
    np.testing.assert_allclose(colours_in(make_video(folder / "a.mp4", [RED])), [RED], atol=8)


@pytest.mark.parametrize("turns", range(4))
def test_a_clip_is_turned_upright(folder, turns):
    stored = np.array([[RED, GREEN], [BLUE, YELLOW]]).repeat(32, axis=0).repeat(48, axis=1)
    clip = make_video(folder / "a.mp4", [stored] * 3, rotation=90 * turns)
    upright, picture = np.rot90(stored, turns), decode(clip, 64)
    assert scanned(clip).size == picture.size == upright.shape[1::-1]
    np.testing.assert_allclose(picture.getpixel((5, 5)), upright[5, 5], atol=8)


@pytest.mark.parametrize(
    ("matrix", "mirror"),
    [
        ((-1, 0, 0, 1), np.fliplr),
        ((1, 0, 0, -1), np.flipud),
        ((0, 1, 1, 0), lambda pixels: pixels.swapaxes(0, 1)),
        ((0, -1, -1, 0), lambda pixels: pixels[::-1, ::-1].swapaxes(0, 1)),
    ],
)
def test_a_mirrored_clip_is_shown_mirrored(folder, matrix, mirror):
    stored = np.array([[RED, GREEN], [BLUE, YELLOW]]).repeat(32, axis=0).repeat(48, axis=1)
    clip = make_video(folder / "a.mp4", [stored] * 3)
    a, b, c, d = (number << 16 for number in matrix)
    overwrite(clip, b"tkhd", 40, struct.pack(">5i", a, b, 0, c, d))
    picture = np.asarray(decode(clip, 64))
    np.testing.assert_allclose(picture[5, [5, -5]], mirror(stored)[5, [5, -5]], atol=8)


def test_a_tag_in_an_old_encoding_does_not_cost_the_clip(library, folder):
    clip = make_video(folder / "a.mkv", [RED], tags={"keywords": "K_ln"})
    clip.write_bytes(clip.read_bytes().replace(b"K_ln", b"K\xf6ln"))
    assert keywords_of(library, clip) == {"Köln"}


def test_wide_pixels_are_made_square(folder):
    clip = make_video(folder / "a.mp4", [RED] * 3, sample_aspect_ratio=Fraction(4, 3))
    assert scanned(clip).size == decode(clip, 64).size == (128, 64)


@pytest.mark.parametrize("settings", [{"colorspace": 1}, {"color_range": 2}])
def test_a_clips_own_matrix_and_range_are_followed(folder, settings):
    clip = make_video(folder / "a.mp4", [GREEN] * 3, **settings)
    assert decode(clip, 16).getpixel((0, 0)) == pytest.approx(GREEN, abs=4)


def test_paper_white_in_an_hdr_clip_is_white(folder):
    hlg = {"pix_fmt": "yuv420p10le", "color_trc": 18, "color_primaries": 9}
    clip = make_video(folder / "a.mov", [(191, 191, 191)] * 3, "hevc", **hlg)  # 75%, by BT.2408
    assert min(decode(clip, 16).getpixel((0, 0))) > 245


def test_apples_tags_beat_the_containers_time(folder):
    tags = {
        "creation_time": "2019-09-20T08:00:00Z",
        APPLE + "creationdate": "2019-07-14T12:20:56+0200",
        APPLE + "location.ISO6709": "+60.3975+005.3245+012.000/",
        APPLE + "make": "Apple",
        APPLE + "model": "iPhone 8",
    }
    facts = facts_of(make_video(folder / "a.mov", [RED], tags=tags))
    assert (facts.taken, facts.taken_from) == ("2019-07-14T12:20:56", "video")
    assert (facts.gps, facts.place.city) == ((60.3975, 5.3245), "Bergen")
    assert facts.camera == "Apple iPhone 8"


@pytest.mark.parametrize(
    ("name", "tags", "taken"),
    [
        ("a.mp4", {"location": "-33.8568+151.2153/"}, "2019-07-14T20:20:56"),
        ("a.mkv", {"location": "+4045.48-07359.13/"}, "2019-07-14T06:20:56"),
        ("a.mp4", {"com.samsung.android.utc_offset": "+0530"}, "2019-07-14T15:50:56"),
        ("VID_20190714_132055.mp4", {}, "2019-07-14T13:20:56"),
    ],
)
def test_the_containers_utc_becomes_local_time(folder, name, tags, taken):
    facts = facts_of(make_video(folder / name, [RED], tags={"creation_time": UTC_TIME} | tags))
    assert (facts.taken, facts.zone_assumed) == (taken, False)


def test_a_cameras_own_record_of_the_local_time_is_used(folder):
    clip = make_video(folder / "a.mp4", [RED], tags={"creation_time": UTC_TIME})
    append_box(clip, b"meta", b'\0\0\0\0<CreationDate value="2019-07-14T19:20:56+09:00"/>')
    assert facts_of(clip).taken == "2019-07-14T19:20:56"


@pytest.mark.parametrize(
    ("name", "container", "taken"),
    [
        ("20180610_203000.mp4", "2018-06-11T00:38:00Z", "2018-06-10T20:38:00"),  # its end
        ("20180610_203000.mp4", "2018-06-11T00:35:00Z", "2018-06-10T20:30:00"),  # paused
        ("VID_20180610_203000.mp4", "2023-02-03T04:05:06Z", "2018-06-10T20:30:00"),
        ("PXL_20180610_203000123.mp4", "2023-02-03T04:05:06Z", "2018-06-10T20:30:00"),
        ("1965-07-04 Picnic.mp4", "2015-02-03T04:05:06Z", "1965-07-04T00:00:00"),
        ("VID_20180610_203000.mp4", "2000-01-01T00:07:00Z", "2018-06-10T20:30:00"),
        ("VID-20190304-WA0001.mp4", "2019-02-01T10:11:12Z", "2019-02-01T10:11:12"),  # sent later
        ("VID-20190304-WA0001.mp4", "2019-03-04T10:11:12Z", "2019-03-04T10:11:12"),
        ("Christmas 1965 (Super 8).mp4", "2015-02-03T04:05:06Z", "1965-01-01T00:00:00"),
        ("MVI_1965.mp4", "2015-02-03T04:05:06Z", "2015-02-03T04:05:06"),
        ("a.mp4", "2039-03-04T10:11:12Z", None),
    ],
)
def test_a_clips_name_is_weighed_against_its_container(folder, name, container, taken):
    clip = make_video(
        folder / name, [RED] * 4, rate=Fraction(1, 120), tags={"creation_time": container}
    )
    facts = facts_of(clip)
    assert (local_time(facts.instant, 0) if facts.zone_assumed else facts.taken) == taken


@pytest.mark.parametrize(
    ("seconds", "instant"),
    [
        (1941019237, 1941019237 - MP4_EPOCH),  # a film of 1965, and no clip of 2031
        (1625140800, 1625140800 - MP4_EPOCH),  # noon in 1955
        (1310638856, 1310638856),  # a phone of 2011 that counts from 1970
        (4711, None),
    ],
)
def test_a_time_before_1970(folder, seconds, instant):
    clip = overwrite(make_video(folder / "a.mp4", [RED]), b"mvhd", 4, seconds.to_bytes(4))
    assert facts_of(clip).instant == instant


def test_takeout_beats_the_container_unless_it_repeats_it(folder):
    clip = make_video(folder / "1987-06 Italy.mp4", [RED], tags={"creation_time": UTC_TIME})
    write_takeout(folder / f"{clip.name}.json", 1563099656)
    assert facts_of(clip).taken == "1987-06-01T00:00:00"
    write_takeout(folder / f"{clip.name}.json", 552225600)
    assert facts_of(clip).instant == 552225600


@pytest.mark.parametrize(
    ("timecode", "taken"),
    [("10:20:56:00", "2019-07-14T10:20:56"), ("03:20:50:00", "2019-07-14T03:20:56")],
)
def test_a_gopros_time_is_its_clocks(folder, timecode, taken):
    clip = make_video(
        folder / "a.mp4", [RED], tags={"creation_time": UTC_TIME, "timecode": timecode}
    )
    clip.write_bytes(clip.read_bytes().replace(b"VideoHandler", b"GoPro AVC   "))
    facts = facts_of(clip)
    assert (facts.taken, facts.zone_assumed) == (taken, False)


def test_the_date_in_the_file_beside_an_old_cameras_clip(folder):
    clips = [
        make_video(folder / name, scenes(4), "mpeg2video", rate=25) for name in ("a.mpg", "b.mod")
    ]
    thumbnail = make_photo(folder / "x.jpg", exif=exif(DateTimeOriginal="2005:08:14 16:20:07"))
    thumbnail.rename(folder / "A.THM")
    (folder / "b.MOI").write_bytes(struct.pack(">2s4xHBBBBH", b"V6", 2005, 8, 14, 16, 20, 7000))
    assert [facts_of(clip).taken for clip in clips] == ["2005-08-14T16:20:07"] * 2


@needs_exiftool
@pytest.mark.parametrize(("percent", "stars"), [(1, 1), (25, 2), (50, 3), (75, 4), (99, 5)])
def test_the_stars_of_windows_explorer(folder, percent, stars):
    clip = make_video(folder / "a.mp4", [RED])
    tag = f"-Microsoft:SharedUserRating={percent}"
    subprocess.run(["exiftool", "-q", "-overwrite_original", tag, clip], check=True)
    assert facts_of(clip).rating == stars


def test_a_live_photos_clip_as_iclouds_downloader_names_it(folder):
    make_video(folder / "IMG_2_HEVC.MOV", [RED])
    assert scanned(make_photo(folder / "IMG_2.JPG")).raw_partner == "IMG_2_HEVC.MOV"


def test_a_clip_without_a_time_is_dated_by_its_name_or_not_at_all(folder):
    assert facts_of(make_video(folder / "a.mp4", [RED])).taken is None
    facts = facts_of(make_video(folder / "VID-20190304-WA0001.mp4", [RED]))
    assert (facts.taken, facts.taken_from) == ("2019-03-04T00:00:00", "name")


def test_a_clip_has_its_own_sidecar_and_not_a_photos(library, folder):
    clip = make_video(folder / "a.mp4", scenes(20), tags={"keywords": "boat,fjord"})
    write_sidecar(make_photo(folder / "a.jpg"), "a.xmp", dc_subject=["dog"])
    position = properties(exif_GPSLatitude="60,23.85N", exif_GPSLongitude="5,19.47E")
    write_sidecar(clip, dc_subject=["rain"], extra=position)
    assert keywords_of(library, clip) == {"boat", "fjord", "rain"}
    assert facts_of(clip).place.city == "Bergen"


@needs_exiftool
@pytest.mark.parametrize(
    "tags",
    [
        ["-Keys:CreationDate={date}", "-Keys:GPSCoordinates={at}", "-Keys:Keywords=boat,Tromsø"],
        [
            *("-UserData:DateTimeOriginal={date}", "-UserData:GPSCoordinates={at}"),
            *("-Microsoft:Category=boat", "-Microsoft:Category=Tromsø"),
        ],
        [
            *("-XMP:DateTimeOriginal={date}", "-ItemList:GPSCoordinates={at}"),
            *("-XMP:Subject=boat", "-XMP:Subject=Tromsø"),
        ],
    ],
    ids=["Apple", "Windows", "XMP"],
)
def test_what_other_programs_write_into_a_clip_is_read(library, folder, tags):
    clip = make_video(folder / "a.mp4", [RED])
    tags = [tag.format(date="2019:07:14 12:20:56+02:00", at="60.3975, 5.3245") for tag in tags]
    subprocess.run(["exiftool", "-q", "-overwrite_original", *tags, clip], check=True)
    facts = facts_of(clip)
    assert (facts.taken, facts.gps) == ("2019-07-14T12:20:56", (60.3975, 5.3245))
    assert keywords_of(library, clip) == {"boat", "Tromsø"}


def sound_only(path):
    with av.open(path, "w") as container:
        stream = container.add_stream("aac", 8000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 1024), np.float32), "fltp", "mono")
        frame.sample_rate = 8000
        container.mux([*stream.encode(frame), *stream.encode()])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_text("not a video at all " * 50), "not in a video format"),
        (lambda path: path.write_bytes(path.read_bytes()[:600]), "cut short"),
        (lambda path: path.write_bytes(path.read_bytes().split(b"moov")[0][:-4]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"avc", b"xyz")), "codec"),
        (sound_only, "only sound"),
    ],
)
def test_a_broken_clip_names_its_cause(folder, spoil, cause):
    clip = make_video(folder / "VID_20190714_122056.mp4", scenes(4))
    spoil(clip)
    file = scanned(clip)
    assert cause in file.error
    assert (file.facts.media, file.facts.taken) == ("video", "2019-07-14T12:20:56")
    with pytest.raises(UnreadableError, match=cause):
        decode(clip, 16)


def test_a_playlist_named_like_a_clip_opens_no_other_file(folder, monkeypatch):
    monkeypatch.chdir(folder)
    make_video(folder / "other.mp4", [RED])
    (folder / "a.mp4").write_text("ffconcat version 1.0\nfile other.mp4\n")
    assert "not in a video format" in scanned(folder / "a.mp4").error


@needs_data
@pytest.mark.parametrize(
    ("name", "size", "taken", "city"),
    [
        ("PXL_20220724_210650210.NIGHT.mp4", (1920, 1440), "2022-07-24T23:10:56", "Arzon"),
        ("Sony ILCE-7M3 (A7M3).mts", (1920, 1080), "2019-04-24T22:24:00", None),
        ("quicktime-hvc1.mov", (720, 1280), "2023-09-22T18:34:05", "Berlin"),
        ("with-gps.mp4", (1920, 1080), "2017-02-22T08:20:28", "London"),
    ],
)
def test_real_clips(name, size, taken, city):
    file = scanned(DATA / "videos" / name)
    place = file.facts.place
    assert (file.error, file.size, file.facts.taken, place and place.city) == (
        None,
        size,
        taken,
        city,
    )
    picture = decode(DATA / "videos" / name, 90)
    assert picture.width / picture.height == pytest.approx(size[0] / size[1], rel=0.02)
