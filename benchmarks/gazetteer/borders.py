"""Draw Natural Earth's countries on a grid."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.gazetteer.sources import Sources
from engine.geography.table import CELLS_PER_DEGREE

_WIDTH, _HEIGHT = 360 * CELLS_PER_DEGREE, 180 * CELLS_PER_DEGREE


def country_runs(sources: Sources, numbers: dict[str, int]) -> tuple[np.ndarray, np.ndarray]:
    """The length and the country's number of each run of cells.

    A piece of land gets the country of most of its towns, since the two sources differ on
    territories such as French Guiana.
    """
    by_iso = {country["isonumeric"]: numbers[code] for code, country in sources.countries.items()}
    pieces = sorted(_pieces(sources), key=lambda piece: -np.ptp(piece[1], axis=0).prod())
    image = Image.new("I", (_WIDTH, _HEIGHT))
    draw = ImageDraw.Draw(image)
    for number, (_, outline) in enumerate(pieces, 1):  # the largest first, so that enclaves show
        for turn in (-360, 0, 360):
            corners = (outline + np.array([180 + turn, 90])) * CELLS_PER_DEGREE
            draw.polygon(corners.ravel().tolist(), fill=number)
    grid = np.asarray(image)
    rows, columns = ((sources.positions + np.array([90, 180])) * CELLS_PER_DEGREE).astype(int).T
    votes = defaultdict(Counter)
    for piece, town in zip(grid[rows, columns % _WIDTH], sources.towns, strict=True):
        votes[piece][numbers[town.region[:2]]] += 1
    countries = [
        votes[number].most_common(1)[0][0] if number in votes else by_iso.get(iso, 0)
        for number, (iso, _) in enumerate(pieces, 1)
    ]
    cells = np.array([0, *countries], np.uint8)[grid.ravel()]
    ends = np.append(np.flatnonzero(cells[1:] != cells[:-1]) + 1, len(cells))
    return np.diff(ends, prepend=0).astype(np.int32), cells[ends - 1]


def _pieces(sources: Sources) -> Iterator[tuple[int, np.ndarray]]:
    """Each piece of land with its ISO 3166 number, as rows of longitude and latitude."""
    file = sources.folder / "node_modules/world-atlas/countries-10m.json"
    topology = json.loads(file.read_bytes())
    scale, origin = (np.array(topology["transform"][name]) for name in ("scale", "translate"))
    arcs = [np.cumsum(arc, axis=0) * scale + origin for arc in topology["arcs"]]
    for country in topology["objects"]["countries"]["geometries"]:
        polygons = [country["arcs"]] if country["type"] == "Polygon" else country["arcs"]
        for rings in polygons:
            outline = max(
                (np.concatenate([arcs[n] if n >= 0 else arcs[~n][::-1] for n in r]) for r in rings),
                key=len,
            )
            outline[:, 0] = np.unwrap(outline[:, 0], period=360)
            if abs(outline[0, 0] - outline[-1, 0]) > 180:  # Antarctica goes round the pole
                outline = np.vstack([outline, (outline[-1, 0], -90), (outline[0, 0], -90)])
            yield int(country.get("id", -1)), outline
