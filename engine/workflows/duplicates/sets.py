"""The sets of duplicates that wait for the user, and the best file of each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.database import IN_LIST, as_list
from engine.catalog.schema.states import APPLIES, Presence
from engine.common.arrays import Ints
from engine.records.culling import REJECTED, DuplicateSet, Likeness, Merit
from engine.workflows.duplicates.families import families

READABLE = f"presence = {Presence.HERE:d} AND error IS NULL"
_UNDECIDED = f"{READABLE} AND rating IS NOT {REJECTED}"
_SECOND_HAND = (  # words in the names of folders, model-written
    "backup", "sicherung", "sauvegarde", "copy", "copie", "copia", "kopie", "备份", "download",
    "whatsapp", "telegram", "signal",
)  # fmt: skip
# What makes a file the better one, as SQL in which more is better, in the order of `Merit`.
_MERITS = {
    Merit.PIXELS: "ifnull(width * height, 0)",
    Merit.METADATA: "camera NOT NULL",
    Merit.BYTES: "ifnull(CAST(file_stamp AS INTEGER), 0)",  # a stamp begins with the size
    Merit.WORK: f"(SELECT count(*) FROM tags WHERE photo = photos.id AND {APPLIES})",
    Merit.FOLDER: "".join(f"-(instr(folded_folder, '{word}') > 0)" for word in _SECOND_HAND),
    Merit.AGE: "-ifnull(strftime('%s', modified), 0)",
    Merit.NAME: "-length(name)",
}
_REASONS = (Merit.PARTNER, *_MERITS)
_Path = tuple[bytes, bytes]  # a folder and a name


class _File(NamedTuple):
    id: int
    identity: int
    path: _Path
    merits: Sequence[int]


def duplicate_photos(catalog: Catalog) -> Ints:
    """Those in any set, the keepers too."""
    return _members(catalog, None)[0]


def duplicate_sets(catalog: Catalog, among: Sequence[int] | None = None) -> list[DuplicateSet]:
    """In the order of the keepers' paths. Rejected and offline files are in none."""
    photos, family = _members(catalog, among)
    family_of = dict(zip(photos.tolist(), family.tolist(), strict=True))
    sql = f"""SELECT id, identity, folder, name, {", ".join(_MERITS.values())}
              FROM photos WHERE id {IN_LIST}"""
    groups: dict[int, list[_File]] = defaultdict(list)
    for row in catalog.database.rows(sql, as_list(photos)):
        groups[family_of[row[0]]].append(_File(row[0], row[1], row[2:4], row[4:]))

    # A RAW file is kept where its JPEG is, so the JPEGs are decided first.
    sql = f"SELECT id, raw_partner FROM photos WHERE raw_partner NOT NULL AND {_UNDECIDED}"
    partner_of: dict[int, int] = dict(catalog.database.rows(sql))
    partners, found = set(partner_of.values()), list[tuple[_Path, DuplicateSet]]()
    for of_partners in (False, True):
        paired = set(partner_of.values() if of_partners else partner_of)
        for files in groups.values():
            if partners.isdisjoint([file.id for file in files]) != of_partners:
                found.append(_decided(files, paired))
        for _, one in found:
            for other in one.others:
                partner_of.pop(other, None)
    return [one for _, one in sorted(found)]


def sizes_of(catalog: Catalog, photos: Sequence[int]) -> dict[int, int]:
    sql = f"SELECT id, {_MERITS[Merit.BYTES]} FROM photos WHERE id {IN_LIST}"
    return dict(catalog.database.rows(sql, as_list(photos)))


def _members(catalog: Catalog, among: Sequence[int] | None) -> tuple[Ints, Ints]:
    """The photos that share their family with another, and those families."""
    index = catalog.photo_index()
    family = families(catalog, index)
    undecided = catalog.remember(
        "undecided", catalog.revisions().photos, lambda: catalog.photos.matching(_UNDECIDED)
    )
    counted = index.mask(undecided) & (family != 0) & (True if among is None else index.mask(among))
    _, inverse, sizes = np.unique(family[counted], return_inverse=True, return_counts=True)
    several = sizes[inverse] > 1
    return index.ids[counted][several], family[counted][several]


def _decided(files: list[_File], paired: set[int]) -> tuple[_Path, DuplicateSet]:
    def merits(file: _File) -> tuple[Any, ...]:
        return file.id in paired, *file.merits

    files.sort(key=lambda file: file.path)
    files.sort(key=merits, reverse=True)
    best, second = files[:2]
    reasons = zip(_REASONS, merits(best), merits(second), strict=True)
    why = next((reason for reason, own, other in reasons if own != other), Merit.NAME)
    is_identical = all(file.identity == best.identity for file in files)
    kind = Likeness.IDENTICAL if is_identical else Likeness.COPY
    return best.path, DuplicateSet(kind, best.id, tuple(file.id for file in files[1:]), why)
