"""Recognise the entries of IPTC and XPKeywords that only repeat others, in a poorer form."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, takewhile

from engine.media.old_text import old_text
from engine.text.keywords import clean, key

IPTC_LIMIT = 64  # bytes in an entry
_JOINT = re.compile(r" *[,;][,; ]*")
# The encodings in which programs have written IPTC without saying so.
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1259), 437, 850, 866, 874, 932, 936, 949, 950)),
    *("latin-1", "iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "mac-roman", "euc-jp", "ascii"),
)


class Echoes:
    """The forms in which some keywords may be repeated."""

    def __init__(self, keywords: Iterable[str]) -> None:
        self._keywords_of: dict[str, set[str]] = {}
        for keyword in keywords:
            for form in _damaged_forms(keyword):
                self._keywords_of.setdefault(form, set()).add(key(keyword))
        self._in_order = sorted(self._keywords_of)
        self._longest = max(map(len, self._in_order), default=0)

    def __contains__(self, entry: str) -> bool:
        """Whether the entry is one or several of the others, joined, cut short or damaged."""
        if not entry.strip("?\ufffd ,;"):
            return True
        # The cut can fall in a character or after a space, and both are trimmed on reading.
        lengths = (len(entry.encode()), len(entry))
        may_be_cut = any(IPTC_LIMIT - 4 <= length <= IPTC_LIMIT for length in lengths)
        text = key(entry)
        ends = [*(joint.span() for joint in _JOINT.finditer(text)), (len(text), len(text))]
        starts, tried = [0], set[int]()
        while starts:
            tried.add(start := starts.pop())
            if start == len(text) or (may_be_cut and self._begins_a_form(text[start:], text)):
                return True
            for end, after in islice(ends, bisect_left(ends, (start + 1,)), None):
                if end - start > self._longest:
                    break
                if after not in tried and self._is_form(text[start:end], text):
                    starts.append(after)
        return False

    def _is_form(self, text: str, entry: str) -> bool:
        """Of a keyword that is not the entry itself."""
        return bool(self._keywords_of.get(text, set()) - {entry})

    def _begins_a_form(self, text: str, entry: str) -> bool:
        later = islice(self._in_order, bisect_left(self._in_order, text), None)
        longer = takewhile(lambda form: form.startswith(text), later)
        return any(self._is_form(form, entry) for form in longer)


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
