"""How well duplicates are found, and how quickly their page opens."""
