"""Remake the guide's pictures in docs/pictures, with the real window and the real model."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from benchmarks.sample_photos import PICTURES, WALK_KEYWORDS, sample_window
from benchmarks.waiting import rest
from engine.records.sharing import Keep
from gui.main_window import MainWindow

_WINDOW, _DIALOG = (1200, 840), (760, 520)
_LOW_WINDOW = (1000, 560)
_JPEG_QUALITY = 82


def _save(window: MainWindow, part: QWidget, name: str) -> None:
    rest(window)
    part.grab().save(str(PICTURES / f"{name}.jpg"), quality=_JPEG_QUALITY)


def _opened(window: MainWindow, command: Callable[[], object]) -> QDialog:
    command()
    rest(window)
    dialog = next(one for one in window.findChildren(QDialog) if one.isVisible())
    dialog.resize(*_DIALOG)
    return dialog


def _select(window: MainWindow, photo: int) -> None:
    window.grid.go_to(photo)
    rest(window)


def _tag(window: MainWindow, photos: dict[str, int]) -> None:
    for name in ("lighthouse", "tower"):
        _select(window, photos[name])
        window.panel.entry.setText(", ".join(WALK_KEYWORDS))
        window.panel.entry.returnPressed.emit()
        rest(window)
    _select(window, photos["pier"])
    _save(window, window, "window")
    _save(window, why := _opened(window, window.panel.show_why), "why")
    why.close()
    _save(window, run := _opened(window, window.panel.run.show_run), "run")
    run.confirm.click()
    rest(window)


def _cull(window: MainWindow, photos: dict[str, int]) -> None:
    window.resize(*_LOW_WINDOW)
    _select(window, photos["lighthouse"])
    window.culling.rate(4)
    window.navigation.toggle_comparing()
    _save(window, window, "compare")
    window.navigation.show_grid()


def _hand_on(window: MainWindow, photos: dict[str, int]) -> None:
    _select(window, photos["pier"])
    share = _opened(window, window.share)
    share.to.setText("/home/jo/Shared photos")
    share.keep[Keep.WORDS].setChecked(True)
    _save(window, share, "share")
    share.close()
    _save(window, export := _opened(window, window.export), "export")
    export.close()


def _find(window: MainWindow, _: dict[str, int]) -> None:
    window.menus.panel.setChecked(False)
    window.navigation.search("sea France 2024 without lighthouse")
    _save(window, window, "search")


def main() -> None:
    with sample_window(*_WINDOW) as (window, photos):
        for job in (_tag, _cull, _hand_on, _find):
            job(window, photos)


if __name__ == "__main__":
    main()
