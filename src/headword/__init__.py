"""A reproducible build system for dictionaries."""
