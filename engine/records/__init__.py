"""The values that cross a door, between the engine and its front ends."""
