"""The built-in words as concepts, and the links to them from the user's keywords."""
