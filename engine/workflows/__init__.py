"""What the product does, built from the layers below. Long jobs yield progress."""
