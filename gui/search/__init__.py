"""The search box, the chips that say how a query was understood, and an empty result."""
