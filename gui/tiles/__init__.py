"""The grid of photo tiles."""
