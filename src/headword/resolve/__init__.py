"""Names to things: links, numbers, citations and values. Pure functions."""
