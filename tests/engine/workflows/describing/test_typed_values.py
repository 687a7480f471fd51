"""Dates, shifts and positions as people type them."""

import pytest

from engine.common.errors import UsageError
from engine.records.coordinates import typed_position
from engine.records.dates import Shift, typed_date
from tests.helpers import make_photo


@pytest.mark.parametrize(
    ("date", "shift", "earlier", "later"),
    [
        ("1987", "1mo", "1987", "1987"),
        ("1987", "18mo", "1986", "1988"),
        ("1988", "365d", "1987", "1989"),
        ("1987", "1y 2h", "1986", "1988"),
        ("1987-06", "45d", "1987-05", "1987-07"),
        ("1987-06-14", "36h", "1987-06-13", "1987-06-15"),
    ],
)
def test_a_date_without_a_time_moves_equally_far_both_ways(date, shift, earlier, later):
    assert [Shift.typed(sign + shift).applied(date) for sign in "-+"] == [earlier, later]


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("20190714", "2019-07-14"),
        ("20190714_103000", "2019-07-14T10:30:00"),
        ("20190714T103000", "2019-07-14T10:30:00"),
    ],
)
def test_a_date_as_in_a_files_name(typed, date):
    assert typed_date(typed) == date


@pytest.mark.parametrize(
    "typed", ["S 33.5 E 151.25", "S33° 30.000' E151° 15.000'", "e151,25, s33,5"]
)
def test_a_position_with_its_sides_first(typed):
    assert typed_position(typed) == (-33.5, 151.25)


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (typed_date, "2019-07-14 25:00 PM"),
        (typed_date, "2019-07-14 13:00 AM"),
        (typed_date, "14072019"),
        (typed_position, "60°70'N 5°E"),
    ],
)
def test_a_slip_is_not_made_into_another_value(read, typed):
    with pytest.raises(UsageError):
        read(typed)


def test_a_value_with_a_minus_needs_no_equals_sign(cli, folder):
    cli("edit", make_photo(folder / "a.jpg"), "--date", "2019-07-14")
    words = ["--shift", "-2d", "--gps", "-33.5,151.25", "--title", "-40°"]
    (record,) = cli("edit", folder, *words, "--json").records
    assert [record[k] for k in ("date", "gps", "title")] == ["2019-07-12", [-33.5, 151.25], "-40°"]
