"""A LaTeX project that uses `glossaries`, with its bib2gls files."""
