"""Choosing the keepers: stars, rejections and colour labels."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject

from engine.records.culling import REJECTED
from engine.records.edits import Edit
from gui.base.session import Session


class LightTable(Protocol):
    """What the user is choosing from."""

    def selected(self) -> Sequence[int]: ...

    def go_on(self, *, rejected: bool) -> None: ...


class Culling(QObject):
    """After a key, it goes on to the next photo: always on a rejection, else if the user wants."""

    def __init__(self, session: Session, table: Callable[[], LightTable]) -> None:
        super().__init__(session)
        self._session, self._library, self._table = session, session.library, table
        self.advances = False

    def set_advancing(self, wanted: bool) -> None:
        self.advances = wanted

    def rate(self, stars: int) -> None:
        """And stay, as after a click."""
        if photos := self._table().selected():
            title = self.tr("Reject") if stars == REJECTED else self.tr("Rate")
            self._session.edit(title, partial(self._library.tile_details.rate, photos, stars))

    def rate_by_key(self, stars: int) -> None:
        self.rate(stars)
        if self.advances or stars == REJECTED:
            self._table().go_on(rejected=stars == REJECTED)

    def unreject(self) -> None:
        """The stars of the others stay."""

        def work() -> Edit:
            rejected = [
                p.id for p in self._library.photos.get(photos) if p.facts.rating == REJECTED
            ]
            return self._library.tile_details.rate(rejected, 0)

        if photos := self._table().selected():
            self._session.edit(self.tr("Take the Rejection Back"), work)
            self._go_on_if_wanted()

    def toggle_label(self, label: str | None) -> None:
        """It comes off if all the photos have it."""

        def work() -> Edit:
            have_it = all(one.facts.label == label for one in self._library.photos.get(photos))
            return self._library.tile_details.set(photos, {"label": None if have_it else label})

        if photos := self._table().selected():
            self._session.edit(self.tr("Change Label"), work)
            self._go_on_if_wanted()

    def _go_on_if_wanted(self) -> None:
        if self.advances:
            self._table().go_on(rejected=False)
