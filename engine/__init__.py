"""Everything but the window."""

VERSION = "0.2.0"
