"""What the entries of the many keyword fields mean, and what they should become.

A source (a photo or a sidecar) is a mapping from field name to entries.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from engine.media.echoes import Echoes
from engine.text.keywords import clean, distinct, is_bookkeeping, key, leaf, levels, lineage

Fields: TypeAlias = dict[str, list[str]]


class Style(Enum):
    FLAT = auto()  # a keyword's last level
    PIPES = auto()
    SLASHES = auto()  # with `\` for a slash inside a name


SUBJECT, HIERARCHY = "dc:subject", "lr:hierarchicalSubject"
DIGIKAM, MICROSOFT = "digiKam:TagsList", "MicrosoftPhoto:LastKeywordXMP"
IPTC, WINDOWS = "IPTC", "XPKeywords"
XMP_FIELDS = {
    HIERARCHY: Style.PIPES,
    "mediapro:CatalogSets": Style.PIPES,
    "acdsee:categories": Style.PIPES,
    "mwg-kw:Keywords": Style.PIPES,
    DIGIKAM: Style.SLASHES,
    MICROSOFT: Style.SLASHES,
    SUBJECT: Style.FLAT,
    "acdsee:keywords": Style.FLAT,
}
STYLES = XMP_FIELDS | {IPTC: Style.FLAT, WINDOWS: Style.FLAT}

# Tagloom's own lists, which say something about keywords and add none.
AUTOMATIC = "tagloom:Automatic"  # those that the machine chose
REMOVED = "tagloom:Removed"  # those in the photo itself that were taken off
VERBATIM = "tagloom:Verbatim"  # those whose backslash is one, and not digiKam's slash
RECORDS = (AUTOMATIC, REMOVED, VERBATIM)


def keywords_in(sources: Collection[Fields]) -> list[str]:
    """The union of all fields, without the entries that only repeat another in a poorer form."""

    def entries(names: Iterable[str]) -> list[str]:
        return [entry for name in names for fields in sources for entry in fields.get(name, ())]

    paths, flat = entries(_named(Style.PIPES)), entries(_named(Style.FLAT))
    # Windows writes `People/Jo` to the flat fields too, and only its own shows it to be a path.
    slashed = set(map(key, entries([MICROSOFT])))
    slashed |= {key(path.replace("|", "/")) for path in paths if "|" in path}
    flat = [entry for entry in flat if "/" not in entry or key(entry) not in slashed]
    known = {form: path for path in flat + paths for form in _forms(path, Style.SLASHES)}
    paths += [known.get(key(e)) or _from_slashes(e) for e in entries(_named(Style.SLASHES))]
    paths += [entry for entry in flat if len(levels(entry)) > 1]
    covered = {key(level) for path in paths for level in levels(path)}
    found = distinct(paths + [entry for entry in flat if key(entry) not in covered])
    doubtful = set(entries([IPTC, WINDOWS])) - set(entries(XMP_FIELDS))
    echoes = Echoes(echo_sources(found) if doubtful else ())
    return [k for k in found if not is_bookkeeping(k) and not (k in doubtful and k in echoes)]


def echo_sources(keywords: Iterable[str]) -> list[str]:
    """The texts that a program may have written to IPTC or XPKeywords for these keywords."""
    texts = [text for k in keywords for text in (k, *levels(k), _entry(k, Style.SLASHES))]
    return list({*texts, *(text.replace("\\", "/") for text in texts)})


def without_digikams_backslashes(fields: Fields) -> Fields:
    """digiKam writes `AC/DC` as `AC\\DC` in all fields, though only its own needs that."""
    escaped = {level for entry in fields.get(DIGIKAM, ()) for level in entry.split("/")}
    escaped -= {level for keyword in fields.get(VERBATIM, ()) for level in levels(keyword)}

    def mended(entry: str) -> str:
        return "|".join(one.replace("\\", "/") if one in escaped else one for one in levels(entry))

    names = fields.keys() & {*_named(Style.PIPES), *_named(Style.FLAT)}
    return fields | {name: list(map(mended, fields[name])) for name in names if escaped}


def holders(fields: Fields, keywords: Iterable[str]) -> dict[str, set[str]]:
    """For each keyword, the names of the fields that hold it."""
    held = {name: set(map(key, fields[name])) for name in fields if name in STYLES}
    return {
        keyword: {name for name in held if held[name] & _forms(keyword, STYLES[name])}
        for keyword in keywords
    }


@dataclass(frozen=True)
class Wanted:
    """What a photo's files should say."""

    keywords: list[str]
    automatic: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # even if still the parent of another keyword
    respelled: list[str] = field(default_factory=list)  # renamed in letter case alone
    categories: list[str] = field(default_factory=list)  # levels that stay out of the flat fields


def rewritten(fields: Fields, wanted: Wanted, also: Collection[str] = ()) -> Fields:
    """The entries that each field should have. `also` names the photo's own fields."""
    names = {*fields, *also}
    if wanted.keywords or (also and wanted.removed):
        names |= {SUBJECT, HIERARCHY}
    bookkeeping = [
        path
        for name, style in XMP_FIELDS.items()
        for entry in fields.get(name, ())
        if is_bookkeeping(path := _from_slashes(entry) if style is Style.SLASHES else entry)
    ]
    result = {
        name: rewritten_field(fields.get(name, []), style, wanted, bookkeeping)
        for name, style in XMP_FIELDS.items()
        if name in names
    }
    verbatim = [k for k in wanted.keywords if "\\" in k and DIGIKAM in names]
    records = {AUTOMATIC: wanted.automatic, VERBATIM: verbatim}
    return result | {name: kept for name, kept in records.items() if kept or name in fields}


def rewritten_field(
    old: list[str], style: Style, wanted: Wanted, bookkeeping: Collection[str] = ()
) -> list[str]:
    categories = set(map(key, wanted.categories)) if style is Style.FLAT else set()
    needed = [_entry(k, style) for k in wanted.keywords if key(k) not in categories]
    spelling = {key(entry): entry for entry in (_entry(k, style) for k in wanted.respelled)}
    kept = staying(old, style, wanted, bookkeeping)
    return distinct([*(spelling.get(key(entry), entry) for entry in kept), *needed])


def staying(
    old: list[str], style: Style, wanted: Wanted, bookkeeping: Collection[str] = ()
) -> list[str]:
    """The entries that stand for a wanted keyword. Some programs list its parents too."""
    left_out = set(map(key, wanted.categories if style is Style.FLAT else wanted.removed))
    steps = [
        step for path in wanted.keywords for step in lineage(path) if key(step) not in left_out
    ]
    steps += [step for path in bookkeeping for step in lineage(path)]
    forms = {form for step in steps for form in _forms(step, style)}
    return [entry for entry in old if key(entry) in forms]


def _named(style: Style) -> list[str]:
    return [name for name in STYLES if STYLES[name] is style]


def _entry(keyword: str, style: Style) -> str:
    if style is Style.SLASHES:
        return keyword.replace("/", "\\").replace("|", "/")
    return leaf(keyword) if style is Style.FLAT else keyword


def _forms(keyword: str, style: Style) -> set[str]:
    """The keys of the entries that stand for this keyword in a field of that style."""
    forms = {_entry(keyword, style)}
    if style is not Style.PIPES:
        forms.add(keyword.replace("|", "/"))
    if style is Style.FLAT:
        forms.add(keyword)
    return set(map(key, forms))


def _from_slashes(entry: str) -> str:
    return clean(entry.replace("/", "|").replace("\\", "/"))
