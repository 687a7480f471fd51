"""Make the identity in a reading one that the library's rows can be matched with.

Samples only find candidates. Once two files have the same samples, all their image data is hashed,
and a picture that differs from the first is known by that hash instead.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.media import opening
from engine.media.identity import full_hash, identify, identify_by_bytes
from engine.media.stamps import file_number
from engine.workflows.files.reading import Reading


def settle(catalog: Catalog, readings: Sequence[Reading]) -> list[Reading]:
    """It may read whole files, so call it outside a transaction."""
    whereabouts = Whereabouts(catalog.database)
    _upgrade(catalog, readings)
    sampled = [one for one in readings if one.file.identity and not one.file.own.full_hash]
    if not sampled:
        return list(readings)
    firsts = whereabouts.full_hashes(one.file.identity or 0 for one in sampled)
    alike: dict[int, list[Reading]] = {}
    for reading in sampled:
        alike.setdefault(reading.file.identity or 0, []).append(reading)
    settled = {}
    for identity, some in alike.items():
        first = firsts.get(identity)
        if identity in firsts and not first:
            first = _hash_a_known_file(whereabouts, identity, some)
        if first or (len(some) > 1 and len({file_number(one.path) for one in some}) > 1):
            for reading in some:
                hashed = _hash_of(whereabouts, reading)
                first = first or hashed
                settled[reading.path] = _with_hash(catalog, reading, hashed, first)
    return [settled.get(one.path, one) for one in readings]


def _upgrade(catalog: Catalog, readings: Sequence[Reading]) -> None:
    """The photos that an earlier format knew by another number keep their work and analysis."""
    whereabouts = Whereabouts(catalog.database)
    pairs = [(one.former_identity, one.file.identity) for one in readings]
    if whereabouts.has_format1_identities():
        pairs += [(_from_file(one.path, identify_by_bytes), one.file.identity) for one in readings]
    if known := [(old, new) for old, new in pairs if old and new]:
        with catalog.transaction(), catalog.cache_database.transaction():
            for old, new in known:
                if whereabouts.upgrade(old, new):
                    catalog.cache.rekey(old, new)


def _hash_a_known_file(whereabouts: Whereabouts, identity: int, read: list[Reading]) -> int | None:
    """One at another path that still has these samples, if there is any."""
    files = {file_number(one.path) for one in read}

    def hash_if_unchanged(file: BinaryIO) -> int | None:
        return full_hash(file) if identify(file) == identity else None

    for entry in whereabouts.with_identity(identity):
        is_there = entry.presence <= Presence.OFFLINE and not entry.displaced
        is_another = is_there and file_number(entry.path) not in files
        if is_another and (hashed := _from_file(Path(entry.path), hash_if_unchanged)):
            whereabouts.set_full_hash(entry.id, identity, hashed)
            return hashed
    return None


def _hash_of(whereabouts: Whereabouts, reading: Reading) -> int | None:
    entry = _row_of(whereabouts, reading)
    is_unchanged = entry and entry.file_stamp == reading.file.own.file_stamp
    return (entry.full_hash if entry and is_unchanged else None) or _from_file(
        reading.path, full_hash
    )


def _with_hash(
    catalog: Catalog, reading: Reading, hashed: int | None, first: int | None
) -> Reading:
    whereabouts, samples = Whereabouts(catalog.database), reading.file.identity or 0
    if hashed is None:  # it has just gone, or cannot be read: the next scan tries again
        return replace(reading, file=replace(reading.file, stamp=None, identity=None))
    identity = samples if hashed == first else hashed
    entry = _row_of(whereabouts, reading)
    if identity != samples and entry and (entry.identity, entry.full_hash) == (samples, None):
        # The two were one picture so far, and the analysis may be of either.
        whereabouts.set_full_hash(entry.id, identity, hashed)
        catalog.cache.forget(samples)
    own = reading.file.own._replace(full_hash=hashed)
    return replace(reading, file=replace(reading.file, identity=identity, own=own))


def _row_of(whereabouts: Whereabouts, reading: Reading) -> Entry | None:
    return next(iter(whereabouts.at(str(reading.path))), None)


def _from_file(path: Path, number: Callable[[BinaryIO], int | None]) -> int | None:
    try:
        with opening.reading(path) as file:
            return number(file)
    except UnreadableError:
        return None
