"""The flags of `edit`."""

import pytest

from engine.records.coordinates import typed_position
from tests.helpers import make_photo


@pytest.fixture
def photo(folder):
    return make_photo(folder / "a.jpg")


def test_texts_and_label_are_set_and_cleared(cli, photo):
    names = ["title", "caption", "alt_text", "creator", "copyright", "label"]
    flags = [f"--{name.replace('_', '-')}" for name in names]
    (record,) = cli("edit", photo, "--json", *(f"{flag}= red\r\n" for flag in flags)).records
    assert [record[name] for name in names] == ["red"] * 5 + ["Red"]
    (record,) = cli("edit", photo, "--json", *(f"{flag}=" for flag in flags)).records
    assert ([record[name] for name in names], record["unsaved"]) == ([None] * 6, False)


def test_the_template_has_the_year_of_the_photo(cli, photo):
    assert "template is empty" in cli("edit", photo, "--template").err
    cli("settings", "template_copyright", "© {year} {Jo}")
    cli("edit", photo, "--creator", "Jo")
    (record,) = cli("edit", photo, "--date", "1987", "--template", "--json").records
    assert (record["creator"], record["copyright"]) == ("Jo", "© 1987 {Jo}")


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--label=gren", "no colour label"),
        ("--date=2199", "future"),
        ("--shift=90", "not a duration"),
        ("--gps=91,5", "between -90 and 90"),
        ("--gps=Bergen", "not a position"),
    ],
)
def test_a_wrong_value_changes_nothing(cli, photo, flag, cause):
    outcome = cli("edit", photo, "--title", "New", flag)
    assert (outcome.status, cause in outcome.err) == (2, True)
    assert cli("show", photo, "--json").records[0]["title"] is None


@pytest.mark.parametrize(
    "typed",
    ["-33.5,70.25", "(−33.5, 70.25)", "-33,5; 70,25", "-33,5,70,25", "70.25e 33.5s",
     "33°30'S 70°15'0.0\"E"],
)  # fmt: skip
def test_a_position_as_people_type_it(typed):
    assert typed_position(typed) == (-33.5, 70.25)
