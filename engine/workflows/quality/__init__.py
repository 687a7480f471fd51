"""How a picture turned out: its sharpness, its colour, and whether it is a screenshot."""
