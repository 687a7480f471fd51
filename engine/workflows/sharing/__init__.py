"""Copies to send to someone, which say no more than the user chose."""
