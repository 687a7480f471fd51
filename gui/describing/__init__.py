"""Describing photos: their texts, labels, dates and positions."""
