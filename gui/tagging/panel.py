"""The panel beside the photos: the selection's preview, keywords and suggestions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from engine.records.events import Work
from engine.records.library import Photo, Selection
from engine.text import keywords
from gui.base.page import Navigator
from gui.base.session import Session
from gui.inputs.entry import KeywordBox, Words
from gui.look.controls import flat_button, heading, set_surface
from gui.look.layouts import column, row
from gui.tagging.chips import LINE_GAP, ChipArea, KeywordChips, add_button
from gui.tagging.edits import TagEdits
from gui.tagging.facts import ShortFacts, with_place_translated
from gui.tagging.less_likely import LessLikely
from gui.tagging.light import Light
from gui.tagging.note import MOST_SUGGESTED_FOR, Note
from gui.tagging.preview import Preview
from gui.tagging.run_offer import RunOffer
from gui.tagging.suggestion_list import Found, SuggestionList
from gui.tagging.suggestion_row import SuggestionRow
from gui.tagging.why import WhyDialog
from gui.tiles.model import Tiles

_MOST_RECENT = 8
_MARGIN = 12
_LOWEST_PREVIEW = 110
_HEIGHT_WITHOUT_PREVIEW = 520  # of the facts, the keywords and a few suggestions
_FEWEST_LINES = 2  # of keywords, with the recent ones
_PIXELS_A_LINE = 110  # of the panel's height, for each line that the keywords may take
_NOTHING = Selection(0, {}, {}, set())


class Panel(QWidget):
    photo_loaded = Signal(object)
    entry_finished = Signal()
    download_asked = Signal()
    rated = Signal(int)  # for the selected photos
    caption_edited = Signal(object, str)  # of this photo
    lit = Signal(object)  # a shade to stretch over the photo, or None

    def __init__(self, session: Session, navigator: Navigator, tiles: Tiles) -> None:
        super().__init__()
        self._session, self._library, self._tiles = session, session.library, tiles
        self.photo: Photo | None = None
        self.selection = _NOTHING
        self.recent: list[str] = []
        self._current: int | None = None
        self._lines = _FEWEST_LINES
        self._found: Found | None = None
        self._edits, self._light = TagEdits(session, self), Light(session, self)

        self.preview, self.facts = Preview(session), ShortFacts()
        self.chips, self.entry = KeywordChips(self._edits), KeywordBox()
        self.recent_buttons = ChipArea(self.tr("Recent keywords"))
        self.suggestions, self.note = SuggestionList(self._edits), Note(session)
        self.less_likely, self.run = LessLikely(session, self._edits), RunOffer(session, self)
        self.accept_all_button = flat_button(
            self.tr("Accept all"), self.tr("Accept all suggestions"), self.accept_all, tone="accent"
        )
        self._why = flat_button(
            self.tr("Why?"), self.tr("Why these suggestions"), self.show_why, tone="quiet"
        )
        self._lay_out()

        # Queued, so that the completer has put its choice in the box.
        self.entry.returnPressed.connect(self._add_typed, Qt.ConnectionType.QueuedConnection)
        self._edits.typed_added.connect(lambda words: self.set_recent(words + self.recent))
        self.note.download_asked.connect(self.download_asked)
        self.facts.stars.rated.connect(self.rated)
        self.facts.caption.edited.connect(self.caption_edited)
        self.facts.caption.finished.connect(self.entry_finished)
        self._light.changed.connect(self.preview.set_shade)
        self._light.changed.connect(self.lit)
        self.suggestions.pointed_at.connect(self._point_at)
        self.suggestions.review_asked.connect(navigator.review)
        self.less_likely.loaded.connect(self._fit_keywords)
        self.suggestions.why_asked.connect(self.show_why)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)
        session.settings_changed.connect(self.suggestions.reset)
        for signal in (
            *(session.photos_changed, session.keywords_changed, session.tags_changed),
            session.settings_changed,
        ):
            signal.connect(self._load_selection)  # their suggestions follow once they are learned
        for signal in (session.learned, session.analysis_changed):
            signal.connect(self._load_soon)
        self.entry.focused.connect(self._load_completions)
        self.set_recent([])
        self._show()

    def _lay_out(self) -> None:
        set_surface(self, "chrome")
        lower = QWidget()
        column(self.note, self.suggestions, None, on=lower)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(lower)
        self.recent_buttons.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        suggested = row(
            heading(self.tr("Suggested")), None, self._why, self.accept_all_button, gap=2
        )
        typed = (
            row(heading(self.tr("Keywords")), None, self.run.button),
            self.entry,
            self.recent_buttons,
            self.chips,
        )
        layout = column(
            *(self.preview, self.facts),
            column(*typed, gap=LINE_GAP),
            column(suggested, scroll, self.less_likely, gap=2),
            on=self,
            margin=_MARGIN,
            gap=10,
        )
        layout.setStretch(layout.count() - 1, 1)
        self.setMinimumWidth(270)

    @property
    def photos(self) -> list[int]:
        return self._edits.photos

    def select(self, photos: list[int], current: int | None) -> None:
        if photos != self.photos:
            self._edits.photos, self._found, self.selection = photos, None, _NOTHING
            self.suggestions.reset()
            self.chips.set_chips([])
            for part in (self.less_likely, self.run):
                part.select(photos[0] if len(photos) == 1 else None)
            # What the tiles know already, so that the next key press finds it.
            if photos and all(photo in self._tiles.suggestions for photo in photos):
                self._found = {photo: self._tiles.suggestions[photo] for photo in photos}
                self.suggestions.update_rows(self._found, replace(_NOTHING, size=len(photos)))
        self._current = current if current in photos else next(iter(photos), None)
        self._soon.start()

    def set_brief(self, brief: bool) -> None:
        """Without the preview and the facts, which the loupe shows itself."""
        self.preview.setHidden(brief)
        self.facts.setHidden(brief)

    def add(self, words: Sequence[str]) -> None:
        self._edits.add(words)

    def decide(self, number: int, accept: bool) -> None:
        """As a click on that suggestion's button would."""
        if number <= len(self.suggestions.rows):
            chosen = self.suggestions.rows[number - 1]
            (chosen.yes if accept else chosen.no).click()

    def accept_all(self) -> None:
        if any(one.open for one in self.suggestions.rows) and not self.suggestions.has_routine:
            self._session.told.emit(self.tr("Only new words were suggested, so none was accepted."))
        self.suggestions.accept_all()

    def show_why(self, keyword: str = "") -> None:
        """For the current photo, or else the first that the keyword is suggested for."""
        found = self._found or {}
        rows = [one for one in self.suggestions.rows if one.keyword == keyword]
        photo = rows[0].photos[0] if rows and self._current not in rows[0].photos else self._current

        def show(records: list[Photo]) -> None:
            for one in records:
                listed = self.suggestions.in_order(found[one.id])
                WhyDialog(self.window(), self._session, one, listed, keyword).open()

        if photo is not None and found.get(photo):
            self._session.submit(Work.READ, partial(self._library.photos.tiles, [photo]), show)

    def set_recent(self, words: Sequence[str]) -> None:
        self.recent = keywords.distinct(words)[:_MOST_RECENT]
        self.recent_buttons.set_chips(list(map(self._recent_button, self.recent)))
        self.recent_buttons.setVisible(bool(self.recent))
        self._share_out_lines()

    def _recent_button(self, word: str) -> QWidget:
        return add_button(word, self.tr("Add {}").format(word), self._edits)

    def _add_typed(self) -> None:
        self._edits.add_typed(self.entry.text())
        self.entry.clear()
        self.entry_finished.emit()

    def _point_at(self, row: SuggestionRow | None) -> None:
        self.preview.mark(row.photos if row else ())
        self._light.point_at(
            self._current if len(self.photos) == 1 else None, row.keyword if row else ""
        )

    def _load_completions(self) -> None:
        def load() -> Words:
            own = [one.path for one in self._library.keywords.all() if one.listed]
            return Words(own + self._library.suggestions.offered_words())

        self._session.submit(Work.COUNT, load, self.entry.set_words, key="words")

    def _load_soon(self) -> None:
        self._soon.start()

    def _load_selection(self) -> None:
        photos, current, library = self.photos, self._current, self._library

        def read() -> tuple[list[Photo], Selection]:
            shown = library.photos.tiles([current] if current else [])
            selection = library.photos.selection(photos)
            return [with_place_translated(library, one) for one in shown], selection

        self._session.submit(Work.READ, read, partial(self._take_selection, photos), key="panel")

    def _load(self) -> None:
        photos, library = self.photos, self._library
        self._load_selection()
        self._session.submit(
            Work.SUGGESTIONS,
            lambda: library.suggestions.so_far(photos if len(photos) <= MOST_SUGGESTED_FOR else []),
            partial(self._take_suggestions, photos),
            key="panel",
            interrupt=False,
        )
        self.less_likely.load()
        self.run.load()

    def _take_selection(self, photos: list[int], loaded: tuple[list[Photo], Selection]) -> None:
        if photos is self.photos:
            photo, selection = next(iter(loaded[0]), None), loaded[1]
            if (photo, selection) != (self.photo, self.selection):
                removed = photo.removed_elsewhere if photo and selection.size == 1 else []
                self.chips.show_keywords(selection, removed)
                self._fit_keywords()
            self.less_likely.mark_decided([*selection.applied, *selection.rejected])
            self.photo, self.selection = photo, selection
            self._show()
            self.photo_loaded.emit(photo)

    def _take_suggestions(self, photos: list[int], found: Found) -> None:
        if photos is self.photos:
            self._found = found
            self._show()

    def _show(self) -> None:
        size = len(self.photos)
        if size > 1:
            self.preview.show_many(self.photos)
            self.facts.show_many(size)
        else:
            self.preview.show_photo(self.photo)
            self.facts.show_photo(self.photo)
        if self.selection.size and self._found is not None:
            self.suggestions.update_rows(self._found, self.selection)
        alone = self.photo if size == 1 else None
        self.note.describe(size, alone, self._found, has_rows=bool(self.suggestions.rows))
        for control in (self.entry, self.recent_buttons):
            control.setEnabled(size > 0)
        self.accept_all_button.setEnabled(self.suggestions.has_routine)
        self._why.setEnabled(any((self._found or {}).get(self._current or 0, ())))

    def hideEvent(self, event: QHideEvent) -> None:
        self.facts.caption.save()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window, the suggestions come before the preview and the keywords."""
        widest = (self.width() - 2 * _MARGIN) * 3 // 4
        spare = (self.height() - _HEIGHT_WITHOUT_PREVIEW) // 2
        self.preview.setFixedHeight(max(_LOWEST_PREVIEW, min(widest, spare)))
        self._fit_keywords()

    def leaveEvent(self, event: QEvent) -> None:
        self._fit_keywords()

    def _fit_keywords(self) -> None:
        """They get the lines that they need, but not while that would move what is pointed at."""
        if not self.underMouse():
            needed = self.chips.lines_needed(self.width() - 2 * _MARGIN)
            most = self.height() // _PIXELS_A_LINE
            self._lines = max(_FEWEST_LINES, min(needed + bool(self.recent), most))
            self._share_out_lines()
            spare = (self.height() - _HEIGHT_WITHOUT_PREVIEW) // _PIXELS_A_LINE
            self.less_likely.fit(self.width() - 2 * _MARGIN, 1 + min(max(spare, 0), 2))

    def _share_out_lines(self) -> None:
        """The recent keywords take a line from the chips, so that no suggestion moves."""
        self.chips.set_lines(self._lines - bool(self.recent))
