"""The built-in vocabulary, and which of its concepts the user's keywords mean."""
