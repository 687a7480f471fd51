"""Find the faces in a picture, and turn each into a vector."""
