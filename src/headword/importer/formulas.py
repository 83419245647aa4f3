"""Formulas between dollar signs, in a format that also uses those for money."""

from headword.formulas.convert import convert
from headword.importer.markdown import GLUE, Piece
from headword.importer.original import Original
from headword.importer.report import Report
from headword.model.diagnostics import Problem, Span

# As in Pandoc: no space stands inside of a sign, and no digit follows the last.
FORMULA = r"\$\$[^$]+\$\$|(?<![\\$A-Za-z0-9])\$(?![\s,.;:/)])[^$`\n]+(?<![\s(/\\-])\$(?![\d$])"


def formula(typed: str, span: Span, original: Original | None, report: Report) -> Piece:
    """Text, if the build would refuse it."""
    typed, display = " ".join(typed.split()), typed.startswith("$$")
    try:
        convert(typed.strip("$"), span, original.macros if original else {}, display=display)
    except Problem as error:
        fault = error.diagnostics[0].message
        report.warn(span, f"{typed} is no formula: {fault}", "it is kept as text")
        return Piece(typed)
    return Piece(typed, typed.replace(" ", GLUE), "other" if display else "math")
