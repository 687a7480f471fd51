from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.records.justified import Rows, Spacing

sections = st.lists(st.lists(st.floats(0.5, 3), min_size=1, max_size=25), min_size=1, max_size=8)


@given(sections, st.integers(300, 3000), st.integers(80, 300))
def test_rows_fill_the_width_with_uncropped_tiles_in_order(sections, width, height):
    aspects = np.concatenate(sections)
    starts = np.cumsum([0, *map(len, sections)])
    rows = Rows(aspects, starts, Spacing(width, height, 4, 12, 30, 18))
    laid = [rows.boxes(row) for row in range(len(rows))]

    assert [box.tile for boxes in laid for box in boxes] == list(range(len(aspects)))
    for row, boxes in enumerate(laid):
        right = boxes[-1].left + boxes[-1].width
        ends_section = boxes[-1].tile + 1 in starts
        assert right <= width + 1
        assert ends_section or right >= width - 1 or boxes[0].height > 1.5 * height
        assert all(a.left + a.width < b.left for a, b in pairwise(boxes))
        assert boxes[0].tile in starts or not any(box.tile in starts for box in boxes)
        for box in boxes:
            assert abs(box.width - aspects[box.tile] * box.height) <= 3
            assert (rows.row_at(box.top), rows.row_of(box.tile)) == (row, row)
    assert all(a[0].top + a[0].height + 18 < b[0].top for a, b in pairwise(laid))


@given(st.integers(5, 60))
def test_a_section_of_several_rows_leaves_no_gap(tiles):
    rows = Rows(np.full(tiles, 1.5), np.array([0, tiles]), Spacing(1300, 180, 4, 12, 30, 18))
    lasts = [rows.boxes(row)[-1] for row in range(len(rows))]
    assert all(abs(box.left + box.width - 1300) <= 1 for box in lasts)
    assert all(120 <= box.height <= 288 for box in lasts)
