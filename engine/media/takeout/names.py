"""Which JSON file describes which photo. Takeout cuts, numbers and translates their names."""

import os
import re
import unicodedata
from collections.abc import Container, Iterator

from engine.media.formats import is_video

_SUPPLEMENT = ".supplemental-metadata"
_USUAL_CUT = 46  # before `.json`, in characters or in the units of UTF-16
_SHORTEST_CUT = 40
_COPY_NUMBER = re.compile(r"\(\d+\)$")
# What Google Photos appends to the name of an edited copy, by the account's language.
_EDITED = frozenset({
    "edited", "effects", "smile", "mix", "bearbeitet", "modifié", "editado", "editada",
    "ha editado", "modificato", "modificata", "bewerkt", "edytowane", "editat", "redigeret",
    "redigert", "redigerad", "muokattu", "upraveno", "upravené", "szerkesztve", "szerkesztett",
    "düzenlendi", "изменено", "измененный", "змінено",
    "編集済み", "수정됨", "已修改", "已编辑", "已編輯",
})  # fmt: skip
_STILLS = (".HEIC", ".JPG", ".JPEG", ".heic", ".jpg", ".jpeg")


def json_name(photo: str, json_names: Container[str]) -> str | None:
    """Which of a folder's JSON files describes this photo. Their names must be in NFC."""
    candidates = _candidates(unicodedata.normalize("NFC", photo))
    return next((name for name in candidates if name in json_names), None)


def _candidates(photo: str) -> Iterator[str]:
    """The likeliest first."""
    stem, ending = os.path.splitext(photo)
    for original, number in _originals(stem):
        # The last is for a photo that was uploaded without an ending.
        endings = [ending, ending.swapcase(), ""]
        if is_video(photo) or original + number != stem:
            endings += _STILLS  # of a Live Photo's clip, or of a HEIC that was edited to a JPEG
        for one in endings:
            yield from (f"{cut}{number}.json" for cut in _cuts(original + one))
    # Names that differ only after the cut get a number, and sometimes no JSON file of their own.
    unnumbered = _COPY_NUMBER.sub("", stem)
    if unnumbered != stem and len(unnumbered) > _USUAL_CUT:
        yield f"{unnumbered[:_USUAL_CUT]}.json"


def _originals(stem: str) -> Iterator[tuple[str, str]]:
    """The stems that the photo may have been uploaded under, each with its copy's number."""
    yield stem, ""
    unnumbered = _COPY_NUMBER.sub("", stem)
    if number := stem[len(unnumbered) :]:
        yield unnumbered, number
    unedited, _, mark = unnumbered.rpartition("-")
    mark = mark.lower()
    may_be_cut = len(unnumbered) >= _USUAL_CUT and any(one.startswith(mark) for one in _EDITED)
    if unedited and (mark in _EDITED or may_be_cut):
        yield from _originals(unedited + number)


def _cuts(name: str) -> Iterator[str]:
    whole = name + _SUPPLEMENT
    yield whole[:_USUAL_CUT]
    yield name
    if not name.isascii():
        yield whole.encode("utf-16-le", "surrogatepass")[: 2 * _USUAL_CUT].decode(
            "utf-16-le", "ignore"
        )
        yield whole.encode(errors="surrogatepass")[:_USUAL_CUT].decode(errors="ignore")
    yield from (whole[:end] for end in range(len(whole), min(len(name), _SHORTEST_CUT) - 1, -1))
