"""Which faces show one person, and whom."""
