"""references.bib to the references that entries cite."""
