"""Only another date of the same moment tells a capture's time zone."""

import pytest

from tests.engine.media.reading import exif
from tests.helpers import make_photo


@pytest.mark.parametrize(
    ("other", "offset", "zone"),
    [
        ("2019:07:14 10:30:00", "+02:00", "+02:00"),
        ("2019:07:14 10:30:03", "+02:00", "+02:00"),  # the camera took a moment to save it
        ("2019:07:14 01:30:00", "-07:00", "+02:00"),  # the same moment, on another computer's clock
        ("2019:07:14 10:45:20", "+02:00", ""),
        ("2019:07:14 19:14:13", "+02:00", ""),  # edited that evening
    ],
)
def test_the_time_of_an_edit_implies_no_zone(cli, folder, other, offset, zone):
    tags = exif(DateTimeOriginal="2019:07:14 10:30:00", DateTime=other, OffsetTime=offset)
    (record,) = cli("show", make_photo(folder / "a.jpg", exif=tags), "--json").records
    assert record["date"] == f"2019-07-14T10:30:00{zone}"
