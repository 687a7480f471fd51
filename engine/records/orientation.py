"""EXIF's eight orientations, each of which says how to make stored pixels upright."""

# Each is a mirroring from left to right, or none, followed by quarter turns clockwise.
_STEPS = {
    1: (False, 0), 6: (False, 1), 3: (False, 2), 8: (False, 3),
    2: (True, 0), 7: (True, 1), 4: (True, 2), 5: (True, 3),
}  # fmt: skip
_NUMBERS = {steps: number for number, steps in _STEPS.items()}

Box = tuple[float, float, float, float]  # left, top, width and height, as shares of the picture


def steps_of(orientation: int | None) -> tuple[bool, int]:
    """Whether it mirrors, and the quarter turns clockwise that follow."""
    return _STEPS[orientation or 1]


def is_sideways(orientation: int | None) -> bool:
    """Whether it swaps width and height."""
    return _STEPS[orientation or 1][1] % 2 == 1


def rotated(orientation: int | None, quarter_turns: int) -> int:
    """The orientation that shows the picture turned clockwise from how this one shows it."""
    mirrored, turns = _STEPS[orientation or 1]
    return _NUMBERS[mirrored, (turns + quarter_turns) % 4]


def between(old: int | None, new: int | None) -> int:
    """The orientation that takes a picture shown by `old` to the same one shown by `new`."""
    (was_mirrored, old_turns), (mirrored, turns) = _STEPS[old or 1], _STEPS[new or 1]
    mirror = was_mirrored != mirrored
    return _NUMBERS[mirror, (turns + old_turns if mirror else turns - old_turns) % 4]


def reoriented_size(size: tuple[int, int], old: int | None, new: int | None) -> tuple[int, int]:
    """The width and height under `new` of a picture that has `size` under `old`."""
    return (size[1], size[0]) if is_sideways(between(old, new)) else size


def reoriented_box(box: Box, old: int | None, new: int | None) -> Box:
    """Where a box in the picture as `old` shows it is when `new` shows it."""
    mirror, turns = _STEPS[between(old, new)]
    left, top, width, height = box
    if mirror:
        left = 1 - left - width
    for _ in range(turns):
        left, top, width, height = 1 - top - height, left, height, width
    return left, top, width, height
