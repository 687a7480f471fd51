"""Files that hold the same photo: finding them, choosing one, and uniting their work."""
