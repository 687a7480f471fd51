"""Where bare words are looked for. A source is one class, listed in `lookup.SOURCES`."""
