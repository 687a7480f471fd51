"""Tell from an edit's changes what the user did, so that no edit needs code for its summary."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from engine.records.details import TEXT_FIELDS
from engine.records.edits import Edit, RowChange
from engine.records.history import Action, Deed
from engine.records.library import Tag

_MOST_NAMED = 3
_LONGEST_VALUE = 40
_READABLE_FIELDS = {"rating", "label", "date", *TEXT_FIELDS}
_BY_NEW_STATE = {
    Tag.CONFIRMED: Action.ADD,
    Tag.AUTOMATIC: Action.ACCEPT_IN_BULK,
    Tag.REJECTED: Action.REJECT,
    Tag.NONE: Action.REMOVE,
}


def deeds_of(edit: Edit, path_of: Callable[[int], str]) -> list[Deed]:
    deeds = [
        Deed(action, _listed([keyword for keyword, _ in counts.most_common()], path_of))
        for action, counts in _keywords_by_action(edit).items()
    ]
    deeds += _field_deeds([row for row in edit.rows if row.table == "details"])
    return deeds or [Deed(_other_action(edit.rows))]


def _keywords_by_action(edit: Edit) -> dict[Action, Counter[int]]:
    """What follows from another change, such as the keyword of a face's name, is left out."""
    found = defaultdict[Action, Counter[int]](Counter)
    for row in edit.rows:
        if row.table == "face_names" and row.after and isinstance(one := row.key["keyword"], int):
            found[Action.NAME_FACES if row.after["accepted"] else Action.DENY_FACES][one] += 1
    of_faces = set[int]().union(*found.values())
    for (keyword, old, new), count in Counter(change[1:] for change in edit.tags).items():
        if keyword not in of_faces:
            is_unrejected = (old, new) == (Tag.REJECTED, Tag.NONE)
            found[Action.UNREJECT if is_unrejected else _BY_NEW_STATE[Tag(new)]][keyword] += count
    for before, after in () if found else reversed(edit.keywords):
        is_new = after.listed and not before.listed
        found[Action.CREATE_KEYWORD if is_new else Action.CHANGE_KEYWORD][after.id] += 1
    return found


def _listed(keywords: list[int], path_of: Callable[[int], str]) -> str:
    more = len(keywords) - _MOST_NAMED
    return ", ".join(map(path_of, keywords[:_MOST_NAMED])) + (f" (+{more})" if more > 0 else "")


def _field_deeds(rows: list[RowChange]) -> Iterator[Deed]:
    values = defaultdict(set)
    for row in rows:
        values[str(row.key["name"])].add(row.after and row.after.get("value"))
    if "gps" in values:
        values.pop("location", None)  # which follows from it
    for name, (value, *others) in values.items():
        if name == "orientation":
            yield Deed(Action.TURN)
        elif not (value or others):
            yield Deed(Action.CLEAR_FIELD, name)
        elif others or name not in _READABLE_FIELDS:
            yield Deed(Action.CHANGE_FIELD, name)
        else:
            text = " ".join(str(value).split())
            shown = text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"
            yield Deed(Action.SET_FIELD, name, shown)


def _other_action(rows: list[RowChange]) -> Action:
    if any(row.table == "photos" and "presence" in (row.after or ()) for row in rows):
        return Action.DISMISS
    return Action.OTHER
