"""Suggested keywords, and the reasons for them."""

from dataclasses import dataclass

from engine.common.records import Photo


@dataclass(frozen=True)
class Suggestion:
    keyword: str
    confidence: float


@dataclass(frozen=True)
class Explanation:
    """What a photo is reconstructed from, heaviest first."""

    words: list[tuple[str, float]]
    photos: list[tuple[Photo, float]]
