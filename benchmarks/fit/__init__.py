"""Fits the built-in model, on training photos and nothing else."""
