"""Would this person choose it? What a library's tags say of its owner's habits."""
