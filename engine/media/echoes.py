"""Recognise the entries of IPTC and XPKeywords that only repeat others, in a poorer form."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from engine.media.blocks import old_text
from engine.text.keywords import clean, key

IPTC_LIMIT = 64  # bytes in an entry
# The encodings in which programs have written IPTC without saying so.
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1259), 437, 850, 866, 874, 932, 936, 949, 950)),
    *("latin-1", "iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "mac-roman", "euc-jp", "ascii"),
)


def is_echo(entry: str, keywords: Iterable[str]) -> bool:
    """Whether the entry is one or several of the keywords, joined, cut short or damaged."""
    if not entry.strip("?\ufffd ,;"):
        return True
    others = [keyword for keyword in keywords if key(keyword) != key(entry)]
    forms = {form for keyword in others for form in _damaged_forms(keyword)}
    # The cut can fall in a character or after a space, and both are trimmed on reading.
    may_be_cut = any(IPTC_LIMIT - 4 <= n <= IPTC_LIMIT for n in (len(entry.encode()), len(entry)))
    return _is_list_of(key(entry), forms, may_be_cut)


def split_joined(entry: str) -> list[str]:
    """The keywords that a program wrote as one entry. `Smith, Jo` and `1,000` are one each."""
    if ";" in entry:
        return entry.split(";")
    parts = re.split(r"(?<!\d),|,(?!\d)", entry)
    return parts if len(parts) > 2 or ", " not in entry else [entry]


@lru_cache(4096)
def _damaged_forms(keyword: str) -> frozenset[str]:
    texts = [keyword, keyword.replace("/", "\\"), *keyword.split(";")]  # as digiKam and Windows do
    if not keyword.isascii():
        texts += _miscoded(keyword)
    return frozenset(filter(None, (key(clean(text)) for text in texts)))


def _miscoded(keyword: str) -> Iterator[str]:
    utf8 = keyword.encode()
    for page in _CODE_PAGES:
        yield old_text(keyword.encode(page, "replace"))  # written in it
        yield utf8.decode(page, "ignore")  # read as it, and so encoded twice
        yield utf8.decode(page, "replace").replace("\ufffd", "?")
    yield "".join(_as_windows_reads(byte) for byte in utf8)
    yield "".join(map(_as_windows_writes, keyword))
    yield keyword.encode("cp1252", "replace").decode("utf-8", "replace")
    yield old_text(unicodedata.normalize("NFD", keyword).encode("mac-roman", "replace"))


def _as_windows_reads(byte: int) -> str:
    return bytes([byte]).decode("cp1252", "ignore") or chr(byte)


def _as_windows_writes(letter: str) -> str:
    """A letter that Latin-1 lacks loses its accent, or becomes a question mark."""
    for form in (letter, unicodedata.normalize("NFD", letter)[0]):
        if form.encode("cp1252", "ignore"):
            return form
    return "?"


def _is_list_of(text: str, names: Collection[str], may_be_cut: bool) -> bool:
    starts, tried = [0], set[int]()
    while starts:
        start = starts.pop()
        rest = text[start:]
        if not rest or (may_be_cut and any(name.startswith(rest) for name in names)):
            return True
        tried.add(start)
        for name in names:
            after = rest[len(name) :]
            if rest.startswith(name) and after.lstrip()[:1] in ("", ",", ";"):
                starts += {len(text) - len(after.lstrip(",; "))} - tried
    return False
