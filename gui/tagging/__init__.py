"""The panel beside the photos: their keywords and suggestions."""
