"""Pictures to look at, made from the photos' files."""
