"""Keeping the library and the files in step: scanning, identity, merging and export."""
