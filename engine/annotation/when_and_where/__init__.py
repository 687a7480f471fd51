"""Evidence from when and where photos were taken."""
