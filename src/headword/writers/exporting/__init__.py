"""Some entries as one file for another program."""
