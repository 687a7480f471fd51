"""The Photos page: rows of photos under the day and place, with a scrubber of years."""
