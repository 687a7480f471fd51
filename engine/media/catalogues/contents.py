"""What a catalogue holds, whichever program wrote it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.common.errors import UsageError
from engine.records.library import ListedKeyword
from engine.records.people import Area
from engine.text import keywords


class CatalogueFace(NamedTuple):
    keyword: str
    box: Area  # in the picture as stored
    accepted: bool = True  # else it says "not this person"


@dataclass(slots=True)
class CataloguePhoto:
    root: str  # one of the catalogue's top folders
    path: str  # from there, with `/` between its parts
    size: tuple[int, int] | None  # of the picture as stored
    details: dict[str, Any]  # by name, and only those that have a value
    keywords: list[str] = field(default_factory=list)
    faces: tuple[CatalogueFace, ...] = ()
    companions: tuple[str, ...] = ()  # the endings of files that share its name and its entry


@dataclass
class Catalogue:
    program: str
    keywords: list[ListedKeyword]
    photos: list[CataloguePhoto]
    relative_roots: dict[str, str] = field(default_factory=dict)  # from the catalogue's folder


def check_version(program: str, stated: object, number: int | None, known: range) -> None:
    if number not in known:
        raise UsageError(
            f"it is a {program} catalogue of the unknown version {stated}, "
            f"and Tagloom reads versions {known[0]} to {known[-1]}"
        )


def tree_paths(nodes: Iterable[tuple[int, int | None, object]], top: str = "") -> dict[int, str]:
    """Each node's path, from its id, parent and name. One that is no keyword is left out."""
    tree: Mapping[int | None, tuple[int | None, str]] = {
        node: (parent, keywords.plain_text(str(name or "")).replace(keywords.SEPARATOR, "/"))
        for node, parent, name in nodes
    }
    paths = {}
    for node, (step, name) in tree.items():
        levels = [name]
        while step in tree and len(levels) <= keywords.MAX_LEVELS:  # a damaged tree has circles
            step, above = tree[step]
            levels.append(above)
        path = keywords.join(top, *reversed(levels))
        if node and name and keywords.within_limits(path) and not keywords.is_bookkeeping(path):
            paths[node] = path
    return paths


def box_between(left: float, top: float, right: float, bottom: float) -> Area | None:
    """The part that lies in the picture. The corners may come in any order."""
    (left, right), (top, bottom) = (
        sorted(min(max(share, 0), 1) for share in pair) for pair in ((left, right), (top, bottom))
    )
    return (left, top, right - left, bottom - top) if right > left and bottom > top else None


def are_numbers(*values: object) -> bool:
    """SQLite lets any column hold anything."""
    return all(isinstance(value, int | float) for value in values)
