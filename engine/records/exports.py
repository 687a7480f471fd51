"""What an export reports."""

from dataclasses import dataclass
from pathlib import Path

EMBED_EXPLANATION = (
    "Tagloom has ExifTool write your keywords, named faces, texts, dates and other edits into "
    "each JPEG, HEIC, TIFF, PNG and DNG file, as well as to its sidecar. It checks that the "
    "picture itself is unchanged before it replaces a file. Other RAW files and videos are never "
    "touched. Your backup program will see these photos as changed."
)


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
