"""A word's plural or singular, by rule. The rules make some non-words, which match nothing."""

from collections.abc import Iterable
from functools import cache, lru_cache

from engine.text.languages import ENGLISH
from engine.text.tokens import Tokens

_SHORTEST_STEM = 2  # letters
_SHORTEST_WORD = 3  # `Jo` is no singular of `Jos`
_WORDS_REMEMBERED = 4096

# Endings as singular/plural, without accents, as tokens are.
_ENDINGS = {
    ENGLISH: "/s s/ses x/xes z/zes ch/ches sh/shes o/oes y/ies f/ves fe/ves man/men",
    "de": "/e /s /n /en /er in/innen um/en",
    "fr": "/s au/aux eu/eux ou/oux al/aux",
    "es": "/s /es z/ces",
    "it": "o/i a/e e/i io/i co/chi go/ghi ca/che ga/ghe",
}
_IRREGULAR = {
    ENGLISH: "child/children grandchild/grandchildren person/people man/men foot/feet tooth/teeth"
    " goose/geese mouse/mice ox/oxen cactus/cacti fungus/fungi",
    "fr": "oeil/yeux ciel/cieux",
    "it": "uomo/uomini uovo/uova",
}
# These only look like a singular and its plural.
_UNRELATED = "new/news short/shorts mar/mars"


def other_forms(phrase: Tokens, languages: Iterable[str]) -> list[Tokens]:
    """With the last word in another number, or the first, as in `Kinder im Garten`."""
    forms = [
        (*phrase[:position], form, *phrase[position + 1 :])
        for language in languages
        for position in ({0, len(phrase) - 1} if phrase else ())
        for form in _forms(phrase[position], language)
    ]
    return list(dict.fromkeys(forms))


@lru_cache(_WORDS_REMEMBERED)
def _forms(word: str, language: str) -> tuple[str, ...]:
    if not (word.isascii() and word.isalpha()):
        return ()
    forms = [
        word.removesuffix(old) + new
        for old, new in _pairs(_ENDINGS.get(language, ""))
        if word.endswith(old) and len(word) - len(old) >= _SHORTEST_STEM
    ]
    forms = [form for form in forms if min(len(form), len(word)) >= _SHORTEST_WORD]
    forms += [new for old, new in _pairs(_IRREGULAR.get(language, "")) if old == word]
    return tuple(form for form in forms if (word, form) not in _pairs(_UNRELATED))


@cache
def _pairs(text: str) -> list[tuple[str, str]]:
    """Both ways round."""
    pairs = [pair.split("/") for pair in text.split()]
    return [way for one, other in pairs for way in ((one, other), (other, one))]
