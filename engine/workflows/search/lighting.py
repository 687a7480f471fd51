"""Which of the words in a picture a query asks for."""

from collections.abc import Sequence

from engine.records.picture_text import Corners, Line
from engine.text.inflection import other_forms
from engine.text.languages import ENGLISH
from engine.text.misreading import misreadings, readable_words
from engine.text.tokens import stems
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.query import Words, parse, terms
from engine.workflows.search.word_lists import listed


def matches_in(lines: Sequence[Line], query: str, language: str) -> list[Corners]:
    wanted = set[str]()
    for term in terms(parse(query, FIELDS, forgiving=True)):
        if isinstance(term, Words) or term.name == "text":
            words = stems(term.text if isinstance(term, Words) else term.value)
            wanted.add("".join(words))
            for word in (word for word in words if (word,) not in listed("fillers")):
                wanted |= misreadings(word)
                wanted.update(*other_forms((word,), [language, ENGLISH]))
    found = (word for line in lines for word in line)
    return [word.corners for word in found if wanted.intersection(readable_words(word.text))]
