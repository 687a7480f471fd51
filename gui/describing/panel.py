"""The panel that describes the selection, be it one photo or thousands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.records.coordinates import typed_position
from engine.records.dates import clock_of, has_time
from engine.records.details import TEXT_FIELDS, Common, Description, in_words
from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.describing.field import Field
from gui.describing.labels import LabelRow
from gui.describing.template import TemplateDialog
from gui.look.controls import Line, button, flat_button, heading, set_surface
from gui.look.layouts import column, row
from gui.look.text import scaled
from gui.tagging.facts import with_place_translated

_MARGIN = 12
_LINES = {"caption": 4, "alt_text": 2}
_UNKNOWN = Common(Description(), frozenset())


class DescribePanel(QWidget):
    finished = Signal()  # typing
    shift_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._details = session, session.library.tile_details
        self._photos: list[int] = []
        self.subject, self.place = Line(), Line(tone="quiet")
        self.subject.setFont(scaled(self.font(), 1.05, bold=True))
        self.fields = {name: self._text_field(name) for name in TEXT_FIELDS}
        self.labels = LabelRow()
        self.date = Field(self.tr("Date"), self.tr("2019-07-14 10:30, or a year alone"))
        self.position = Field(self.tr("Position"), self.tr("Latitude, longitude"))
        self.template_button = button(self.tr("Apply Template"), self.apply_template)
        self._lay_out()

        self.labels.chosen.connect(lambda label: self._set("label", self._photos, label))
        self.date.edited.connect(self._set_date)
        self.position.edited.connect(self._set_position)
        for field in self._all_fields():
            field.box.finished.connect(self.finished)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)
        for signal in (session.photos_changed, session.failed):  # which drops what was refused
            signal.connect(lambda *_: self._soon.start())
        self.select([])

    def _text_field(self, name: str) -> Field:
        words = {
            "title": (self.tr("Title"), ""),
            "caption": (self.tr("Caption"), self.tr("Shift+Enter starts a new line")),
            "alt_text": (self.tr("Alt text"), self.tr("For those who cannot see the picture")),
            "creator": (self.tr("Creator"), ""),
            "copyright": (self.tr("Copyright"), ""),
        }
        title, hint = words.get(name, (in_words(name), ""))
        field = Field(title, hint, _LINES.get(name, 1), paragraphs=TEXT_FIELDS[name].paragraphs)
        field.edited.connect(partial(self._set, name))
        return field

    def _lay_out(self) -> None:
        def link(text: str, name: str, clicked: Callable[[], object]) -> QWidget:
            return flat_button(text, name, clicked, tone="accent")

        set_surface(self, "chrome")
        self.date.add_link(
            link(self.tr("Shift…"), self.tr("Shift the dates"), self.shift_asked.emit)
        )
        editing = link(self.tr("Edit…"), self.tr("Edit the template"), self.edit_template)
        column(
            self.subject,
            *self.fields.values(),
            row(self.template_button, editing, None),
            column(heading(self.tr("Label")), self.labels, gap=2),
            *(self.date, column(self.position, self.place, gap=2), None),
            on=self,
            margin=_MARGIN,
            gap=6,
        )

    def select(self, photos: list[int]) -> None:
        """The boxes are theirs at once, so that fast typing cannot go to the photos before."""
        if photos != self._photos or not photos:
            self._photos = photos
            self._show(_UNKNOWN)
            self.subject.setText(self.tr("%Ln photo(s) selected", "", len(photos)))
            self.place.setText("")
            self.setEnabled(bool(photos))
            self._soon.start()

    def apply_template(self) -> None:
        settings, photos = self._session.settings, self._photos
        apply = partial(self._edit, self.tr("Apply Template"), self._details.apply_template, photos)
        if not photos:
            return
        if settings.template_creator or settings.template_copyright:
            apply()
        else:
            self.edit_template().accepted.connect(apply)

    def edit_template(self) -> TemplateDialog:
        creator, rights = (self.fields[name].box.toPlainText() for name in ("creator", "copyright"))
        dialog = TemplateDialog(self.window(), self._session, creator, rights)
        dialog.open()
        return dialog

    def _all_fields(self) -> list[Field]:
        return [*self.fields.values(), self.date, self.position]

    def _edit(self, title: str, work: Callable[..., Edit], *arguments: object) -> None:
        self._session.edit(title, partial(work, *arguments))

    def _set(self, name: str, photos: list[int], text: str) -> None:
        self._edit(self.tr("Describe"), self._details.set, photos, {name: text})

    def _set_date(self, photos: list[int], text: str) -> None:
        self._edit(self.tr("Set Date"), self._details.set_date, photos, text)

    def _set_position(self, photos: list[int], text: str) -> None:
        def work() -> Edit:
            position = typed_position(text) if text else None
            return self._details.set_positions(dict.fromkeys(photos, position))

        self._edit(self.tr("Set Position"), work)

    def _load(self) -> None:
        photos, library = self._photos, self._session.library

        def read() -> tuple[Common, Photo | None]:
            first = next(iter(library.photos.get(photos[:1])), None)
            return self._details.common(photos), first and with_place_translated(library, first)

        if photos and self.isVisible():
            self._session.submit(Work.READ, read, partial(self._take, photos), key="describe")

    def _take(self, photos: list[int], loaded: tuple[Common, Photo | None]) -> None:
        common, first = loaded
        if photos is self._photos and first:
            self._show(common, first.facts.taken)
            agree = common.differing.isdisjoint({"gps", "location"})
            self.place.setText(str((agree and first.facts.place) or ""))
            if len(photos) == 1:
                self.subject.setText(first.path.name)

    def _show(self, common: Common, taken: str | None = None) -> None:
        values, differing = common
        date = values.date or ""
        texts = {
            **{name: getattr(values, name) or "" for name in self.fields},
            "date": clock_of(taken or date).replace("T", " ") if has_time(date) else date,
            "gps": ", ".join(
                f"{degrees:.6f}".rstrip("0").rstrip(".") for degrees in values.gps or ()
            ),
        }
        for (name, text), field in zip(texts.items(), self._all_fields(), strict=True):
            field.show_value(self._photos, text, differs=name in differing)
        self.labels.show_label(values.label, differs="label" in differing)

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def hideEvent(self, event: QHideEvent) -> None:
        for field in self._all_fields():
            field.box.save()
