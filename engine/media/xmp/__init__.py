"""XMP: the packet, its keyword fields and its other facts."""
