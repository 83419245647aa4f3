"""Entries and the book as LaTeX."""
