"""Going through suggestions by keyword: what is waiting, a review, and accepting in bulk."""
