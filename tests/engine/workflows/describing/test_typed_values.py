"""Dates, shifts and positions as people type them."""

import pytest

from engine.records.dates import Shift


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
