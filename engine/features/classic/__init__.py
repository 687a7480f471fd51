"""The papers' features, which need no download."""
