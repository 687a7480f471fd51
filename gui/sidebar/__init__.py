"""The left side: the pages, and the states, folders and keywords that narrow the timeline."""
