"""What keeps a photo's IPTC and EXIF in step with its XMP."""

from collections.abc import Collection, Iterable

from PIL.ExifTags import Base

from engine.media.blocks import Blocks
from engine.media.details.format import OlderFields
from engine.media.embedded import IPTC_KEYWORDS, Embedded
from engine.media.exiftool import Assignment
from engine.media.fields import IPTC, WINDOWS, Style, Wanted, rewritten_field
from engine.records.details import Iptc
from engine.text.keywords import clean, distinct

_UTF8 = "\x1b%G"  # ISO 2022's escape sequence for it
_DECLARES_UTF8 = b"\x1c\x01\x5a\x00\x03" + _UTF8.encode()  # in dataset 1:90
# Adobe's programs prefer IPTC to XMP if this digest shows that IPTC was edited alone.
_RENEW_DIGEST = (("Photoshop:IPTCDigest-", "old"), ("Photoshop:IPTCDigest", "new"))


def assignments(
    photo: Embedded, wanted: Wanted, details: Collection[OlderFields]
) -> list[Assignment]:
    """Keywords go only to the fields that the photo has."""
    iptc = {dataset: texts for one in details for dataset, texts in one.iptc.items()}
    exif = [(name, str(value)) for one in details for name, value in one.exif.items()]
    return [*_iptc(photo, wanted, iptc), *_windows(photo, wanted), *exif]


def _iptc(photo: Embedded, wanted: Wanted, details: dict[Iptc, list[str]]) -> list[Assignment]:
    blocks, old = photo.blocks, photo.fields.get(IPTC, [])
    if not blocks.iptc:
        return []
    datasets = {IPTC_KEYWORDS: rewritten_field(old, Style.FLAT, wanted)} | details
    encoding = _iptc_encoding(blocks, datasets)
    datasets = {one: _fitted(texts, encoding, one.limit) for one, texts in datasets.items()}
    if set(map(clean, datasets[IPTC_KEYWORDS])) == set(old) and not details:
        return []
    values = [(f"IPTC:{one.name}", text) for one in datasets for text in datasets[one] or [""]]
    if encoding == "utf-8":
        values.append(("IPTC:CodedCharacterSet", _UTF8))
    return [*values, *_RENEW_DIGEST]


def _iptc_encoding(blocks: Blocks, new: dict[Iptc, list[str]]) -> str:
    """The one that the block is in. It becomes UTF-8 if need be, unless that spoils other text."""
    if _DECLARES_UTF8 in blocks.iptc_block:
        return "utf-8"
    texts = [(n, text) for n, texts in blocks.iptc.items() for text in texts if not text.isascii()]
    in_code_page = {number for number, text in texts if text.encode() not in blocks.iptc_block}
    if in_code_page - {dataset.number for dataset in new}:
        return "cp1252"
    is_utf8_already = bool(texts) and not in_code_page
    fits = all(_can_encode(text, "cp1252") for some in new.values() for text in some)
    return "utf-8" if is_utf8_already or not fits else "cp1252"


def _fitted(texts: Iterable[str], encoding: str, limit: int) -> list[str]:
    """Cut between two characters. One that the encoding cannot spell is left to XMP."""
    return distinct(
        text.encode(encoding)[:limit].decode(encoding, "ignore").strip()
        for text in texts
        if _can_encode(text, encoding)
    )


def _can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def _windows(photo: Embedded, wanted: Wanted) -> list[Assignment]:
    """A keyword with a semicolon would become two, so it is left to XMP."""
    old = photo.fields.get(WINDOWS, [])
    entries = [entry for entry in rewritten_field(old, Style.FLAT, wanted) if ";" not in entry]
    has_field = Base.XPKeywords in photo.blocks.exif
    is_current = set(map(clean, entries)) == set(old)
    return [("IFD0:XPKeywords", ";".join(entries))] if has_field and not is_current else []
