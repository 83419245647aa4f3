"""Formulas: checked once, then converted for the web and for print."""
