"""The People page: naming, merging and correcting groups of faces."""
