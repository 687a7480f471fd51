"""Taking edits back, however long ago they were made."""
