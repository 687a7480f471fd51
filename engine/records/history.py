"""The history of edits, as the front ends list it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """What a person did. The values are stored; each front end has its own words for them."""

    ADD = "add"
    ACCEPT_IN_BULK = "accept in bulk"
    REMOVE = "remove"
    REJECT = "reject"
    UNREJECT = "unreject"
    CREATE_KEYWORD = "create keyword"
    CHANGE_KEYWORD = "change keyword"
    RENAME_KEYWORD = "rename keyword"
    MERGE_KEYWORD = "merge keyword"
    DELETE_KEYWORD = "delete keyword"
    SET_FIELD = "set field"
    CHANGE_FIELD = "change field"
    CLEAR_FIELD = "clear field"
    TURN = "turn"
    NAME_FACES = "name faces"
    DENY_FACES = "deny faces"
    SPLIT_FACES = "split faces"
    MOVE_FACE = "move face"
    REMOVE_FACE = "remove face"
    GROUP_FACES = "group faces"
    HIDE_FACES = "hide faces"
    SHOW_FACES = "show faces"
    DISMISS = "dismiss"
    RESOLVE_DUPLICATES = "resolve duplicates"
    IMPORT = "import"
    OTHER = "other"


# Those whose subject is a detail's name.
ON_FIELDS = (Action.SET_FIELD, Action.CHANGE_FIELD, Action.CLEAR_FIELD)


class Deed(NamedTuple):
    """One part of an edit's summary."""

    action: Action
    subject: str = ""  # keywords, a field's name or a file
    target: str = ""  # a keyword's new path, or a field's new value


@dataclass(frozen=True)
class HistoryEntry:
    id: int
    when: datetime
    deeds: tuple[Deed, ...]  # for an undo, those of the edit with which its chain began
    photos: int
    undone: bool
    undoes: int | None  # the entry that this one took back
    is_redo: bool  # by taking an undo back, it did the deeds again
