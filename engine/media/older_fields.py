"""ExifTool's arguments that keep a photo's IPTC and EXIF in step with its XMP."""

from collections.abc import Mapping

from PIL.ExifTags import Base

from engine.media.blocks import Blocks
from engine.media.echoes import IPTC_LIMIT
from engine.media.embedded import IPTC_CAPTION, IPTC_KEYWORDS, Embedded
from engine.media.fields import IPTC, WINDOWS, Style, Wanted, rewritten_field
from engine.media.xmp.details import RATING_PERCENT
from engine.records.details import Detail, DetailValue
from engine.text.keywords import clean, distinct

_UTF8 = "\x1b%G"  # ISO 2022's escape sequence for it
_DECLARES_UTF8 = b"\x1c\x01\x5a\x00\x03" + _UTF8.encode()  # in dataset 1:90
_IPTC_CAPTION_LIMIT = 2000  # bytes
# Adobe's programs prefer IPTC to XMP if this digest shows that IPTC was edited alone.
_RENEW_DIGEST = ("-Photoshop:IPTCDigest-=old", "-Photoshop:IPTCDigest=new")


def assignments(
    photo: Embedded, wanted: Wanted, details: Mapping[Detail, DetailValue]
) -> list[str]:
    """Only for the fields that the photo has, and for its orientation."""
    return [*_iptc(photo, wanted, details), *_windows(photo, wanted), *_exif(photo.blocks, details)]


def _iptc(photo: Embedded, wanted: Wanted, details: Mapping[Detail, DetailValue]) -> list[str]:
    blocks, old = photo.blocks, photo.fields.get(IPTC, [])
    if not blocks.iptc:
        return []
    entries = rewritten_field(old, Style.FLAT, wanted)
    has_new_caption = Detail.CAPTION in details and IPTC_CAPTION in blocks.iptc
    caption = str(details[Detail.CAPTION] or "") if has_new_caption else ""
    encoding = _iptc_encoding(blocks, "".join([*entries, caption]), has_new_caption)
    entries = distinct(_fitted(entry, encoding, IPTC_LIMIT) for entry in entries)
    if set(map(clean, entries)) == set(old) and not has_new_caption:
        return []
    arguments = [f"-IPTC:Keywords={entry}" for entry in entries or [""]]
    if has_new_caption:
        arguments += [f"-IPTC:Caption-Abstract={_fitted(caption, encoding, _IPTC_CAPTION_LIMIT)}"]
    if encoding == "utf-8":
        arguments += [f"-IPTC:CodedCharacterSet={_UTF8}"]
    return [*arguments, *_RENEW_DIGEST]


def _iptc_encoding(blocks: Blocks, new_text: str, has_new_caption: bool) -> str:
    """The one that the block is in. It becomes UTF-8 if need be, unless that spoils other text."""
    if _DECLARES_UTF8 in blocks.iptc_block:
        return "utf-8"
    replaced = {IPTC_KEYWORDS, *([IPTC_CAPTION] if has_new_caption else [])}
    texts = [(n, text) for n, texts in blocks.iptc.items() for text in texts if not text.isascii()]
    in_code_page = {number for number, text in texts if text.encode() not in blocks.iptc_block}
    if in_code_page - replaced:
        return "cp1252"
    is_utf8_already = bool(texts) and not in_code_page
    return "utf-8" if is_utf8_already or not _can_encode(new_text, "cp1252") else "cp1252"


def _fitted(text: str, encoding: str, limit: int) -> str:
    """Cut between two characters. Empty if the encoding lacks one, since XMP has the text too."""
    fits = _can_encode(text, encoding)
    return text.encode(encoding)[:limit].decode(encoding, "ignore").strip() if fits else ""


def _can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def _windows(photo: Embedded, wanted: Wanted) -> list[str]:
    old = photo.fields.get(WINDOWS, [])
    text = ";".join(rewritten_field(old, Style.FLAT, wanted))
    is_current = set(distinct(map(clean, text.split(";")))) == set(old)
    has_field = Base.XPKeywords in photo.blocks.exif
    return [f"-EXIF:XPKeywords={text}"] if has_field and not is_current else []


def _exif(blocks: Blocks, details: Mapping[Detail, DetailValue]) -> list[str]:
    values: dict[Base, DetailValue] = {}
    if Detail.RATING in details:
        stars = max(int(details[Detail.RATING] or 0), 0)
        values |= {Base.Rating: stars, Base.RatingPercent: RATING_PERCENT.get(stars, 0)}
    if Detail.CAPTION in details:
        values[Base.ImageDescription] = details[Detail.CAPTION] or ""
    values = {number: value for number, value in values.items() if number in blocks.exif}
    if Detail.ORIENTATION in details:
        values[Base.Orientation] = details[Detail.ORIENTATION]
    return [f"-IFD0:{number.name}={value}" for number, value in values.items()]
