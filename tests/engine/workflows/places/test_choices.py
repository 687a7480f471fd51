"""Each place that an ambiguous name offers can be had by typing it."""

import pytest

from engine.common.errors import UsageError
from engine.geography.lookup import the_place


@pytest.mark.parametrize(
    ("name", "choice"),
    [
        ("Georgia", "Georgia (country)"),
        ("Jamaica", "Jamaica (country)"),
        ("Washington", "Washington, United States (region)"),
        ("Frankfurt", "Frankfurt (Oder), Brandenburg, Germany"),
    ],
)
def test_a_choice_can_be_typed(name, choice):
    with pytest.raises(UsageError, match="ambiguous") as refusal:
        the_place(name)
    assert choice in str(refusal.value)
    found = the_place(choice)
    assert (found.label, found.position is None) == (choice, choice.endswith(")"))
