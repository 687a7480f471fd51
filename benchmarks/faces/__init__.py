"""Finding, grouping and naming faces, with the face model that is installed."""
