"""What an export reports."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class SidecarChange:
    """What an export does, or would do, to one sidecar, or to the metadata in a photo."""

    photo: Path
    sidecar: Path | None  # None with an error
    created: bool = False
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    error: str | None = None
    others: tuple[str, ...] = ()  # changes to what is not a keyword, in words
    embedded: bool = False  # the file is the photo itself

    @property
    def summary(self) -> str:
        changes = [f"+{k}" for k in self.added] + [f"−{k}" for k in self.removed]
        return "  ".join([*changes, *self.others]) or "makes its keyword fields agree"
