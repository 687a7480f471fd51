"""What a scan has set aside on a guess. It is kept, and the user is told."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class SetAside(StrEnum):
    """The values are stored, and printed in records. The comments say what the subject is."""

    SIDECAR = "sidecar"  # the name of a sidecar that is another picture's
    REPLACED = "replaced"  # nothing
    COPY = "copy"  # the path of a file that was not given the photo's work
    OLDER_FILES = "older_files"  # the keywords and details in which those differ
    FACE_BOX = "face_box"  # the name that has lost its box


_IN_WORDS = {
    SetAside.SIDECAR: (
        "{} describes another picture, so this one does not take its values. "
        "The next export keeps that file with .old after its name."
    ),
    SetAside.REPLACED: (
        "the file of this name is not recognised as the photo that it was. That photo is missing, "
        "and keeps its work. If the two are one, `tagloom missing relocate` says so."
    ),
    SetAside.COPY: (
        "its work was not given to the copy {}, which was stripped of metadata or described "
        "differently. `tagloom missing relocate` does that."
    ),
    SetAside.OLDER_FILES: (
        "its files here are older than those that were last seen, so the library keeps "
        "its own values of: {}."
    ),
    SetAside.FACE_BOX: "the picture was changed. It keeps the name {}, but not the face's box.",
}


@dataclass(frozen=True)
class SetAsideNotice:
    id: int
    photo: int
    path: Path
    kind: SetAside
    subject: str

    @property
    def message(self) -> str:
        return _IN_WORDS[self.kind].format(self.subject)
