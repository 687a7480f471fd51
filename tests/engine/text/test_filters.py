import pytest

from engine.text.filters import term_in, with_term


def is_rating(term):
    return term.startswith("rating:")


@pytest.mark.parametrize(
    ("query", "shown", "changed", "cleared"),
    [
        ("", "", "rating:5", ""),
        ("rating:>=3 dog", "rating:>=3", "dog rating:5", "dog"),
        ("dog AND rating:1 cat", "rating:1", "dog cat rating:5", "dog cat"),
        ("dog OR rating:1", "", "(dog OR rating:1) rating:5", "dog OR rating:1"),
        ("(a OR rating:1) rating:2", "rating:2", "(a OR rating:1) rating:5", "(a OR rating:1)"),
        ("NOT rating:1", "", "NOT rating:1 rating:5", "NOT rating:1"),
        ('"a rating:1 OR"', "", '"a rating:1 OR" rating:5', '"a rating:1 OR"'),
    ],
)
def test_a_filter_is_a_term_that_every_result_must_meet(query, shown, changed, cleared):
    assert term_in(query, is_rating) == shown
    assert with_term(query, is_rating, "rating:5") == changed
    assert with_term(query, is_rating, "") == cleared
