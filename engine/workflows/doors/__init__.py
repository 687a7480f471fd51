"""What the front ends may call. Each door is an attribute of `Library`."""
