"""The People page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from engine.records.events import Work
from engine.records.people import FaceGroup, FaceId
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.page import Ended
from gui.inputs.entry import Words
from gui.inputs.face_edits import PeopleEdits
from gui.people.faces import FacesView
from gui.people.groups import GroupsView, key_of
from gui.people.invitation import Invitation


@dataclass(frozen=True)
class _Loaded:
    bytes_to_download: int
    groups: Sequence[FaceGroup]
    names: Sequence[str]
    opened: FaceGroup | None  # None too if the one that was open is no more
    faces: Sequence[FaceId]
    waiting: Sequence[FaceId]


class PeoplePage(Page):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, edits = session, PeopleEdits(session, self)
        self._opened: FaceGroup | None = None
        self.invitation, self.groups = Invitation(session), GroupsView(session, edits)
        self.faces, self._views = FacesView(session, navigator, edits), QStackedLayout(self)
        for view in (self.groups, self.invitation, self.faces):
            self._views.addWidget(view)
        self.setFocusProxy(self.groups)
        self.groups.opened.connect(self._open)
        self.faces.closed.connect(self.step_back)
        self.refresh_on(
            session.learned,
            session.faces_changed,
            session.settings_changed,
            session.analysis_changed,
            Ended(session, Work.ANALYSIS).ended,
        )

    def refresh(self) -> None:
        opened = self._opened
        load, show = partial(self._load, opened), partial(self._show, opened)
        self._session.submit(Work.SEARCH, load, show, key="people", interrupt=False)

    def step_back(self) -> bool:
        was_open, self._opened = self._opened is not None, None
        if was_open:
            self._switch_to(self.groups)
        return was_open

    def _open(self, group: FaceGroup) -> None:
        self._opened = group
        self.refresh()

    def _load(self, opened: FaceGroup | None) -> _Loaded:
        people = self._session.library.people
        groups = people.groups(hidden=True)
        now = next((one for one in groups if opened and key_of(one) == key_of(opened)), None)
        faces = people.faces_of(now) if now else []
        waiting = people.waiting_faces(now.person) if now and now.person else []
        return _Loaded(people.bytes_to_download, groups, people.names(), now, faces, waiting)

    def _show(self, asked: FaceGroup | None, loaded: _Loaded) -> None:
        scheduler = self._session.scheduler
        is_busy = scheduler.is_busy(Work.ANALYSIS)
        self.groups.show_groups(loaded.groups)
        self.groups.set_looking(is_busy)
        self.groups.grid.editor.words, self.faces.names = Words(loaded.names), loaded.names
        lacks_model = loaded.bytes_to_download and not (is_busy or loaded.groups)
        if not self._session.settings.faces or lacks_model:
            self._opened = None
            self.invitation.offer(
                loaded.bytes_to_download,
                scheduler.analysis_state.error if self._session.settings.faces else "",
            )
            self._switch_to(self.invitation)
        elif asked is self._opened and loaded.opened:
            self.faces.show_faces(loaded.opened, loaded.faces, loaded.waiting)
            self._switch_to(self.faces)
        elif asked is self._opened:
            self._opened = None
            self._switch_to(self.groups)

    def _switch_to(self, view: QWidget) -> None:
        self._views.setCurrentWidget(view)
        self.setFocusProxy(view)
