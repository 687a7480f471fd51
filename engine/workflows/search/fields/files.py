"""The fields for a file's path."""

import os
from collections.abc import Collection, Iterable

from engine.catalog.photos import WITHIN, within
from engine.common.arrays import Bools
from engine.records.searching import Sense
from engine.text.keywords import fold
from engine.workflows.search.fields.field import Fact
from engine.workflows.search.scope import Scope

_SAME_FORMAT = ({"jpg", "jpeg"}, {"tif", "tiff"})


class FolderField(Fact):
    """Text in the folder's path. A whole path means that folder and all below it."""

    name, sense, examples = "folder", Sense.FOLDER, ("Norway",)

    def photos(self, value: str, scope: Scope) -> Bools:
        path = os.path.expanduser(value)
        if os.path.isabs(path):
            return scope.where(WITHIN, *within(os.path.normpath(path)))
        return scope.where("instr(folded_folder, ?)", fold(value.replace("\\", "/")))

    def values(self, scope: Scope) -> Iterable[str]:
        return sorted({name for name, _ in scope.folders.starting(())})


class NameField(Fact):
    """Text in the file's name."""

    name, sense, examples = "name", Sense.NAME, ("IMG_12",)

    def photos(self, value: str, scope: Scope) -> Bools:
        return scope.where("instr(folded_name, ?)", fold(value))


class ExtensionField(Fact):
    """The file's extension."""

    name, sense, examples = "ext", Sense.EXTENSION, ("cr3",)

    def photos(self, value: str, scope: Scope) -> Bools:
        ending = fold(value).lstrip(".")
        endings = next((same for same in _SAME_FORMAT if ending in same), {ending})
        return with_suffix([f".{one}" for one in endings], scope)


def with_suffix(suffixes: Collection[str], scope: Scope) -> Bools:
    """Each begins with its dot."""
    sql = " OR ".join(["substr(folded_name, ?) = ?"] * len(suffixes))
    return scope.where(sql, *(value for one in suffixes for value in (-len(one), one)))
