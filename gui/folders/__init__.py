"""The library and its files: folders, backups, and photos that need a look."""
