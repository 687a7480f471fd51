"""Turns the tags and the analysers' results into a snapshot."""
