"""When and where photos were taken."""
