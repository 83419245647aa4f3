"""A table with a row for each term, saved as CSV."""
