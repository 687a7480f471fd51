"""Analysers turn a decoded picture into stored results."""
