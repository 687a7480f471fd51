"""Take an edit back. The undo is an edit too, so it can be taken back in its turn."""

from collections import defaultdict

from engine.catalog.catalog import Catalog
from engine.common.errors import UsageError
from engine.records.edits import Edit
from engine.records.history import HistoryEntry
from engine.workflows.describing import showing
from engine.workflows.history.reversal import Reversal


def entry_to_undo(catalog: Catalog, number: int | None) -> HistoryEntry:
    """Without a number, the newest edit that stands and is no undo."""
    entries = catalog.edits.history.entries()
    if number is None:
        if newest := next((one for one in entries if not (one.undone or one.undoes)), None):
            return newest
        raise UsageError("There is no edit left to undo.")
    if not (entry := next((one for one in entries if one.id == number), None)):
        raise UsageError(f"There is no edit {number}. `tagloom history` lists the edits.")
    if entry.undone:
        by = standing_undo(catalog, number)
        raise UsageError(f"Edit {number} is already undone. `tagloom undo {by}` does it again.")
    return entry


def standing_undo(catalog: Catalog, number: int) -> int | None:
    later = catalog.edits.history.entries(oldest=number)
    return next((one.id for one in later if one.undoes == number and not one.undone), None)


def undo(catalog: Catalog, number: int) -> Edit:
    history = catalog.edits.history
    with catalog.editing() as edit:
        edit.undoes = entry_to_undo(catalog, number).id
        reversal = Reversal(history.changes(number).inverse())
        for later in reversed(history.entries(oldest=number + 1)):
            # An edit and its undo cancel out if both came later.
            if not later.undone and (later.undoes or 0) < number:
                reversal.spare(history.changes(later.id))
        reversal.spare_changes_elsewhere(history.changed_elsewhere(number))
        _apply(catalog, reversal, edit)
    return edit


def _apply(catalog: Catalog, reversal: Reversal, edit: Edit) -> None:
    edit.moved = reversal.moved
    for keyword, states in _tags_to_change(catalog, reversal).items():
        catalog.tags.change(keyword, states, edit)
    catalog.tags.forget_removals(edit.tags)
    for row in reversal.rows:
        catalog.edits.replay_row(edit, row)
    showing.show_edit(catalog, edit)
    edit.left_alone = reversal.size - len(edit.tags) - len(edit.rows)
    _change_keywords(catalog, reversal, edit)


def _tags_to_change(catalog: Catalog, reversal: Reversal) -> dict[int, dict[int, int]]:
    """By keyword, each photo's new state."""
    wanted = defaultdict[int, dict[int, tuple[int, int]]](dict)
    for (photo, keyword), change in reversal.tags.items():
        wanted[keyword][photo] = change
    changes = {}
    for keyword, of_photo in wanted.items():
        now = catalog.tags.states(keyword, list(of_photo))
        changes[keyword] = {p: new for p, (old, new) in of_photo.items() if now.get(p, 0) == old}
    # A keyword that was renamed or merged comes back only where its successor still stands.
    # That says nothing of one that is also a successor, as when a branch moves up a level.
    both = {old for old, _ in reversal.moved} & {new for _, new in reversal.moved}
    for successor, keyword in filter(both.isdisjoint, reversal.moved):
        back = changes.get(keyword, {})
        standing = catalog.tags.states(successor, list(back))
        for photo in list(back):
            was_changed = (photo, successor) in reversal.changed_tags
            if photo not in (changes.get(successor, ()) if was_changed else standing):
                del back[photo]
    return changes


def _change_keywords(catalog: Catalog, reversal: Reversal, edit: Edit) -> None:
    if reversal.properties or reversal.tags:
        known = {keyword.id: keyword for keyword in catalog.keywords.all()}
        stranded = {old for successor, old in reversal.moved if not known[successor].listed}
        for (number, name), (old, new) in reversal.properties.items():
            if number not in stranded and getattr(known[number], name) == old:
                known[number] = catalog.keywords.change(known[number], edit, **{name: new})
                edit.respelled = reversal.respelled if name == "path" else edit.respelled
        # A later edit or a sidecar may have put a keyword to use since the edit made it.
        for keyword in catalog.keywords.unlisted_in_use():
            catalog.keywords.enlist(keyword.path, edit)
