"""Keywords, tokens and languages as plain text."""
