"""The Explore page: what Tagloom has recognised."""
