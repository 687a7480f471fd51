"""Would this person choose a keyword? The maths, from a photo's code over their tagged photos."""
