"""What a photo's files should say, and the edits in memory that make them say it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.catalog.facts import facts_of
from engine.catalog.schema.states import RESPELLED
from engine.catalog.tags import TagRow
from engine.media import immich, older_fields
from engine.media.details.formats import FORMATS
from engine.media.details.in_sidecars import write_detail
from engine.media.embedding import PhotoEdit
from engine.media.fields import REMOVED, Fields, Wanted, keywords_in, rewritten
from engine.media.sidecars import Sidecar
from engine.media.sources import removals_to_record
from engine.media.xmp import copies
from engine.media.xmp.arrays import write_field
from engine.media.xmp.facts import PERSONS
from engine.media.xmp.regions import write_regions
from engine.records.details import Origin, in_words
from engine.records.exports import SidecarChange
from engine.records.facts import Facts
from engine.records.library import Tag
from engine.records.people import RegionChanges
from engine.text.keywords import distinct, key
from engine.workflows.files import regions
from engine.workflows.files.reading import Reading

_STARTED_ANEW = "drops what belonged to another photo and keeps a spare copy"


@dataclass(frozen=True)
class Contents:
    """The user's work on one photo, at one moment."""

    tags: list[TagRow]
    wanted: Wanted
    details: list[DetailRow]
    facts: Facts  # with the details' values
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
        details = list(DetailTable(catalog.database).of_photo(photo).values())
        facts = facts_of(catalog.database, [photo])[photo]
        return cls(rows, wanted, details, facts, regions.changes(catalog, photo))

    @property
    def unsaved_tags(self) -> list[TagRow]:
        return [row for row in self.tags if row.saved != row.should_be_saved]

    @property
    def unsaved_details(self) -> list[DetailRow]:
        return [row for row in self.details if row.value != row.saved]

    @property
    def details_to_write(self) -> list[DetailRow]:
        """Other programs do not read Takeout's files."""
        return [r for r in self.details if r.value != r.saved or r.origin is Origin.TAKEOUT]

    @property
    def is_unsaved(self) -> bool:
        return bool(self.unsaved_tags or self.unsaved_details or self.faces)

    def needs_sidecar(self, photo_fields: Fields) -> bool:
        has_keywords = self.wanted.keywords or keywords_in([photo_fields])
        return bool(has_keywords or any(map(_is_beside, self.details)) or self.faces)


def edit_sidecar(
    sidecar: Sidecar,
    contents: Contents,
    reading: Reading,
    photo_fields: Fields,
    beneath: Callable[[], Facts],
) -> SidecarChange | None:
    """None if it is as it should be. `beneath` gives what would show without a sidecar."""
    created, packet, wanted = sidecar.original is None, sidecar.packet, contents.wanted
    as_read, before = packet.to_bytes(), keywords_in([sidecar.fields])
    shown = keywords_in([photo_fields]) if created else before
    photo = immich.to_copy(reading.embedded, packet, beneath) if reading.embedded else None
    copied = copies.refresh_copy(packet, photo) if photo else []
    others = [_copied_in_words(copied)] if copied and not created else []

    if sidecar.inherited:
        others = [_STARTED_ANEW]

    target = rewritten(sidecar.fields, wanted, [n for n in photo_fields if photo_fields[n]])
    if (removals := removals_to_record(photo_fields, target, wanted.keywords)) or (
        REMOVED in sidecar.fields
    ):
        target[REMOVED] = removals
    recorded = set(map(key, sidecar.fields.get(REMOVED, ())))
    shown = distinct([*shown, *(k for k in removals if key(k) not in recorded)])
    sidecar.set_fields(target)

    digests = copies.digest_each(packet.all_properties())
    details = filter(_is_beside, contents.details) if created else contents.details_to_write
    others += [
        _in_words(r) for r in details if write_detail(packet, r.name, contents.facts, beneath)
    ]
    faces = write_regions(packet, contents.faces, photo)
    if reading.embedded and packet.to_bytes() != as_read:
        immich.complete(packet, contents.facts, reading.embedded, beneath)
    if photo:
        now = copies.digest_each(packet.all_properties())
        edited = [name for name in digests | now if digests.get(name) != now.get(name)]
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
        if not FORMATS[row.name].same(row.value, getattr(photo.facts, row.name))
        and (row.name != "orientation" or edit.can_be_turned)
    ]
    formats = [FORMATS[row.name] for row in details]
    for format_ in formats:
        format_.write(edit.packet, contents.facts)
    before = keywords_in([photo.fields])
    faces = write_regions(edit.packet, contents.faces)
    if not edit.packet.values(PERSONS):  # only a sidecar needs to say that there is nobody
        edit.packet.drop(PERSONS)
    older = [format_.older_fields(photo.blocks, contents.facts) for format_ in formats]
    edit.assignments += older_fields.assignments(photo, wanted, older)
    if not (edit.assignments or edit.changed_properties()):
        return None
    return SidecarChange(
        edit.path,
        edit.path,
        added=_missing_from(before, wanted.keywords),
        removed=_missing_from(wanted.keywords, before),
        others=(*map(_in_words, details), *faces),
        embedded=True,
    )


def _is_beside(row: DetailRow) -> bool:
    """Whether the photo itself may lack the value."""
    return row.value != row.saved or row.origin in set(Origin) - {Origin.PHOTO}


def _in_words(row: DetailRow) -> str:
    if not row.value and row.name != "orientation":
        return f"no {in_words(row.name)}"
    return in_words(row.name) + (f" {row.value}" if row.name in ("rating", "label", "date") else "")


def _missing_from(keywords: Iterable[str], candidates: Iterable[str]) -> tuple[str, ...]:
    present = set(map(key, keywords))
    return tuple(keyword for keyword in candidates if key(keyword) not in present)


def _copied_in_words(names: list[str]) -> str:
    short = sorted({name.replace("/", ":").rpartition(":")[2] for name in names})
    return f"takes from the photo: {', '.join(short)}"
