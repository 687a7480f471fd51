"""Bring a picture of any mode, profile or dynamic range to eight-bit sRGB."""

import io
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from engine.common.arrays import Floats
from engine.media.rgb_spaces import HLG, LINEAR, PQ, RgbSpace

Ground = tuple[int, int, int]  # the colour that shows through what is transparent
GREY, WHITE = (128, 128, 128), (255, 255, 255)

_WHITE_NITS = 203  # paper white in an HDR signal, by ITU-R BT.2408
_KNEE = 0.6  # of white: what is darker is left as it is, and the highlights share the rest
_SURELY_OVER_WHITE = 1.2  # sharpening overshoots a little
_USUAL_WHITES = (255, 65535)  # of floats that were once whole numbers
_HALF_IF_LINEAR = 170  # half the light is 188 in sRGB, and half of a gamma of 1.8 is 146


def eight_bit(image: Image.Image) -> Image.Image:
    """In a mode of eight bits a channel, whose pixels can be averaged."""
    if image.mode.startswith("I") or image.mode == "F":
        values = image.convert("F")
        peak: Any = values.getextrema()[1]
        # Only 16-bit grey says what white is.
        white = 65535 if image.mode.startswith("I;16") else max(peak, 1)
        return values.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image.convert("RGB" if image.mode == "P" else "L") if image.mode in "P1" else image


def to_srgb(image: Image.Image, info: dict[Any, Any], ground: Ground = GREY) -> Image.Image:
    """Opaque RGB. `info` is Pillow's: an ICC profile, HEIF's `nclx_profile`, or an `rgb_space`."""
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    if alpha:
        image = image.convert("RGB")
    profile, coded = info.get("icc_profile"), info.get("nclx_profile") or {}
    space = info.get("rgb_space") or RgbSpace.coded(
        coded.get("color_primaries"), coded.get("transfer_characteristics")
    )
    if isinstance(profile, bytes) and (stated := _coding_in(profile))[1] in (PQ, HLG):
        space = RgbSpace.coded(*stated)
    usable = isinstance(profile, bytes) and space.transfer not in (PQ, HLG)
    if usable and (transform := _transform(profile, image.mode)):
        image = transform.apply(image)
    else:
        image = from_space(image.convert("RGB"), space)
    return Image.composite(image, Image.new("RGB", image.size, ground), alpha) if alpha else image


def from_space(image: Image.Image, space: RgbSpace) -> Image.Image:
    if space == RgbSpace():
        return image
    levels = _light(np.linspace(0, 1, 256, dtype=np.float32), space)
    return _from_light(levels[np.asarray(image)], space)


def from_shares(values: NDArray[Any], side: int, space: RgbSpace) -> Image.Image:
    """From (rows, columns, channels) of any depth, with a shorter side of at least `side`."""
    white = 1 if values.dtype.kind == "f" else np.iinfo(values.dtype).max
    light = _light(_reduced(values, side) / white, space)
    return _from_light(np.broadcast_to(light, (*light.shape[:2], 3)), space)


def _light(signal: Floats, space: RgbSpace) -> Floats:
    """Linear, with 1 for white. For HLG it is the scene's, which the display then brightens."""
    if space.gamma:
        return signal**space.gamma
    if space.transfer == PQ:
        return _pq_nits(signal.clip(max=1)) / _WHITE_NITS
    if space.transfer == HLG:
        return _hlg_scene(signal)
    if space.transfer == LINEAR:
        return signal
    return np.where(signal < 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)


def _from_light(light: Floats, space: RgbSpace) -> Image.Image:
    if space.transfer == HLG:
        light = _hlg_nits(light) / _WHITE_NITS
    is_hdr = space.transfer in (PQ, HLG) or light.max() > _SURELY_OVER_WHITE
    light = light @ space.to_srgb().T
    return from_linear(_roll_off(light) if is_hdr else light)


def _reduced(values: NDArray[Any], side: int) -> Floats:
    """Its grey or its three colours."""
    step = max(1, min(values.shape[:2]) // side)
    channels = values.transpose(2, 0, 1)[: 3 if values.shape[2] >= 3 else 1]
    planes = (np.nan_to_num(one.astype(np.float32), posinf=1).clip(0) for one in channels)
    return np.dstack([np.asarray(Image.fromarray(plane).reduce(step)) for plane in planes])


def from_floats(
    values: NDArray[Any], side: int, profile: bytes | None, *, is_linear: bool = False
) -> Image.Image:
    """From (rows, columns, channels), with a shorter side of at least `side` if it has that.

    With no profile, 1 is white. Values that pass it in the highlights are linear light, and values
    that mostly pass it are on a scale of their own.
    """
    small = _reduced(values, side)
    is_grey = small.shape[2] == 1
    middle, peak = np.percentile(small, [50, 99.9])
    if profile:
        is_linear |= _is_linear(profile, "L" if is_grey else "RGB")
    elif middle > 1 and not is_linear:
        small /= next((white for white in _USUAL_WHITES if white / 4 < peak <= white), peak)
    else:
        is_linear |= peak > _SURELY_OVER_WHITE
    if not is_linear:
        levels = (small.clip(max=1) * 255 + 0.5).astype(np.uint8)
        image = Image.fromarray(levels[..., 0] if is_grey else levels)
        image.info["icc_profile"] = profile
        return image
    light = np.broadcast_to(small, (*small.shape[:2], 3))
    return from_linear(_roll_off(light @ _to_srgb_primaries(profile).T))


def from_linear(light: Floats) -> Image.Image:
    """sRGB from linear light (rows, columns, 3), in which 1 is white."""
    light = light.clip(0, 1)
    coded = np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray((coded * 255 + 0.5).astype(np.uint8))


def _pq_nits(signal: Floats) -> Floats:
    """The PQ curve of ITU-R BT.2100."""
    power = signal ** (1 / 78.84375)
    ratio = np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)
    nits: Floats = 10_000 * ratio ** (1 / 0.1593017578125)
    return nits


def _hlg_scene(signal: Floats) -> Floats:
    """The inverse of the HLG camera curve of ITU-R BT.2100."""
    bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.where(signal <= 0.5, signal**2 / 3, bright)


def _hlg_nits(scene: Floats) -> Floats:
    """As BT.2100's display of 1,000 nits shows it, with a system gamma of 1.2."""
    luminance = scene @ np.array([0.2627, 0.6780, 0.0593], np.float32)
    nits: Floats = 1000 * luminance[..., None] ** 0.2 * scene
    return nits


def _roll_off(light: Floats) -> Floats:
    """Fit the highlights under white by Reinhard's curve above the knee, keeping each hue."""
    brightest = np.maximum(light.max(axis=-1, keepdims=True), _KNEE)
    over = (brightest - _KNEE) / (1 - _KNEE)
    peak = max(float(np.percentile(over, 99.9)), 1)  # at 1 the curve changes nothing
    fitted = _KNEE + (1 - _KNEE) * over * (1 + over / peak**2) / (1 + over)
    scaled: Floats = light * (fitted / brightest)
    return scaled


def _coding_in(profile: bytes) -> tuple[int | None, int | None]:
    """The primaries and the transfer curve in an ICC profile's `cicp` tag."""
    found = re.search(rb"(?s)cicp\0{4}(.)(.)", profile)
    return (found[1][0], found[2][0]) if found else (None, None)


def _is_linear(profile: bytes, mode: str) -> bool:
    transform = _transform(profile, mode)
    half = Image.new(mode, (1, 1), "#808080")
    return bool(transform and np.asarray(transform.apply(half)).mean() > _HALF_IF_LINEAR)


def _to_srgb_primaries(profile: bytes | None) -> Floats:
    def to_xyz(one: Any) -> Floats:
        colorants = (one.red_colorant, one.green_colorant, one.blue_colorant)
        return np.array([xyz for xyz, _ in filter(None, colorants)]).T

    with suppress(OSError, ValueError):  # no profile, or one without primaries
        own = to_xyz(ImageCms.ImageCmsProfile(io.BytesIO(profile or b"")).profile)
        return np.linalg.solve(to_xyz(ImageCms.createProfile("sRGB")), own).reshape(3, 3)
    return np.eye(3)


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        return ImageCms.buildTransform(
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            flags=ImageCms.Flags.NOCACHE,  # so that threads can share it
        )
    except ImageCms.PyCMSError:  # damaged, or made for another mode
        return None
