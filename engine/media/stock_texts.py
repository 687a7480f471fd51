"""What cameras and their programs write in place of a caption or a title."""

import re

from engine.text.keywords import plain_text

_BRANDS = (
    "agfa(?:photo)?|benq|canon|casio|epson|fuji(?:film)?|ge|gopro|hp|jvc|kodak|konica|kyocera|leica"
    "|medion|minolta|nikon|olympus|om system|panasonic|pentax|polaroid|praktica|ricoh|rollei"
    "|samsung|sanyo|sharp|sigma|sony|toshiba|traveler|vivitar"
)
_DEVICES = r"dsc|csc|dvc|(?:action |video )?cam(?:era|corder)?"
_STOCK = re.compile(
    "|".join([
        rf"(?:(?:{_BRANDS}) )*digital ?(?:still |video )?(?:camera|image)",
        rf"(?:(?:{_BRANDS}) )+(?:{_DEVICES})(?: pictures?| images?)?",
        r"(?-i:[A-Z][A-Z\d&. -]* DIGITAL (?:STILL )?CAMERA)",  # any other maker's, in capitals
        r"samsung|<(?:samsung|kenox|digimax|vluu) .*>|dcf(?: ?[\d.]+)?|dsc|jpeg",
        r"binary comment|autosave-file vom d-lab.*|created with (?:the )?gimp",
        r"exif_jpeg_\w+|lead technologies inc\. v[\d.]+|default|my beautiful picture",
        r"image ?description|processed with vsco.*|creator: gd-jpeg.*",
        r"dcim[\\/]\d{3}\w+(?:[\\/]\w+\.\w*)?",  # GoPro and DJI
        # A file's name, as cameras number them.
        r"(?:_?dsc[_fn]?|_?i?mg[_p]?|cimg|pict|sany|sdc|gopr|dji_|p)\d{4,8}(?:\.\w{3,4})?",
        r"dav|cof|sdr|mde|ptr|rpt|fbt|rhdr|hdrpl|oznor\w*",  # Huawei's shooting modes
    ]),
    re.IGNORECASE,
)  # fmt: skip


def is_stock_text(text: str) -> bool:
    return bool(_STOCK.fullmatch(plain_text(text)))
