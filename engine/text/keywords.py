"""A keyword is text whose levels are joined by `|`, such as `Places|Oslo`."""

import csv
import re
import unicodedata
from collections.abc import Iterable

from engine.common.errors import UsageError

SEPARATOR = "|"
MAX_LEVELS = 100
MAX_LENGTH = 2000

_BREAKS = re.compile("[\t\n\r\x85\u2028\u2029]+")
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufeff\ufffe\uffff]")
# Only the accents of alphabets: in other scripts a combining mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f]")
_LOOKALIKES = str.maketrans("øłđħı’", "oldhi'")


def plain_text(text: str) -> str:
    """One line, in NFC, that XML and SQLite can hold."""
    return unicodedata.normalize("NFC", _NOT_IN_XML.sub("", _BREAKS.sub(" ", text))).strip()


def clean(text: str) -> str:
    """The keyword that `text` spells; empty if it spells none."""
    return SEPARATOR.join(filter(None, map(plain_text, text.split(SEPARATOR))))


def checked(text: str) -> str:
    """`clean`, for what a user typed."""
    check_unicode(text, "keyword")
    keyword = clean(text)
    if not keyword:
        raise UsageError("A keyword cannot be empty.")
    if not within_limits(keyword):
        raise UsageError(
            f"A keyword can have {MAX_LENGTH} characters and {MAX_LEVELS} levels at most."
        )
    if is_bookkeeping(keyword):
        raise UsageError("Keywords under `darktable|` belong to darktable. Choose another parent.")
    return keyword


def check_unicode(text: str, what: str) -> None:
    if re.search("[\udc80-\udcff]", text):
        raise UsageError(f"The {what} {text!a} is not valid Unicode. Type it as UTF-8.")


def within_limits(keyword: str) -> bool:
    return len(keyword) <= MAX_LENGTH and keyword.count(SEPARATOR) < MAX_LEVELS


def is_bookkeeping(keyword: str) -> bool:
    return key(keyword).startswith("darktable|")


def key(keyword: str) -> str:
    """What two spellings of one keyword have in common. `Maße` and `Masse` are two words."""
    if keyword.isascii():
        return keyword.lower()
    parts = keyword.replace("ẞ", "ß").split("ß")
    return unicodedata.normalize("NFC", "ß".join(map(str.casefold, parts)))


def fold(text: str) -> str:
    """Text as search compares it: without letter case, accents or repeated spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.lower().split())
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", plain_text(text).casefold()))
    return " ".join(unicodedata.normalize("NFC", bare.translate(_LOOKALIKES)).split())


def levels(keyword: str) -> list[str]:
    return keyword.split(SEPARATOR)


def leaf(keyword: str) -> str:
    return keyword.rpartition(SEPARATOR)[2]


def parent(keyword: str) -> str:
    return keyword.rpartition(SEPARATOR)[0]


def join(*parts: str) -> str:
    return SEPARATOR.join(filter(None, parts))


def lineage(keyword: str) -> list[str]:
    """The keyword's ancestors from the top down, then itself."""
    parts = levels(keyword)
    return [join(*parts[:depth]) for depth in range(1, len(parts) + 1)]


def is_within(keyword: str, ancestor: str) -> bool:
    return (key(keyword) + SEPARATOR).startswith(key(ancestor) + SEPARATOR)


def distinct(keywords: Iterable[str]) -> list[str]:
    """The first spelling of each keyword, in order."""
    found: dict[str, str] = {}
    for keyword in filter(None, keywords):
        found.setdefault(key(keyword), keyword)
    return list(found.values())


def split_typed(text: str) -> list[str]:
    """Keywords typed in one box: commas separate them, and double quotes protect a comma."""
    cells = csv.reader(text.splitlines(), skipinitialspace=True)
    return distinct(clean(cell) for row in cells for cell in row)


def as_typed(keywords: Iterable[str]) -> str:
    """The reverse of `split_typed`."""
    return ", ".join(
        '"' + keyword.replace('"', '""') + '"' if "," in keyword or keyword[0] == '"' else keyword
        for keyword in keywords
    )


def quoted(text: str) -> str:
    """As a query takes it literally."""
    return '"' + re.sub('(["“”])', r"\1\1", text) + '"'
