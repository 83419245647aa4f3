"""From a LaTeX `glossaries` project to the files of a dictionary."""
