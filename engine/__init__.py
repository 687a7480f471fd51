"""Everything but the window."""

VERSION = "0.3.0"
