"""Choosing among photos."""

REJECTED = -1  # the rating that says so, as in XMP
