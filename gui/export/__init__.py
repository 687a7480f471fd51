"""Getting keywords out to other programs."""
