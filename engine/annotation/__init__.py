"""Vector to keyword scores."""
