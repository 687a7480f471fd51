"""Remake the README's animation, with the real window and the real model."""

import numpy as np
from PIL import Image, ImageQt
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QDialog

from benchmarks.sample_photos import PICTURES, WALK_KEYWORDS, sample_window
from benchmarks.waiting import rest
from gui.main_window import MainWindow

_WIDTH, _HEIGHT, _CAPTION_HEIGHT, _CAPTION_PIXELS = 1000, 760, 48, 21
_DIALOG = QRect(130, 120, 740, 530)
_COLOURS = 255  # and one for what stays as it was
_VEIL = QColor(0, 0, 0, 130)
_LETTERS_A_FRAME, _TYPING_SECONDS = 4, 0.12


class _Film:
    def __init__(self, window: MainWindow) -> None:
        self._window, self._frames, self._seconds = window, [], []

    def dialog(self) -> QDialog | None:
        return next((one for one in self._window.findChildren(QDialog) if one.isVisible()), None)

    def shoot(self, caption: str, seconds: float) -> None:
        rest(self._window)
        frame = QImage(_WIDTH, _CAPTION_HEIGHT + _HEIGHT, QImage.Format.Format_RGB32)
        frame.fill(Qt.GlobalColor.white)
        with QPainter(frame) as painter:
            font = self._window.font()
            font.setPixelSize(_CAPTION_PIXELS)
            painter.setFont(font)
            painter.drawText(0, 0, _WIDTH, _CAPTION_HEIGHT, Qt.AlignmentFlag.AlignCenter, caption)
            painter.translate(0, _CAPTION_HEIGHT)
            painter.drawPixmap(QPoint(), self._window.grab())
            if dialog := self.dialog():
                dialog.resize(_DIALOG.size())
                rest(self._window)
                painter.fillRect(self._window.rect(), _VEIL)
                painter.drawPixmap(_DIALOG.topLeft(), dialog.grab())
        self._frames.append(ImageQt.fromqimage(frame).convert("RGB"))
        self._seconds.append(seconds)

    def save(self) -> None:
        """With one palette for all frames, so that the file holds only what changes."""
        strip = Image.fromarray(np.vstack(self._frames)).quantize(_COLOURS)
        width, height = self._frames[0].size
        first, *others = (
            strip.crop((0, top, width, top + height)) for top in range(0, strip.height, height)
        )
        first.save(
            PICTURES / "tagging.gif",
            save_all=True,
            append_images=others,
            duration=[round(1000 * seconds) for seconds in self._seconds],
            loop=0,
        )


def _play(window: MainWindow, photos: dict[str, int], film: _Film) -> None:
    caption, typed = "Tag one photo, in your own words.", ", ".join(WALK_KEYWORDS)
    window.grid.go_to(photos["lighthouse"])
    film.shoot(caption, 1.5)
    window.start_keyword()
    for end in range(_LETTERS_A_FRAME, len(typed) + _LETTERS_A_FRAME, _LETTERS_A_FRAME):
        window.panel.entry.setText(typed[:end])
        film.shoot(caption, _TYPING_SECONDS)
    window.panel.entry.returnPressed.emit()
    film.shoot(caption, 1.2)
    window.grid.go_to(photos["pier"])
    film.shoot("Tagloom suggests them for the rest of the walk.", 3.5)
    window.panel.run.show_run()
    film.shoot("One click tags the whole run.", 2.5)
    film.dialog().confirm.click()
    rest(window)
    window.grid.go_to(photos["cat"])
    film.shoot("Other photos get what you would choose for them.", 3.5)
    window.panel.show_why()
    film.shoot("It tells you why.", 3)
    film.dialog().close()


def main() -> None:
    with sample_window(_WIDTH, _HEIGHT) as (window, photos):
        window.menus.sidebar.setChecked(False)
        _play(window, photos, film := _Film(window))
    film.save()


if __name__ == "__main__":
    main()
