"""What browsing shows: counts, tiles, stacks and pictures."""
