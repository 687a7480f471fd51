"""Measurements, and the scripts that make the shipped numbers. Run as `python -m benchmarks.X`."""
