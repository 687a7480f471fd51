"""IPTC's list of the persons in a picture, which has names without boxes."""

from collections.abc import Iterable

from engine.media.xmp.arrays import write_field
from engine.media.xmp.packet import Packet
from engine.text.keywords import clean, distinct, key, leaf

PERSONS = "Iptc4xmpExt:PersonInImage"


def correct_persons(
    packet: Packet, gone: Iterable[str], staying: Iterable[str], faces: Iterable[str]
) -> list[str]:
    """Take out the names of keywords and faces that are gone, and say what that changed.

    The named faces fill a list that has lost a name, since that name may have been corrected.
    """
    listed = list(map(clean, packet.values(PERSONS)))
    faces = list(faces)
    leaving = {key(leaf(k)) for k in gone} - {key(leaf(k)) for k in (*staying, *faces)}
    removed = [name for name in listed if key(name) in leaving]
    if removed:
        write_field(packet, PERSONS, distinct([*(n for n in listed if n not in removed), *faces]))
    return [f"- person {name}" for name in removed]
