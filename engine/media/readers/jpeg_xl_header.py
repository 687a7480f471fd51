"""`SizeHeader` and `ImageMetadata` of ISO/IEC 18181-1, since the decoder tells only the pixels."""

from typing import NamedTuple

from engine.common.errors import UnreadableError
from engine.media.rgb_spaces import D65, LINEAR, Chromaticity, RgbSpace

SIGNATURE = b"\xff\x0a"
_SHORTEST = 8  # bytes
_ASPECTS = {1: (1, 1), 2: (12, 10), 3: (4, 3), 4: (3, 2), 5: (16, 9), 6: (5, 4), 7: (2, 1)}
_ALPHA, _SPOT_COLOUR, _SENSOR = 0, 2, 5  # kinds of extra channel
_GREY, _XYB = 1, 2  # colour spaces
_CUSTOM = 2  # a white point or primaries
_WHITES = {10: (1 / 3, 1 / 3), 11: (0.314, 0.351)}  # E and DCI
_P3, _H273_P3 = 11, 12
_DCI_CURVE, _DCI_GAMMA = 17, 2.6


class ImageHeader(NamedTuple):
    size: tuple[int, int]  # as stored
    orientation: int
    space: RgbSpace  # in which the decoder gives the pixels


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._bits = int.from_bytes(data, "little")

    def take(self, count: int = 1) -> int:
        self._bits, taken = divmod(self._bits, 1 << count)
        return taken

    def choice(self, *ranges: tuple[int, int]) -> int:
        """Two bits choose one of four ranges, each a least value and a number of bits."""
        least, count = ranges[self.take(2)]
        return least + self.take(count)

    def enum(self) -> int:
        return self.choice((0, 0), (1, 0), (2, 4), (18, 6))

    def skip(self, *counts: int) -> None:
        """A `choice` whose value is not needed."""
        self.take(counts[self.take(2)])


def image_header(codestream: bytes) -> ImageHeader:
    if not codestream.startswith(SIGNATURE) or len(codestream) < _SHORTEST:
        raise UnreadableError("the file is cut short; restore it from a backup")
    bits = _Bits(codestream[len(SIGNATURE) :])
    size, orientation = _size(bits), 1
    if bits.take():  # all is as by default
        return ImageHeader(size, orientation, RgbSpace())
    if bits.take():
        orientation += bits.take(3)
        _skip_other_sizes_and_animation(bits)
    _skip_depth(bits)
    bits.take()  # whether 16 bits suffice to decode it
    for _ in range(bits.choice((0, 0), (1, 0), (2, 4), (1, 12))):
        _skip_extra_channel(bits)
    return ImageHeader(size, orientation, _space(bits))


def _size(bits: _Bits) -> tuple[int, int]:
    def side() -> int:
        return (
            8 * (1 + bits.take(5)) if is_small else bits.choice((1, 9), (1, 13), (1, 18), (1, 30))
        )

    is_small = bits.take()
    height = side()
    aspect = _ASPECTS.get(bits.take(3))
    return height * aspect[0] // aspect[1] if aspect else side(), height


def _skip_other_sizes_and_animation(bits: _Bits) -> None:
    if bits.take():
        _size(bits)
    if bits.take():  # a preview's
        side = (0, 0, 5, 9) if bits.take() else (6, 8, 10, 12)
        bits.skip(*side)
        if not bits.take(3):
            bits.skip(*side)
    if bits.take():  # ticks a second as a fraction, loops, and whether it has timecodes
        bits.skip(0, 0, 10, 30)
        bits.skip(0, 0, 8, 10)
        bits.skip(0, 3, 16, 32)
        bits.take()


def _skip_depth(bits: _Bits) -> None:
    is_float = bits.take()
    bits.skip(0, 0, 0, 6)
    bits.take(4 * is_float)


def _skip_extra_channel(bits: _Bits) -> None:
    if bits.take():
        return
    kind = bits.enum()
    _skip_depth(bits)
    bits.skip(0, 0, 0, 3)
    bits.take(8 * bits.choice((0, 0), (0, 4), (16, 5), (48, 10)))  # its name
    bits.take({_ALPHA: 1, _SPOT_COLOUR: 64}.get(kind, 0))
    if kind == _SENSOR:
        bits.skip(0, 2, 4, 8)


def _space(bits: _Bits) -> RgbSpace:
    """With an ICC profile, a lossy picture comes as linear sRGB, and a lossless one as it is."""
    is_lossy = bits.take()
    if bits.take():
        return RgbSpace()
    has_profile, kind = bits.take(), bits.enum()
    if has_profile or kind == _XYB:
        return RgbSpace(transfer=LINEAR) if is_lossy else RgbSpace()
    number = bits.enum()
    white = _chromaticity(bits) if number == _CUSTOM else _WHITES.get(number, D65)
    number = 1 if kind == _GREY else bits.enum()
    primaries = RgbSpace.coded(_H273_P3 if number == _P3 else number, None).primaries
    if number == _CUSTOM:
        primaries = tuple(_chromaticity(bits) for _ in range(3))
    if bits.take():
        return RgbSpace(primaries, white, gamma=1e7 / max(1, bits.take(24)))
    curve = bits.enum()
    gamma = _DCI_GAMMA if curve == _DCI_CURVE else None
    return RgbSpace(primaries, white, RgbSpace.coded(None, curve).transfer, gamma)


def _chromaticity(bits: _Bits) -> Chromaticity:
    def millionths() -> float:
        packed = bits.choice((0, 19), (1 << 19, 19), (1 << 20, 20), (1 << 21, 21))
        return (-(packed + 1) // 2 if packed % 2 else packed // 2) / 1e6

    return millionths(), millionths()
