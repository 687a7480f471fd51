"""What every part of the window looks like: colours, icons and small controls."""
