"""What the importer has to tell the author."""

from headword.model.diagnostics import Diagnostic, Span, warning


class Report:
    """Keeps each diagnostic once, however often its source is read."""

    def __init__(self) -> None:
        self.diagnostics: set[Diagnostic] = set()

    def warn(self, span: Span, message: str, hint: str = "") -> None:
        self.diagnostics.add(warning(span, message, hint))

    def lost(self, span: Span, message: str, hint: str = "") -> None:
        """An error: entries are, or may be, missing from the result."""
        self.diagnostics.add(Diagnostic(span, message, hint))
