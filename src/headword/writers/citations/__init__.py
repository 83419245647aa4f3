"""Entries, and the dictionary itself, in the formats in which readers cite them."""
