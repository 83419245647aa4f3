"""Entries and the book as Typst."""
