"""Notices changes to a library, whichever process made them."""

import threading
from collections.abc import Callable
from contextlib import suppress

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError
from engine.records.events import Changed, Subject

_POLL_SECONDS = 0.4
# The listeners read everything again after a change, which starves a long scan or export. So the
# pause doubles while the changes go on.
_LONGEST_PAUSE_SECONDS = 3.2


class Watcher:
    def __init__(
        self, catalog: Catalog, changed: Callable[[Changed], None], analysed: Callable[[], None]
    ) -> None:
        """The callbacks are called on any thread."""
        self._catalog, self._changed, self._analysed = catalog, changed, analysed
        self._looking, self._closed = threading.Lock(), threading.Event()
        self._revisions, self._results = catalog.revisions(), catalog.results_revision()
        self._thread = threading.Thread(None, self._poll, "tagloom-watch", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def look(self) -> None:
        with self._looking:
            before, now = self._revisions._asdict(), self._catalog.revisions()
            subjects = [name for name, count in now._asdict().items() if count != before[name]]
            if subjects:
                changed = frozenset(Subject[name.upper()] for name in subjects)
                self._changed(Changed(changed, self._catalog.settings()))
                self._revisions = now
            if (results := self._catalog.results_revision()) != self._results:
                self._results = results
                self._analysed()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _poll(self) -> None:
        pause = _POLL_SECONDS
        while not self._closed.wait(pause):
            seen = self._revisions
            with suppress(TagloomError):  # whatever the user does next will report it
                self.look()
            longer = min(2 * pause, _LONGEST_PAUSE_SECONDS)
            pause = _POLL_SECONDS if self._revisions == seen else longer
