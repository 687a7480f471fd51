"""The window's part of scale.py: what a user waits for, with all its background work going on."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.scale import QUERIES, memory
from benchmarks.scale_pages import opening_pages
from benchmarks.waiting import Figures, pause, rest, until
from engine.library import Library
from engine.records.events import Work
from gui.app import application
from gui.base.entries import PHOTOS, Entry, Role
from gui.main_window import MainWindow
from gui.search.finder import Question

_FRAME = 1 / 60
_FRAMES, _PIXELS_A_FRAME = 400, 30
_ACCEPTS, _JUMPS = 5, 9
_WITH_THUMBNAILS = 8000  # the jumps stay among the photos that large_library.py gives one
_IDLE_SECONDS = 5


def shows_thumbnails(window: MainWindow) -> bool:
    grid, tiles = window.grid, window.tiles
    seen = [grid.photos[tile] for tile in grid.tiles_in(grid.viewport().rect())]
    return bool(seen) and all(tiles.thumbnail(one) or one in tiles.failures for one in seen)


def frames(step: Callable[[], object]) -> list[float]:
    """Each lasts from when it is due until it is painted and all events are handled."""
    lasted, due = [], time.perf_counter()
    for _ in range(_FRAMES):
        step()
        QApplication.processEvents()
        lasted.append(1000 * (time.perf_counter() - due))
        due = max(due + _FRAME, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
    return lasted


def scrolling(window: MainWindow, name: str) -> Figures:
    bar = window.grid.verticalScrollBar()
    lasted = frames(lambda: bar.setValue(bar.value() + _PIXELS_A_FRAME))
    yield f"{name}: 95th percentile of frames, ms", float(np.percentile(lasted, 95))
    yield f"{name}: longest frame, ms", max(lasted)


def moving_about(window: MainWindow) -> Figures:
    grid, scrubber = window.grid, window.pages.photos.scrubber
    yield "Baseline: paint a still timeline, ms", float(np.median(frames(grid.viewport().update)))
    yield from scrolling(window, "Scrolling")

    def jump(y: int) -> tuple[float, float]:
        rest(window)
        left, point = Qt.MouseButton.LeftButton, QPoint(5, y)
        painted = until(lambda: True, lambda: QTest.mouseClick(scrubber, left, pos=point))
        return painted, painted + until(lambda: shows_thumbnails(window))

    def resize(steps: int) -> float:
        rest(window)
        return until(lambda: True, lambda: window.toolbar.resize_tiles(steps))

    reach = min(0.9, _WITH_THUMBNAILS / len(grid.photos)) * scrubber.height()
    heights = scrubber.y_of_year(grid.timeline.years[0][0]) + np.linspace(reach, reach / 4, _JUMPS)
    painted, filled = np.median([jump(round(y)) for y in heights], axis=0)
    yield "Jump on the scrubber, ms", float(painted)
    yield "Jump on the scrubber, with every thumbnail, ms", float(filled)
    yield "Change of tile size, the slowest of six, ms", max(map(resize, (1, -1, -1, -1, 1, 1)))


def idling(window: MainWindow) -> Figures:
    rest(window)
    before = time.process_time()
    pause(_IDLE_SECONDS)
    yield "Idle window, % of a core", 100 * (time.process_time() - before) / _IDLE_SECONDS


def searching(window: MainWindow) -> Figures:
    page = window.pages.photos
    for query in QUERIES:
        rest(window)
        page.ask(Question(text=query))
        yield f"Query `{query}` in the window, ms", until(lambda: not page.finder.is_waiting)
    page.ask(Question())
    window.go_to(PHOTOS)
    rest(window)


def accepting(window: MainWindow) -> Figures:
    untagged = set(window.session.library.photos.in_state("untagged"))
    photos = [photo for photo in window.grid.photos[:100] if photo in untagged][:_ACCEPTS]
    times = [accept_once(window, photo) for photo in photos]
    names = ("visible suggestions", "every count")
    for name, median in zip(names, np.median(times, axis=0), strict=True):
        yield f"Accept to {name}, ms", float(median)


def accept_once(window: MainWindow, photo: int) -> tuple[float, float]:
    window.grid.go_to(photo)
    rest(window)
    session, panel, tiles, tree = window.session, window.panel, window.tiles, window.sidebar.tree
    own = {entry.value: entry for entry in tree.lines if entry.role is Role.KEYWORD}
    suggested = (row.keyword for row in panel.suggestions.rows if row.keyword in own)
    entry: Entry = own[next(suggested, list(own)[-1])]
    shown, count, counts = tiles.suggestions, tree.lines[entry].count, session.suggested_counts
    visible = until(
        lambda: tiles.suggestions is not shown and entry.value in panel.selection.applied,
        after=lambda: panel.add([entry.value]),
    )
    counted = until(lambda: tree.lines[entry].count != count and tree.suggested is not counts)
    session.undo_stack.undo()
    return visible, visible + counted


def tagging_many(window: MainWindow) -> Figures:
    grid, panel, undo = window.grid, window.panel, window.session.undo_stack.undo
    grid.select(grid.photos[:10_000], grid.photos[0])
    rest(window)
    tagged = until(lambda: "many" in panel.selection.applied, lambda: panel.add(["many"]))
    yield "Tag 10,000 selected photos, ms", tagged
    rest(window)
    yield "Undo that, ms", until(lambda: "many" not in panel.selection.applied, undo)
    grid.go_to(grid.photos[0])
    rest(window)


def while_indexing(window: MainWindow) -> Figures:
    from benchmarks.indexing import make_photos  # late, or it would count towards the start

    session, page, analysed = window.session, window.pages.photos, []
    session.progressed.connect(lambda work, step: work is Work.ANALYSIS and analysed.append(step))
    with tempfile.TemporaryDirectory() as folder:
        make_photos(Path(folder), 150)
        window.folders.watch.add([Path(folder)])
        until(lambda: analysed and analysed[-1].done > 4)
        yield from scrolling(window, "Scrolling while indexing")
        page.ask(Question(text='"a dog catching a frisbee"'))
        until(lambda: not page.finder.is_waiting)
        yield from memory("with both encoders")
        window.close()
        session.library.files.remove_folder(folder)


def measure(home: Path, started: float) -> Figures:
    app = application()
    (home / "library" / "window.ini").write_text("[General]\ndownload_offered=true\n")
    with Library(home / "library") as library:
        window = MainWindow(library)
        try:
            window.show()
            until(lambda: shows_thumbnails(window))
            yield "Start to a usable grid, ms", 1000 * (time.time() - started)
            until(lambda: window.tiles.suggestions)
            yield "Start to the first suggestions, ms", 1000 * (time.time() - started)
            rest(window)
            for part in (moving_about, opening_pages, searching, accepting, idling):
                yield from part(window)
            yield from memory("without an encoder")
            yield from tagging_many(window)
            yield from while_indexing(window)
        finally:
            window.close()
            app.quit()
