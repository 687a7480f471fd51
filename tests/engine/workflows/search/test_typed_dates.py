from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.catalog.photo_index import PhotoIndex
from engine.workflows.search.periods import Period
from engine.workflows.search.typed_dates import Calendar

TODAY = date(2024, 10, 16)  # a Wednesday
MEANT = {
    "2015": "2015; 2015年",
    "2015-06": "June 2015; 2015 june; Juni 2015; jun 2015; 2015-06; 6/2015; "
    "junio de 2015; 2015年6月",
    "2015-07-14": "14 July 2015; July 14, 2015; the 14th of July 2015; 14. Juli 2015; 14.7.2015; "
    "14/7/15; 7/14/2015; 2015/07/14; 20150714; 14 de julio de 2015; 2015年7月14日",
    "2015-05-01": "1er mai 2015; 1st May 2015",
    "2015-01-01": "1er janvier 2015",
    "2015-04-03 2015-03-04": "3/4/2015",
    "2015-04-03": "3.4.2015",
    "--06": "June; giugno; 6月; 六月",
    "--02-29": "29 February; Feb 29",
    "--12-24..--12-26": "Christmas; Noël",
    "2019-06..2019-08": "summer 2019; Sommer 2019; summer of 2019; 2019年夏天; June to August 2019",
    "2019-12..2020-02 2018-12..2019-02": "winter 2019",
    "2019-04-19..2019-04-22": "Easter 2019; Ostern 2019",
    "2024-03-29..2024-04-01": "last Easter",
    "2024-06..2024-08": "last summer; this summer; letzten Sommer; l'été dernier; el verano pasado",
    "2023-06..2023-08": "summer last year; 去年夏天",
    "2024-09..2024-11": "this autumn",
    "2023-09..2023-11": "last fall",
    "2023-10": "last October",
    "2023": "last year; letztes Jahr; l'année dernière; l'anno scorso; 去年; a year ago",
    "2021": "3 years ago; three years ago; vor drei Jahren; il y a 3 ans; hace 3 años; 三年前",
    "2024-09": "last month",
    "2024-10-07..2024-10-13": "last week",
    "2024-10-12..2024-10-13": "last weekend",
    "2024-10-15": "yesterday; gestern",
    "2024-09-16..2024-10-16": "last 30 days",
    "2015..2017": "2015-2017; 2015 – 2017; 2015 to 2017; between 2015 and 2017; 2015 bis 2017",
    "2018-11..2019-02": "November to February 2019",
    "1990..1999": "1990s; the 90s; 90er; 90er Jahre; années 90; 90年代",
    "..2009": "before 2010; vor 2010; 2010年以前",
    "2020..": "since 2020; after 2019; seit 2020",
    "2024-06..": "since June",
    "": "6253; 1234; 12; jan; 31 June 2015; 2015-13; last; year; the; 2017-2015; June dog; 2015 la",
}


def periods(text, southern=False):
    return " ".join(map(str, Calendar(TODAY, lambda: southern).periods(text)))


@pytest.mark.parametrize(("meant", "typed"), MEANT.items())
def test_dates_are_read_as_people_type_them(meant, typed):
    texts = typed.split("; ")
    assert {text: periods(text) for text in texts} == dict.fromkeys(texts, meant)


def test_the_south_has_its_winter_in_july():
    assert periods("winter 2019", southern=True) == "2019-06..2019-08"


@given(st.lists(st.sampled_from([*" ".join(MEANT.values()).split(), "0", "0000", "²"]), max_size=4))
def test_any_words_give_periods_that_the_date_field_reads_back(words):
    for period in Calendar(TODAY, bool).periods(" ".join(words)):
        assert Period.parse(str(period)) == period


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("1969", lambda day: day.year == 1969),
        (">1970-02", lambda day: day >= date(1970, 3, 1)),
        ("<1970.2.3", lambda day: day < date(1970, 2, 3)),
        ("<=1970-02", lambda day: day < date(1970, 3, 1)),
        ("1969-12-30..", lambda day: day >= date(1969, 12, 30)),
        (">9999", lambda day: False),
        ("--03-01", lambda day: (day.month, day.day) == (3, 1)),
        ("--12..--02", lambda day: day.month in (12, 1, 2)),
    ],
)
def test_a_period_holds_the_days_that_the_calendar_says(text, holds):
    days = [date(1968, 1, 1) + timedelta(n) for n in range(1600)]
    times = np.array([(day - date(1970, 1, 1)).days * 86400 + 86399 for day in days])
    ids, dated = np.arange(len(days)), np.arange(len(days)) % 7
    index = PhotoIndex(ids=ids, identities=ids, shots=ids, times=times, dated=dated, aspects=ids)
    wanted = [bool(is_dated) and holds(day) for day, is_dated in zip(days, dated, strict=True)]
    assert Period.parse(text).photos(index).tolist() == wanted
