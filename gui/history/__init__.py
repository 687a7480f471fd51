"""The list of past edits."""
