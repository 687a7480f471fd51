"""How each detail is written to XMP, IPTC and EXIF."""
