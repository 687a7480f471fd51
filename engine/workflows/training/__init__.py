"""Models trained from tagged photos, as the papers have them."""
