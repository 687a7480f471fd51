"""A photo's details: editing them, and what follows from them."""
