"""The vocabulary, learning, the snapshot that it publishes, and review."""
