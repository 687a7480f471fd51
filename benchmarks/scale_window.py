"""The window's part of scale.py: what a user waits for, with all its background work going on."""

import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from benchmarks.scale import QUERIES, milliseconds, peak_megabytes
from engine.library import Library
from gui.main_window import MainWindow
from gui.widgets.sidebar_lines import Entry, Kind

_FRAME = 1 / 60
_FRAMES, _PIXELS_A_FRAME = 600, 30
_ACCEPTS = 5

Figures = Iterator[tuple[str, float]]


def until(condition: Callable[[], object]) -> float:
    """The milliseconds that it took."""
    start = time.perf_counter()
    while not condition():
        QApplication.processEvents()
        time.sleep(0.003)
    return 1000 * (time.perf_counter() - start)


def rest(window) -> None:
    for _ in range(5):
        end = time.perf_counter() + 0.2
        until(lambda end=end: time.perf_counter() > end and not window.session.busy)


def scrolling(window, name: str) -> Figures:
    """A frame lasts from when it is due until it is painted and all events are handled."""
    bar, frames, due = window.grid.verticalScrollBar(), [], time.perf_counter()
    for _ in range(_FRAMES):
        bar.setValue(bar.value() + _PIXELS_A_FRAME)
        QApplication.processEvents()
        frames.append(time.perf_counter() - due)
        due = max(due + _FRAME, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
    yield f"{name}: 95th percentile of frames, ms", 1000 * float(np.percentile(frames, 95))
    yield f"{name}: longest frame, ms", 1000 * max(frames)


def accepting(window) -> Figures:
    times = [accept_once(window, photo) for photo in range(1, 5 * _ACCEPTS, 5)]
    names = ("visible suggestions", "its confirmed count", "its suggested count", "every count")
    for name, median in zip(names, np.median(times, axis=0), strict=True):
        yield f"Accept to {name}, ms", float(median)


def accept_once(window, photo: int) -> list[float]:
    window.grid.go_to(photo)
    rest(window)
    keyword = next(row.keyword for row in window.panel.suggestions.rows if row.open)
    if Entry(Kind.KEYWORD, keyword) not in window.sidebar.items:
        keyword = "person"
    item, seen = window.sidebar.items[Entry(Kind.KEYWORD, keyword)], {}
    before, shown = [item.text(column) for column in (1, 2)], window.tiles.suggestions
    signs = (
        lambda: window.tiles.suggestions is not shown and window.panel.selection.applied,
        lambda: item.text(1) != before[0],
        lambda: keyword in counted,
        lambda: len(seen) == 3 and not window.session.learning.busy,
    )
    counted: dict[str, int] = {}
    connection = window.model.counted.connect(lambda counts: counted.update(counts))
    start = time.perf_counter()
    window.panel.add([keyword])

    def all_seen() -> bool:
        for number, sign in enumerate(signs):
            if number not in seen and sign():
                seen[number] = 1000 * (time.perf_counter() - start)
        return len(seen) == len(signs)

    until(all_seen)
    window.model.disconnect(connection)
    window.session.undo_stack.undo()
    return [seen[number] for number in range(len(signs))]


def tagging_many(window) -> Figures:
    grid, panel = window.grid, window.panel
    grid.select(set(grid.photos[:10_000]), grid.photos[0])
    rest(window)
    panel.add(["many"])
    yield "Tag 10,000 selected photos, ms", until(lambda: "many" in panel.selection.applied)
    rest(window)
    window.session.undo_stack.undo()
    yield "Undo that, ms", until(lambda: "many" not in panel.selection.applied)
    grid.go_to(grid.photos[0])
    rest(window)


def while_indexing(window) -> Figures:
    from benchmarks.indexing import make_photos  # late, or it would count towards the start

    library = window.session.library
    with tempfile.TemporaryDirectory() as folder:
        make_photos(Path(folder), 150)
        before = library.count_analysed()
        window.watch.add([Path(folder)])
        until(lambda: library.count_analysed() > before + 4)
        yield from scrolling(window, "Scrolling while indexing")
        window.toolbar.search.setText('"a dog catching a frisbee"')
        until(lambda: "frisbee" in window.browser.results.understood)
        yield "Memory with both encoders, MB", peak_megabytes()
        window.close()
        library.files.remove_folder(folder)


def measure(home: Path, started: float) -> Figures:
    app = QApplication([])
    (home / "library" / "window.ini").unlink(missing_ok=True)
    with Library(home / "library") as library:
        window = MainWindow(library)
        try:
            window.show()
            tiles = window.tiles
            until(lambda: tiles.visible and all(map(tiles.thumbnail, tiles.visible)))
            yield "Start to a usable grid, ms", 1000 * (time.time() - started)
            until(lambda: tiles.suggestions)
            yield "Start to the first suggestions, ms", 1000 * (time.time() - started)
            rest(window)
            yield from scrolling(window, "Scrolling")
            for query in QUERIES:
                search = partial(library.search.find, query)
                yield f"Query `{query}` the first time in the window, ms", milliseconds(search)
            yield from accepting(window)
            yield "Memory without an encoder, MB", peak_megabytes()
            yield from tagging_many(window)
            yield from while_indexing(window)
        finally:
            window.close()
            app.quit()
