"""The commands, as sequences of cached steps."""
