"""One photo, large, with a filmstrip and all its facts."""
