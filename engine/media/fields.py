"""What the entries of the many keyword fields mean, and what they should become.

A source (a photo or a sidecar) is a mapping from field name to entries.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from engine.common.keywords import clean, distinct, is_bookkeeping, key, leaf, levels, lineage

Fields: TypeAlias = dict[str, list[str]]


class Style(Enum):
    FLAT = auto()  # a keyword's last level
    PIPES = auto()
    SLASHES = auto()  # with `\` for a slash inside a name


SUBJECT, HIERARCHY = "dc:subject", "lr:hierarchicalSubject"
IPTC, WINDOWS = "IPTC", "XPKeywords"
AUTOMATIC = "tagloom:Automatic"  # which of the keywords the machine chose; it adds none
XMP_FIELDS = {
    HIERARCHY: Style.PIPES,
    "mediapro:CatalogSets": Style.PIPES,
    "acdsee:categories": Style.PIPES,
    "mwg-kw:Keywords": Style.PIPES,
    "digiKam:TagsList": Style.SLASHES,
    "MicrosoftPhoto:LastKeywordXMP": Style.SLASHES,
    SUBJECT: Style.FLAT,
    "acdsee:keywords": Style.FLAT,
}
_STYLES = XMP_FIELDS | {IPTC: Style.FLAT, WINDOWS: Style.FLAT}
_IPTC_LIMIT = 64


def keywords_in(sources: Collection[Fields]) -> list[str]:
    """The union of all fields, without the entries that only repeat another in a poorer form."""

    def entries(style: Style) -> list[str]:
        named = (name for name in _STYLES if _STYLES[name] is style)
        return [entry for name in named for fields in sources for entry in fields.get(name, ())]

    paths, flat = entries(Style.PIPES), entries(Style.FLAT)
    known = {form: path for path in flat + paths for form in _forms(path, Style.SLASHES)}
    paths += [known.get(key(entry)) or _from_slashes(entry) for entry in entries(Style.SLASHES)]
    paths += [entry for entry in flat if len(levels(entry)) > 1]
    covered = {key(level) for path in paths for level in levels(path)}
    found = distinct(paths + [entry for entry in flat if key(entry) not in covered])
    in_xmp = {key(e) for fields in sources for name in XMP_FIELDS for e in fields.get(name, ())}
    names = covered | {key(entry) for entry in flat}
    return [
        keyword
        for keyword in found
        if not is_bookkeeping(keyword)
        and (key(keyword) in in_xmp or not _is_iptc_echo(keyword, sources, names))
    ]


def holders(fields: Fields, keywords: Iterable[str]) -> dict[str, set[str]]:
    """For each keyword, the names of the fields that hold it."""
    held = {name: set(map(key, fields[name])) for name in fields if name in _STYLES}
    return {
        keyword: {name for name in held if held[name] & _forms(keyword, _STYLES[name])}
        for keyword in keywords
    }


@dataclass(frozen=True)
class Wanted:
    """What a photo's sidecars should say."""

    keywords: list[str]
    automatic: list[str]
    removed: list[str]  # taken off by the user, even if still the parent of another keyword
    respelled: list[str]  # renamed in letter case alone; other entries keep their own spelling


def rewritten(fields: Fields, wanted: Wanted, also: Collection[str]) -> Fields:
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
        name: _rewritten_field(fields.get(name, []), style, wanted, bookkeeping)
        for name, style in XMP_FIELDS.items()
        if name in names
    }
    if wanted.automatic or AUTOMATIC in fields:
        result[AUTOMATIC] = wanted.automatic
    return result


def _rewritten_field(
    old: list[str], style: Style, wanted: Wanted, bookkeeping: list[str]
) -> list[str]:
    needed = distinct(_entry(keyword, style) for keyword in wanted.keywords)
    spelling = {form: _entry(k, style) for k in wanted.respelled for form in _forms(k, style)}
    staying = {form for keyword in wanted.keywords for form in _forms(keyword, style)}
    # Some programs list a keyword's parents too. They stay as long as a child does.
    if style is Style.FLAT:
        staying |= {key(level) for path in wanted.keywords + bookkeeping for level in levels(path)}
        staying |= set(map(key, bookkeeping))
    else:
        staying |= {form for path in bookkeeping for form in _forms(path, style)}
        removed = set(map(key, wanted.removed))
        above = (step for path in wanted.keywords for step in lineage(path))
        staying |= {form for p in above if key(p) not in removed for form in _forms(p, style)}
    kept = (spelling.get(key(entry), entry) for entry in old if key(entry) in staying)
    return distinct([*kept, *needed])


def _entry(keyword: str, style: Style) -> str:
    if style is Style.SLASHES:
        return keyword.replace("/", "\\").replace("|", "/")
    return leaf(keyword) if style is Style.FLAT else keyword


def _forms(keyword: str, style: Style) -> set[str]:
    """The keys of the entries that stand for this keyword in a field of that style."""
    other = keyword.replace("|", "/") if style is Style.SLASHES else keyword
    return {key(_entry(keyword, style)), key(other)}


def _from_slashes(entry: str) -> str:
    return clean(entry.replace("/", "|").replace("\\", "/"))


def _is_iptc_echo(entry: str, sources: Collection[Fields], names: set[str]) -> bool:
    """IPTC may repeat other keywords joined by commas, and may cut an entry at 64 bytes."""
    if not any(entry in fields.get(IPTC, ()) for fields in sources):
        return False
    others = names - {key(entry)}
    # The cut can fall in a character or after a space, and both are trimmed on reading.
    may_be_cut = _IPTC_LIMIT - 4 <= len(entry.encode()) <= _IPTC_LIMIT or len(entry) == _IPTC_LIMIT
    return _is_list_of(key(entry), others, may_be_cut)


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
            if rest.startswith(name) and after[:1] in ("", ",", ";"):
                starts += {len(text) - len(after.lstrip(",; "))} - tried
    return False


@dataclass(frozen=True)
class OutsideEdits:
    added: list[str]
    removed: list[str]
    nested: list[str]  # flat keywords that are now only a level of an added path


def outside_edits(before: Mapping[str, Fields], now: Mapping[str, Fields]) -> OutsideEdits:
    """Compare a photo's sources, field by field, with what was last read or written.

    A keyword that is gone from one field was removed. A source that is gone removed nothing.
    """
    old_keywords, new_keywords = keywords_in(before.values()), keywords_in(now.values())
    # A sidecar's flat keyword can be hidden by a path that only the photo itself still has.
    old_keywords += [k for fields in before.values() for k in keywords_in([fields])]
    added, removed = [], []
    for source, fields in now.items():
        both = old_keywords + new_keywords
        was, has = holders(before.get(source, {}), both), holders(fields, both)
        gained = {k: has[k] - was[k] for k in new_keywords}
        added += [k for k in new_keywords if _names_it(k, gained[k], fields, old_keywords)]
        removed += [k for k in old_keywords if was[k] - has[k]]
    came = set(map(key, added))
    new_levels = {key(level) for path in added for level in levels(path)}
    nested = new_levels & set(map(key, old_keywords)) - set(map(key, new_keywords))
    return OutsideEdits(
        distinct(added),
        distinct(k for k in removed if key(k) not in came | nested),
        distinct(k for k in old_keywords if key(k) in nested),
    )


def _names_it(keyword: str, gained: set[str], fields: Fields, known: list[str]) -> bool:
    """A new flat `Oslo` is no news of an old `Places|Oslo` if it came with `Ships|Oslo`."""
    if keyword not in known or any(_STYLES[name] is not Style.FLAT for name in gained):
        return bool(gained)
    return bool(gained) and keyword in keywords_in([fields])
