"""A server of the Model Context Protocol, through which an assistant reads the dictionary."""
