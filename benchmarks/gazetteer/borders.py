"""Cut outlines into the lines that engine/geography/borders.py reads."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise

import numpy as np
import shapely

from engine.geography.borders import DEGREE


def border_arrays(outlines: Mapping[int, shapely.Geometry], tolerance: float) -> dict:
    """Takes each area's outline by its number from 1, and how many degrees a line may be off.

    An edge that two areas share is stored once, and so is simplified alike for both.
    """
    owners = defaultdict(set)
    for area, outline in outlines.items():
        for ring in shapely.get_rings(shapely.get_parts(outline)):
            corners = list(map(tuple, np.rint(shapely.get_coordinates(ring) * DEGREE).tolist()))
            for edge in pairwise(corners):
                if edge[0] != edge[1]:
                    owners[min(edge), max(edge)] ^= {area}
    edges = defaultdict(list)
    for edge, areas in owners.items():
        ordered = sorted(areas)
        for first in range(0, len(ordered), 2):
            edges[(*ordered, 0)[first : first + 2]].append(edge)
    lines, sides = [], []
    for pair, shared in edges.items():
        merged = shapely.line_merge(shapely.multilinestrings(shapely.linestrings(shared)))
        for line in shapely.simplify(shapely.get_parts(merged), tolerance * DEGREE):
            lines.append(shapely.get_coordinates(line).astype(np.int32))
            sides.append(pair)
    steps = np.diff(np.concatenate(lines).T, prepend=0).astype("<i4")
    packed = (steps << 1) ^ (steps >> 31)  # small numbers of either sign get high bytes of zero
    return {
        "steps": np.ascontiguousarray(
            np.ascontiguousarray(packed)[..., None].view(np.uint8).transpose(2, 0, 1)
        ),
        "sizes": np.array(list(map(len, lines)), np.int32),
        "sides": np.array(sides, np.uint16),
    }
