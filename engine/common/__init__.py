"""Records, errors and small helpers that every layer shares."""
