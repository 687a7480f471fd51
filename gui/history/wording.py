"""An edit's summary in the window's language."""

from PySide6.QtCore import QObject

from engine.records.history import ON_FIELDS, Action, Deed, HistoryEntry
from gui.base.detail_names import DetailNames
from gui.look.text import readable


class HistoryWording(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._details = DetailNames(self)
        self.sentences = {
            Action.ADD: self.tr("Added {0}"),
            Action.ACCEPT_IN_BULK: self.tr("Accepted {0} in bulk"),
            Action.REMOVE: self.tr("Removed {0}"),
            Action.REJECT: self.tr("Rejected {0}"),
            Action.UNREJECT: self.tr("Took back the rejection of {0}"),
            Action.CREATE_KEYWORD: self.tr("Created the keyword {0}"),
            Action.CHANGE_KEYWORD: self.tr("Changed the keyword {0}"),
            Action.RENAME_KEYWORD: self.tr("Renamed {0} to {1}"),
            Action.MERGE_KEYWORD: self.tr("Merged {0} into {1}"),
            Action.DELETE_KEYWORD: self.tr("Deleted the keyword {0}"),
            Action.SET_FIELD: self.tr("{0}: set to {1}"),
            Action.CHANGE_FIELD: self.tr("{0}: changed"),
            Action.CLEAR_FIELD: self.tr("{0}: cleared"),
            Action.TURN: self.tr("Turned the picture"),
            Action.NAME_FACES: self.tr("Named the face of {0}"),
            Action.DENY_FACES: self.tr("Said that a face is not {0}"),
            Action.SPLIT_FACES: self.tr("Split faces off their group"),
            Action.MOVE_FACE: self.tr("Moved the box of a face"),
            Action.REMOVE_FACE: self.tr("Deleted the box of a face"),
            Action.GROUP_FACES: self.tr("Merged groups of faces"),
            Action.HIDE_FACES: self.tr("Hid a group of faces"),
            Action.SHOW_FACES: self.tr("Showed a group of faces again"),
            Action.DISMISS: self.tr("Dismissed missing photos"),
            Action.RESOLVE_DUPLICATES: self.tr("Resolved duplicates"),
            Action.IMPORT: self.tr("Imported {0}"),
            Action.OTHER: self.tr("Edited the library"),
        }

    def summary(self, entry: HistoryEntry) -> str:
        return "; ".join(map(self._sentence, entry.deeds))

    def _sentence(self, deed: Deed) -> str:
        if deed.action in ON_FIELDS:
            return self.sentences[deed.action].format(self._details.name(deed.subject), deed.target)
        return self.sentences[deed.action].format(readable(deed.subject), readable(deed.target))
