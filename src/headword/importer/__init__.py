"""From a glossary in another format to the files of a dictionary."""
