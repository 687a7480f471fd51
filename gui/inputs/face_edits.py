"""What the People page and the loupe do to faces. Each call but `forget` is one undo step."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.records.people import Area, Face, FaceGroup, FaceId
from engine.text.keywords import leaf
from gui.base.session import Session
from gui.look.messages import ask


class PeopleEdits(QObject):
    """`library.people` loads the maths, so it is only ever opened on a worker."""

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._library, self._page = session, session.library, page
        self._edit = session.edit

    def name(self, faces: Sequence[FaceId], name: str) -> None:
        self._edit(self.tr("Name Faces"), lambda: self._library.people.name(faces, name))

    def add(self, photo: int, name: str, box: Area) -> None:
        self._edit(self.tr("Add a Face"), lambda: self._library.people.add(photo, name, box))

    def move(self, face: Face, box: Area, name: str) -> None:
        self._edit(self.tr("Move a Face"), lambda: self._library.people.move(face, box, name))

    def remove(self, face: Face) -> None:
        self._edit(self.tr("Delete a Face"), lambda: self._library.people.remove(face))

    def name_group(self, group: FaceGroup, name: str) -> None:
        self._edit(self.tr("Name Faces"), lambda: self._library.people.name_group(group, name))

    def reject(self, faces: Sequence[FaceId], person: str) -> None:
        self._edit(self.tr("Not This Person"), lambda: self._library.people.reject(faces, person))

    def split(self, faces: Sequence[FaceId]) -> None:
        self._edit(self.tr("Split Off Faces"), lambda: self._library.people.split(faces))

    def set_hidden(self, groups: Sequence[FaceGroup], hidden: bool) -> None:
        title = self.tr("Hide Faces") if hidden else self.tr("Show Faces Again")
        self._edit(title, lambda: self._library.people.set_hidden(groups, hidden))

    def merge(self, groups: Sequence[FaceGroup]) -> None:
        """Into the first that has a name. A merge that gives up a name is asked about."""
        groups = sorted(groups, key=lambda group: group.person is None)
        names = [leaf(group.person) for group in groups if group.person]
        merge = partial(
            self._edit, self.tr("Merge Faces"), lambda: self._library.people.merge(groups)
        )
        if len(names) < 2:
            merge()
            return
        question = self.tr("The photos of {} will have the name {} instead.")
        text = question.format(", ".join(names[1:]), names[0])
        ask(self._page, self.tr("Merge People"), text, self.tr("Merge"), merge)

    def forget(self) -> None:
        text = self.tr(
            "This deletes all that Tagloom has stored about faces, and stops looking for them. "
            "The names stay on their photos as keywords. It cannot be undone."
        )
        forget = partial(self._session.change, lambda: self._library.people.forget())
        ask(self._page, self.tr("Forget All Faces"), text, self.tr("Forget All Faces"), forget)
