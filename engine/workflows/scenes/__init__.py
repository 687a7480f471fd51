"""The analyser that sees what is in a picture, and the model on its vectors."""
