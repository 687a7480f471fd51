"""Names for positions on the Earth, from a table that ships with the program."""
