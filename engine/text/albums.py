"""An album is a keyword under `Albums`, so other programs see it and it follows its photos."""

from engine.text import keywords

ALBUMS = "Albums"


def is_album(keyword: str) -> bool:
    """`Albums` itself counts."""
    return keywords.is_within(keyword, ALBUMS)
