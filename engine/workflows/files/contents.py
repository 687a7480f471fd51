"""What a photo's files should say, and the edits in memory that make them say it."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.catalog.schema.states import RESPELLED
from engine.catalog.tags import TagRow
from engine.media import older_fields
from engine.media.embedding import PhotoEdit
from engine.media.fields import REMOVED, Fields, Wanted, keywords_in, rewritten
from engine.media.sidecars import Sidecar
from engine.media.sources import removals_to_record
from engine.media.xmp import copies
from engine.media.xmp.arrays import write_field
from engine.media.xmp.details import PROPERTIES, record_removed_caption, write_detail
from engine.media.xmp.packet import Packet
from engine.media.xmp.regions import write_regions
from engine.records.details import Detail
from engine.records.exports import SidecarChange
from engine.records.library import Tag
from engine.records.people import RegionChanges
from engine.text.keywords import key
from engine.workflows.files import regions
from engine.workflows.files.reading import Reading

_STARTED_ANEW = "drops what belonged to another photo"


@dataclass(frozen=True)
class Contents:
    """The user's work on one photo, at one moment."""

    tags: list[TagRow]
    wanted: Wanted
    details: list[DetailRow]
    faces: RegionChanges

    @classmethod
    def of(cls, catalog: Catalog, photo: int, categories: list[str]) -> "Contents":
        rows = catalog.tags.of_photo(photo)
        wanted = Wanted(
            keywords=[row.path for row in rows if row.state.applies],
            automatic=[row.path for row in rows if row.state is Tag.AUTOMATIC],
            removed=[row.path for row in rows if row.saved and not row.state.applies],
            respelled=[row.path for row in rows if row.state.applies and row.saved == RESPELLED],
            categories=categories,
        )
        details = DetailTable(catalog.database).of_photo(photo)
        return cls(rows, wanted, details, regions.changes(catalog, photo))

    @property
    def unsaved_tags(self) -> list[TagRow]:
        return [row for row in self.tags if row.saved != row.should_be_saved]

    @property
    def unsaved_details(self) -> list[DetailRow]:
        return [row for row in self.details if row.value != row.saved]

    @property
    def is_unsaved(self) -> bool:
        return bool(self.unsaved_tags or self.unsaved_details or self.faces)

    def needs_sidecar(self, photo_fields: Fields) -> bool:
        has_keywords = self.wanted.keywords or keywords_in([photo_fields])
        return bool(has_keywords or self.unsaved_details or self.faces)


def edit_sidecar(
    sidecar: Sidecar,
    contents: Contents,
    reading: Reading,
    photo_fields: Fields,
    photo_caption: str | None,
) -> SidecarChange | None:
    """None if it is as it should be. `photo_caption` is what would show without a sidecar."""
    created, packet, wanted = sidecar.original is None, sidecar.packet, contents.wanted
    photo = reading.embedded.packet if reading.embedded else None
    as_read, before = packet.to_bytes(), keywords_in([sidecar.fields])
    shown = keywords_in([photo_fields]) if created else before

    copied = copies.refresh_copy(packet, photo) if photo else []
    others = [_copied_in_words(copied)] if copied and not created else []

    if sidecar.inherited:
        others = [_STARTED_ANEW + (" and keeps a spare copy" if sidecar.keeps_a_spare else "")]

    target = rewritten(sidecar.fields, wanted, [n for n in photo_fields if photo_fields[n]])
    if (removals := removals_to_record(photo_fields, target, wanted.keywords)) or (
        REMOVED in sidecar.fields
    ):
        target[REMOVED] = removals
    recorded = set(map(key, sidecar.fields.get(REMOVED, ())))
    shown = [*shown, *(k for k in removals if key(k) not in recorded and k not in shown)]
    sidecar.set_fields(target)

    details = contents.details if created else contents.unsaved_details
    others += _write_details(packet, details)
    for row in details:
        if row.detail is Detail.CAPTION:
            record_removed_caption(packet, None if row.value else photo_caption)
    faces = write_regions(packet, contents.faces, photo)
    edited = [PROPERTIES[row.detail] for row in details] + (["mwg-rs:Regions"] if faces else [])
    if photo and edited:
        copies.keep_as_edited(packet, photo, edited)

    if packet.to_bytes() == as_read and not sidecar.inherited:
        return None
    added, removed = _missing_from(before, wanted.keywords), _missing_from(wanted.keywords, shown)
    return SidecarChange(
        reading.path, sidecar.path, created, added, removed, others=(*others, *faces)
    )


def edit_photo(edit: PhotoEdit, contents: Contents) -> SidecarChange | None:
    """None if the metadata inside the photo is as it should be."""
    photo, wanted = edit.original, contents.wanted
    for name, entries in rewritten(photo.fields, wanted).items():
        if entries != photo.fields.get(name, []):
            write_field(edit.packet, name, entries)
    details = [
        row
        for row in contents.details
        if (row.value or None) != (getattr(photo.facts, row.detail) or None)
        and (row.detail is not Detail.ORIENTATION or edit.can_be_turned)
    ]
    _write_details(edit.packet, details)
    faces = write_regions(edit.packet, contents.faces)
    edit.assignments += older_fields.assignments(
        photo, wanted, {r.detail: r.value for r in details}
    )
    if not (edit.assignments or edit.changed_properties()):
        return None
    before = keywords_in([photo.fields])
    return SidecarChange(
        edit.path,
        edit.path,
        added=_missing_from(before, wanted.keywords),
        removed=_missing_from(wanted.keywords, before),
        others=(*map(_in_words, details), *faces),
        embedded=True,
    )


def _write_details(packet: Packet, rows: Iterable[DetailRow]) -> list[str]:
    """Returns the changes in words."""
    return [_in_words(row) for row in rows if write_detail(packet, row.detail, row.value)]


def _in_words(row: DetailRow) -> str:
    if row.detail is Detail.ORIENTATION:
        return "rotation"
    if not row.value:
        return f"no {row.detail}"
    return f"rating {row.value}" if row.detail is Detail.RATING else "caption"


def _missing_from(keywords: Iterable[str], candidates: Iterable[str]) -> tuple[str, ...]:
    present = set(map(key, keywords))
    return tuple(keyword for keyword in candidates if key(keyword) not in present)


def _copied_in_words(names: list[str]) -> str:
    short = sorted({name.replace("/", ":").rpartition(":")[2] for name in names})
    return f"takes from the photo: {', '.join(short)}"
