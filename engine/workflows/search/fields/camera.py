"""The fields for the camera, its lens and their settings."""

import re
from collections.abc import Iterable
from typing import ClassVar

from engine.common.arrays import Bools
from engine.records.facts import Exposure
from engine.records.searching import Sense
from engine.workflows.search.fields.field import BadValueError, Fact, TextFact
from engine.workflows.search.periods import comparisons
from engine.workflows.search.scope import Scope

_AMOUNT = re.compile(r"(?:f/?)?(\d{1,9}(?:[.,]\d{1,9})?)(?:/([1-9]\d{0,8}))?(?:mm|s)?")
# Cameras store some values as logarithms, so that f/1.8 may come back as 1.78. A third of a stop
# of aperture, the finest step that people name, is 12%.
_NEARLY = 0.015


def compact(name: str) -> str:
    """Folded text, such that `18.0-70.0 mm f/3.5` and `18-70mm F3.5` are the same."""
    return re.sub(r"(?<=\d)\.0+(?!\d)|[\s/]", "", name.replace("–", "-"))


class _Gear(TextFact):
    def fits(self, wanted: str, stored: str) -> bool:
        if wanted.startswith("="):
            return wanted[1:] == stored
        return wanted in stored or compact(wanted) in compact(stored)

    def shown(self, value: str, scope: Scope) -> str:
        return value.removeprefix("=")

    def values(self, scope: Scope) -> Iterable[str]:
        return scope.catalog.text.distinct(self.column)


class CameraField(_Gear):
    """Text in the camera's name, or its whole name after an equals sign."""

    name, sense, examples = "camera", Sense.CAMERA, ("pixel",)


class LensField(_Gear):
    """Text in the lens's name."""

    name, sense, examples = "lens", Sense.LENS, ("70-200",)


class _Setting(Fact):
    attribute: ClassVar[str]  # of Exposure

    def photos(self, value: str, scope: Scope) -> Bools:
        column = f"json_extract(exposure, '$[{Exposure._fields.index(self.attribute)}]')"
        conditions, limits = ["exposure NOT NULL"], []
        for operator, operand in comparisons(value.lower()):
            amount = self._amount(operand)
            for bound in (">=", "<=") if operator == "=" else (operator,):
                conditions.append(f"{column} {bound} ?")
                limits.append(amount * (1 - _NEARLY if bound in (">=", "<") else 1 + _NEARLY))
        return scope.where(" AND ".join(conditions), *limits)

    def _amount(self, text: str) -> float:
        if not (found := _AMOUNT.fullmatch(text)):
            raise BadValueError(f"After {self.name}: write a number, as {', '.join(self.examples)}")
        return float(found[1].replace(",", ".")) / int(found[2] or 1)


class FocalLengthField(_Setting):
    """The focal length in millimetres."""

    name, sense, attribute = "focal", Sense.FOCAL_LENGTH, "focal_length"
    examples = ("50", "24..35")


class ApertureField(_Setting):
    """The f-number."""

    name, sense, attribute = "aperture", Sense.APERTURE, "f_number"
    examples = ("2.8", "<=2")


class ShutterField(_Setting):
    """The exposure time in seconds."""

    name, sense, attribute = "shutter", Sense.SHUTTER, "seconds"
    examples = ("1/250", ">=1")


class IsoField(_Setting):
    """The sensitivity."""

    name, sense, attribute = "iso", Sense.ISO, "iso"
    examples = ("100", ">=3200")
