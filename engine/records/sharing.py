"""Copies that are made to be sent to someone."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from engine.records.facts import Facts


class Keep(StrEnum):
    """What a copy may say besides its date, creator and copyright. `--keep` takes the values."""

    WORDS = "words"
    LOCATION = "location"
    PEOPLE = "people"
    ALL = "all"


@dataclass(frozen=True)
class ShareOptions:
    to: Path  # a folder, or a zip file that is not there yet
    size: int | None = None  # of the longer side at most, in pixels
    keep: frozenset[Keep] = frozenset()
    numbered: bool = False  # 001.jpg and so on, in place of the photos' names

    @property
    def is_zip(self) -> bool:
        return self.to.suffix.lower() == ".zip" and not self.to.is_dir()


@dataclass(frozen=True)
class Disclosure:
    """All that a copy says. Nothing else is taken from the photo but its pixels."""

    facts: Facts
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True)
class Shared:
    photo: Path
    name: str | None = None  # of its copy, in the folder or the zip
    error: str | None = None  # why it was left out
    stood_for_by: Path | None = None  # the JPEG whose copy does for this RAW file or Live clip
