"""Groups of faces, and their names."""
