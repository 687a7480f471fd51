"""Write an archive's files as their cameras would."""

import os
import struct
from datetime import UTC, timezone
from pathlib import Path
from xml.sax.saxutils import escape

import av
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from benchmarks.archive.story import Archive, Shot
from engine.media.xmp.packet import NAMESPACES
from engine.text.keywords import leaf

_SCANNED_AT = 1_700_000_000  # the files' own time, for those with no date
_VIDEO_SIZE, _VIDEO_FRAMES, _VIDEO_RATE = (320, 240), 24, 4
_ZOOM_A_FRAME = 0.005


def write(archive: Archive, folder: Path) -> None:
    for shot in archive.shots:
        path = folder / shot.path
        path.parent.mkdir(parents=True, exist_ok=True)
        (_write_video if shot.is_video else _write_photo)(shot, path)
        modified = shot.taken.replace(tzinfo=UTC).timestamp() if shot.taken else _SCANNED_AT
        os.utime(path, (modified, modified))
        if properties := _properties(shot):
            declared = " ".join(f'xmlns:{p}="{NAMESPACES[p]}"' for p in ("rdf", "dc", "lr", "xmp"))
            path.with_name(f"{path.name}.xmp").write_text(
                f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF {declared}>\n'
                f'<rdf:Description rdf:about="">\n{properties}</rdf:Description>'
                "</rdf:RDF></x:xmpmeta>\n",
                encoding="utf-8",
            )


def _write_photo(shot: Shot, path: Path) -> None:
    """EXIF is put before the source's own bytes, so the picture stays exactly the same."""
    picture = shot.source.read_bytes()
    if shot.taken:
        exif = _exif(shot).tobytes()
        picture = picture[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + picture[2:]
    path.write_bytes(picture)


def _exif(shot: Shot) -> Image.Exif:
    exif = Image.Exif()
    exif[Base.Make], exif[Base.Model] = shot.camera.split(" ", 1)
    exif[IFD.Exif] = {
        Base.DateTimeOriginal: f"{shot.taken:%Y:%m:%d %H:%M:%S}",
        Base.ExposureTime: 1 / 250,
        Base.FNumber: 1.6 if shot.gps else 5.6,
        Base.ISOSpeedRatings: 100,
    }
    if shot.offset is not None:
        exif[IFD.Exif][Base.OffsetTimeOriginal] = _local_time(shot)[-6:]
    if shot.gps:
        latitude, longitude = shot.gps
        exif[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "N" if latitude > 0 else "S",
            GPS.GPSLatitude: (abs(latitude), 0.0, 0.0),
            GPS.GPSLongitudeRef: "E" if longitude > 0 else "W",
            GPS.GPSLongitude: (abs(longitude), 0.0, 0.0),
        }
    return exif


def _write_video(shot: Shot, path: Path) -> None:
    """A slow zoom into the picture."""
    picture = Image.open(shot.source).convert("RGB")
    make, model = shot.camera.split(" ", 1)
    tags = {
        "creationdate": _local_time(shot),
        "location.ISO6709": "{:+08.4f}{:+09.4f}/".format(*shot.gps),
        "make": make,
        "model": model,
    }
    with av.open(path, "w", format="mov", options={"movflags": "use_metadata_tags"}) as container:
        container.metadata.update({f"com.apple.quicktime.{name}": tags[name] for name in tags})
        stream = container.add_stream("h264", _VIDEO_RATE, options={"preset": "ultrafast"})
        stream.width, stream.height = _VIDEO_SIZE
        for number in range(_VIDEO_FRAMES):
            x, y = (side * number * _ZOOM_A_FRAME for side in picture.size)
            frame = picture.resize(_VIDEO_SIZE, box=(x, y, picture.width - x, picture.height - y))
            container.mux(stream.encode(av.VideoFrame.from_image(frame)))
        container.mux(stream.encode())


def _local_time(shot: Shot) -> str:
    return shot.taken.replace(tzinfo=timezone(shot.offset)).isoformat()


def _properties(shot: Shot) -> str:
    def array(name: str, kind: str, texts: list[str], attribute: str = "") -> str:
        items = "".join(f"<rdf:li{attribute}>{escape(text)}</rdf:li>" for text in texts)
        return f"<{name}><rdf:{kind}>{items}</rdf:{kind}></{name}>\n" if texts else ""

    keywords = list(shot.keywords) if shot.is_tagged else []
    captions = [shot.caption] if shot.caption else []
    return (
        array("dc:subject", "Bag", list(map(leaf, keywords)))
        + array("lr:hierarchicalSubject", "Bag", keywords)
        + array("dc:description", "Alt", captions, ' xml:lang="x-default"')
        + (f"<xmp:Rating>{shot.rating}</xmp:Rating>\n" if shot.rating else "")
    )
