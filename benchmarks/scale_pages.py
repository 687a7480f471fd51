"""How long Explore, People, the map and To review take to open, as a part of scale_window.py."""

from collections.abc import Callable
from functools import partial

from benchmarks.waiting import Figures, rest, until
from gui.base.entries import EXPLORE, MAP, PEOPLE, PHOTOS, TO_REVIEW
from gui.cards.grid import CardGrid
from gui.cards.pictures import CardPictures
from gui.main_window import MainWindow
from gui.map.canvas import Canvas


def opening_pages(window: MainWindow) -> Figures:
    """Each for the first time. Explore opens with the cards that it gathered after the start."""
    pictures = CardPictures.of(window.session)
    for name, entry in (
        ("Explore", EXPLORE),
        ("People", PEOPLE),
        ("To review", TO_REVIEW),
        ("the map", MAP),
    ):
        page = window.pages.listed[entry]
        canvas, grids = page.findChild(Canvas), page.findChildren(CardGrid)
        shown = until(_has_content(canvas, grids), after=partial(window.go_to, entry))
        yield f"Open {name}, ms", shown
        rest_of_it = until(lambda: not (pictures.loading or window.session.busy))
        yield f"Open {name}, up to date and with every picture, ms", shown + rest_of_it
        rest(window)
        if canvas:
            yield "Zoom the map, ms", _zooming(canvas)
    window.go_to(PHOTOS)
    rest(window)


def _has_content(canvas: Canvas | None, grids: list[CardGrid]) -> Callable[[], object]:
    return lambda: canvas.markers if canvas else any(grid.entries for grid in grids)


def _zooming(canvas: Canvas) -> float:
    before = canvas.scene
    return until(lambda: canvas.scene is not before, after=partial(canvas.zoom, 2))
