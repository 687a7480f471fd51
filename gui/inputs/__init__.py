"""Controls for typing and rating that several pages share."""
