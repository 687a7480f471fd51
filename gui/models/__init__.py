"""Choosing, training and downloading models."""
