"""Answering queries: fields, matching and ranking."""
