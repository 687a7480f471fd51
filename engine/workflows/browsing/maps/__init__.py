"""The map: outlines, town names and clusters of photos, each for one view."""
