"""Which files are photos and videos."""

import os

RAW_SUFFIXES = frozenset({
    ".3fr", ".ari", ".arq", ".arw", ".bay", ".cap", ".cr2", ".cr3", ".crw", ".cs1", ".dcr", ".dcs",
    ".dng", ".drf", ".eip", ".erf", ".fff", ".gpr", ".iiq", ".k25", ".kc2", ".kdc", ".mdc", ".mef",
    ".mos", ".mrw", ".nef", ".nrw", ".orf", ".ori", ".pef", ".ptx", ".pxn", ".raf", ".raw", ".rdc",
    ".rw2", ".rwl", ".sr2", ".srf", ".srw", ".sti", ".x3f",
})  # fmt: skip
# What cameras write beside a RAW file.
COMPANION_SUFFIXES = frozenset({".jpg", ".jpeg", ".heic", ".heif", ".hif"})
PHOTO_SUFFIXES = RAW_SUFFIXES | COMPANION_SUFFIXES | {
    ".jpe", ".jfif", ".mpo", ".png", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".avif",
    ".jxl", ".psd", ".psb", ".jp2", ".j2k", ".j2c", ".jpf", ".jpx",
}  # fmt: skip
VIDEO_SUFFIXES = frozenset({
    ".3g2", ".3gp", ".asf", ".avi", ".dv", ".flv", ".m2t", ".m2ts", ".m4v", ".mkv", ".mod", ".mov",
    ".mp4", ".mpeg", ".mpg", ".mts", ".ogv", ".qt", ".tod", ".vob", ".webm", ".wmv",
})  # fmt: skip
MEDIA_SUFFIXES = PHOTO_SUFFIXES | VIDEO_SUFFIXES
# What cameras, editors and systems keep beside photos. Nobody expects to see these as photos.
_BOOKKEEPING_SUFFIXES = frozenset({
    ".aae", ".bdm", ".cos", ".cpi", ".db", ".dop", ".ini", ".json", ".lrv", ".moi", ".mp", ".mpl",
    ".on1", ".pp3", ".thm", ".xmp",
})  # fmt: skip


def suffix(name: str) -> str:
    return os.path.splitext(name)[1].lower()


def is_raw(name: str) -> bool:
    return suffix(name) in RAW_SUFFIXES


def is_video(name: str) -> bool:
    return suffix(name) in VIDEO_SUFFIXES


def is_passed_over(name: str) -> bool:
    """Whether a scan should say that it did not read this file."""
    ending = suffix(name)
    return ending not in MEDIA_SUFFIXES and ending not in _BOOKKEEPING_SUFFIXES
