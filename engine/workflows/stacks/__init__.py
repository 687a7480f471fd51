"""Stacks: the photos of one moment."""
