"""Take the work in another program's catalogue into the library."""
