"""The panel beside the grid: the selected photos' keywords and suggestions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from engine.common import keywords
from engine.common.edits import Edit
from engine.common.records import Photo, Selection, Tag
from engine.common.suggestions import Suggestion
from gui.background import ModelWork
from gui.session import Session
from gui.tiles import Tiles
from gui.widgets.chips import Chip, ChipArea
from gui.widgets.common import Line, button, column, heading, label, row, small_button
from gui.widgets.completion import KeywordBox
from gui.widgets.pictures import Preview
from gui.widgets.suggestion_list import SuggestionList

_MOST_SUGGESTED_FOR = 500
_MOST_CHIPS = 150
_MOST_RECENT = 8
_NOTHING = Selection(0, {}, {}, set())


class Panel(QWidget):
    photo_loaded = Signal(object)
    entry_finished = Signal()

    def __init__(self, session: Session, tiles: Tiles, model: ModelWork) -> None:
        super().__init__()
        self._session, self._library, self._model = session, session.library, model
        self._tiles = tiles
        self.photos: list[int] = []
        self.photo: Photo | None = None
        self.selection = _NOTHING
        self.recent: list[str] = []
        self._current: int | None = None
        self._found: dict[int, list[Suggestion]] | None = None

        self.preview, self._name, self._facts = Preview(session, tiles), Line(), Line(quiet=True)
        self.chips = ChipArea(3, self.tr("Keywords"))
        self._recent = ChipArea(1, self.tr("Recent keywords"))
        self.entry = KeywordBox()
        self.entry.setPlaceholderText(self.tr("Add keywords, separated by commas"))
        self.entry.setAccessibleName(self.tr("Add keywords"))
        # After the completer has put its choice in the box.
        self.entry.returnPressed.connect(self._add_typed, Qt.ConnectionType.QueuedConnection)
        self.suggestions, self.note = SuggestionList(), label(quiet=True)
        self.get_model = button(self.tr("Download the Model"), model.download)
        self.accept_all_button = small_button(
            self.tr("Accept all"), self.tr("Accept all"), self.accept_all
        )
        why = self.suggestions.why_asked.emit
        self._why = small_button(self.tr("Why?"), self.tr("What these come from"), why)
        self._lay_out()

        self.suggestions.accepted.connect(lambda keyword: self.add([keyword]))
        self.suggestions.rejected.connect(self._reject)
        self.suggestions.blocked.connect(self._block)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)
        session.settings_changed.connect(self.suggestions.reset)
        for signal in (
            *(session.photos_changed, session.keywords_changed, session.tags_changed),
            *(session.settings_changed, session.model_changed, model.state_changed),
        ):
            signal.connect(self._soon.start)
        self._show()

    def _lay_out(self) -> None:
        lower = QWidget()
        column(self.note, self.get_model, self.suggestions, on=lower).setContentsMargins(0, 0, 0, 0)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(lower)
        layout = column(
            *(self.preview, self._name, self._facts, heading(self.tr("KEYWORDS")), self.chips),
            *(self.entry, self._recent),
            row(heading(self.tr("SUGGESTED")), None, self._why, self.accept_all_button),
            scroll,
            on=self,
        )
        layout.setSpacing(4)
        layout.setStretchFactor(self.preview, 4)
        layout.setStretchFactor(scroll, 5)
        self.setMinimumWidth(270)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.setMaximumHeight(self.width())
        self.chips.fit_into(self.height() // 6)

    def select(self, photos: list[int], current: int | None) -> None:
        current = current if current in photos else next(iter(photos), None)
        if photos != self.photos:
            self.photos, self._found, self.selection = photos, None, _NOTHING
            self.suggestions.reset()
            self.chips.set_chips([])
            # What the tiles show already, so that the next key press finds it.
            if photos and all(photo in self._tiles.suggestions for photo in photos):
                self._found = {photo: self._tiles.suggestions[photo] for photo in photos}
                self.suggestions.update_rows(self._found, replace(_NOTHING, size=len(photos)))
        self._current = current
        self._soon.start()

    def add(self, words: Sequence[str]) -> None:
        self._session.tag(self.photos, self.tr("Add Keyword"), add=words)

    def decide(self, number: int, accept: bool) -> None:
        """As a click on that suggestion's button would."""
        if number <= len(self.suggestions.rows):
            chosen = self.suggestions.rows[number - 1]
            (chosen.yes if accept else chosen.no).click()

    def accept_all(self) -> None:
        """Each photo gets its own suggestions, as far as they are shown."""
        shown = {one.keyword for one in self.suggestions.rows if one.open}
        chosen = {
            photo: [one.keyword for one in some if one.keyword in shown]
            for photo, some in (self._found or {}).items()
        }
        library = self._library
        if any(chosen.values()):
            self._session.edit(
                self.tr("Accept Suggestions"),
                lambda: library.tags.add_each(
                    {f: chosen[p] for p in chosen for f in library.photos.files_of([p])}
                ),
            )

    def set_recent(self, words: Sequence[str]) -> None:
        self.recent = keywords.distinct(words)[:_MOST_RECENT]
        name = self.tr("Add {}")
        self._recent.set_chips([
            small_button(f"+ {keywords.leaf(k)[:24]}", name.format(k), partial(self.add, [k]))
            for k in self.recent
        ])  # fmt: skip

    def _add_typed(self) -> None:
        typed, photos, library = keywords.split_typed(self.entry.text()), self.photos, self._library
        self.entry.clear()
        self.entry.hide_choices()
        self.entry_finished.emit()
        words: list[str] = []

        def work() -> Edit:
            words.extend(map(library.keywords.resolve, typed))
            return library.tags.edit(library.photos.files_of(photos), add=words)

        if typed and photos:
            self._session.edit(
                self.tr("Add Keyword"), work, lambda _: self.set_recent(words + self.recent)
            )

    def _reject(self, keyword: str) -> None:
        self._session.tag(self.photos, self.tr("Reject Keyword"), reject=[keyword])

    def _remove(self, keyword: str) -> None:
        self._clear(self.tr("Remove Keyword"), keyword, Tag.CONFIRMED, Tag.AUTOMATIC)

    def _take_back(self, keyword: str) -> None:
        self._clear(self.tr("Take Back Rejection"), keyword, Tag.REJECTED)

    def _clear(self, title: str, keyword: str, *states: Tag) -> None:
        photos, library = self.photos, self._library
        self._session.edit(
            title, lambda: library.tags.clear(library.photos.files_of(photos), keyword, states)
        )

    def _block(self, keyword: str) -> None:
        work = partial(self._library.keywords.set_never_suggest, keyword, True)
        self._session.edit(self.tr("Never Suggest"), work)

    def _load(self) -> None:
        photos, current, library = self.photos, self._current, self._library
        self._session.reads.submit(
            lambda: (
                library.photos.tiles([current] if current else []),
                library.photos.selection(photos),
            ),
            partial(self._take_selection, photos),
            key="panel",
        )
        self._session.suggestions.submit(
            lambda: library.model.suggest_now(photos if len(photos) <= _MOST_SUGGESTED_FOR else []),
            partial(self._take_suggestions, photos),
            key="panel",
            interrupt=False,
        )

    def _take_selection(self, photos: list[int], loaded: tuple[list[Photo], Selection]) -> None:
        if photos is self.photos:
            photo = next(iter(loaded[0]), None)
            changed = (photo, loaded[1]) != (self.photo, self.selection)
            self.photo, self.selection = photo, loaded[1]
            if changed:
                self.chips.set_chips(self._chips()[:_MOST_CHIPS])
            self._show()
            self.photo_loaded.emit(self.photo)

    def _take_suggestions(self, photos: list[int], found: dict[int, list[Suggestion]]) -> None:
        if photos is self.photos:
            self._found = found
            self._show()

    def _show(self) -> None:
        photo, size = self.photo, len(self.photos)
        self.preview.show_photo(photo)
        name = " + ".join(path.name for path in (photo.path, *photo.partners)) if photo else ""
        self._name.setText(self.tr("{:,} photos selected").format(size) if size > 1 else name)
        self._facts.setText(_facts_line(photo) if photo and size == 1 else "")
        if self.selection.size and self._found is not None:
            self.suggestions.update_rows(self._found, self.selection)
        self.note.setText(self._note())
        self.note.setVisible(bool(self.note.text()))
        self.get_model.setVisible(self._model.missing and not self._session.analysis.busy)
        for control in (self.entry, self._recent):
            control.setEnabled(size > 0)
        self.accept_all_button.setEnabled(any(one.open for one in self.suggestions.rows))
        self._why.setEnabled(size == 1 and bool(self._found))

    def _note(self) -> str:
        photo = self.photo if len(self.photos) == 1 else None
        if photo and (trouble := photo.error or photo.sidecar_error or photo.export_error):
            return trouble[0].upper() + trouble[1:]
        if self._found:
            return (
                "" if self.suggestions.rows else self.tr("Nothing that Tagloom is sure enough of.")
            )
        if self._model.error:
            return self._model.error
        if self._model.missing and not self._session.analysis.busy:
            return self.tr(
                "Suggestions need a model, which is one download. All else works without it."
            )
        if not self.photos:
            return self.tr("Select a photo to see its keywords and suggestions.")
        if len(self.photos) > _MOST_SUGGESTED_FOR:
            return self.tr("For this many photos, use Keywords › Accept in Bulk.")
        if photo and photo.offline:
            return self.tr("This photo is offline.")
        return "" if self._found is None else self.tr("Not analysed yet. Selected photos go first.")

    def _chips(self) -> list[QWidget]:
        selection, chips = self.selection, list[QWidget]()

        def share(count: int) -> str:
            return self.tr("{} of {}").format(count, selection.size) if selection.size > 1 else ""

        for word, count in selection.applied.items():
            automatic = word in selection.automatic
            actions = [("✕", self.tr("Remove {}").format(word), partial(self._remove, word))]
            if automatic or count < selection.size:
                actions.insert(
                    0, ("✓", self.tr("Confirm {} for all").format(word), partial(self.add, [word]))
                )
            note = f"{self.tr('auto') if automatic else ''} {share(count)}".strip()
            chips.append(Chip(word, note, list(actions), outlined=automatic))
        for word in self.photo.removed_elsewhere if self.photo and selection.size == 1 else ():
            restore = ("↺", self.tr("Restore {}").format(word), partial(self.add, [word]))
            chips.append(Chip(word, self.tr("removed elsewhere"), [restore], outlined=True))
        for word, count in selection.rejected.items():
            back = (
                "↺",
                self.tr("Take back the rejection of {}").format(word),
                partial(self._take_back, word),
            )
            chips.append(Chip(word, share(count), [back], outlined=True, struck=True))
        return chips


def _facts_line(photo: Photo) -> str:
    facts = photo.facts
    parts = (
        facts.taken and facts.taken[:16].replace("T", " "),
        "★" * (facts.rating or 0),
        facts.label,
        facts.camera,
        photo.width and f"{photo.width} × {photo.height}",
        ", ".join(facts.people),
        facts.caption,
    )
    return " · ".join(part for part in parts if part)
