"""Files: photos, their metadata, sidecars and lists."""
