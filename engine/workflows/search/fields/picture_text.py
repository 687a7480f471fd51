"""The field for text in the picture."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.picture_text import PictureTexts
from engine.records.searching import Note, Notice, Sense
from engine.text.inflection import other_forms
from engine.text.languages import ENGLISH
from engine.text.tokens import Tokens, stems
from engine.workflows.search.fields.field import Field
from engine.workflows.search.match import Grade, Match
from engine.workflows.search.scope import Scope

_MISREAD = -1  # added to scores


class PictureTextField(Field):
    """Words that were read in the picture. A long one may have one letter wrong."""

    name, sense, examples = "text", Sense.TEXT, ("menu", '"no entry"')

    def match(self, value: str, scope: Scope) -> Match:
        if not scope.catalog.settings().ocr and PictureTexts(scope.catalog).is_empty:
            scope.notes.append(Note(Notice.TEXT_NOT_READ))
        words = stems(value)
        return reading([words, *other_forms(words, [scope.language, ENGLISH])], scope)


def reading(forms: Sequence[Tokens], scope: Scope) -> Match:
    """The photos whose text has one of these, of which the first is as it was typed."""
    texts, match = PictureTexts(scope.catalog), Match.of(scope.nothing())
    if not (forms and forms[0]) or texts.is_empty:
        return match
    run_together = ("".join(forms[0]),)  # signs have narrow spaces
    for phrases, score in (([*forms, run_together], 0), (texts.spellings(forms[0]), _MISREAD)):
        if len(identities := texts.matching(phrases)):
            match |= Match.of(np.isin(scope.photos.identities, identities), Grade.CONFIRMED, score)
    return match
