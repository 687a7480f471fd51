"""How a model is to be trained."""

from dataclasses import dataclass, replace
from typing import Any

from engine.common.errors import UsageError

METHODS = ("msc", "msc-no-mle", "knn", "sml", "scbl")
FEATURES = ("neural", "classic")


@dataclass(frozen=True)
class Recipe:
    """The defaults are the papers'; `of` adds the departures that validation found to help."""

    method: str = "msc"
    features: str = "classic"  # or "neural"; "windows" for SML and SCBL
    keep_dc: bool = False  # each channel's mean, which the MSC paper drops
    penalty: float = 0.05  # lambda
    signed: bool = True  # a code may have negative coefficients
    softness: float = 0.0  # 0 cuts MLE's worst directions off; more only weighs them down
    rarity: float = 0.0  # a word's score is divided by its count to this power
    neighbours: int = 2
    components: int = 64  # of a word's or a folder's mixture
    dimensions: int = 63  # DCT coefficients of a window
    windows: int = 1500  # sampled from each photo
    levels: int = 2
    threshold: bool = False  # SCBL drops words that are not significant

    @classmethod
    def of(
        cls, method: str, features: str | None = None, as_published: bool = False, **chosen: Any
    ) -> "Recipe":
        if as_published and features == "neural":
            raise UsageError(
                "The papers have no neural features: drop --as-published or --features."
            )
        if method in ("sml", "scbl"):
            features = "windows"
        recipe = cls(method, features or ("classic" if as_published else "neural"))
        departures = {} if as_published else _DEPARTURES.get(recipe.features, {})
        return replace(recipe, **departures | {k: v for k, v in chosen.items() if v is not None})

    def __str__(self) -> str:
        return self.method.upper() + ("" if self.features == "windows" else f", {self.features}")


_DEPARTURES: dict[str, dict[str, Any]] = {
    "classic": {"keep_dc": True, "softness": 0.5, "penalty": 0.03, "rarity": 0.3},
    "neural": {"softness": 1.5, "penalty": 0.03, "signed": False, "rarity": 0.2},
}
