"""Frozen types that the other packages exchange. No I/O."""
