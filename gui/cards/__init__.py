"""Picture cards under headings, as Explore, To review, a review and People show them."""
