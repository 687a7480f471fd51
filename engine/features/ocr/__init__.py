"""Text in pictures, by PP-OCRv6: one network finds the lines, and another reads each."""
