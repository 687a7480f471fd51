"""Getting photos to other people and programs."""
