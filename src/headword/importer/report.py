"""What the importer has to tell the author."""

from collections.abc import Iterable

from headword.model.diagnostics import Diagnostic, Span, did_you_mean, warning


class Report:
    """Keeps each diagnostic once, however often its source is read.

    `notes` tell of the import as a whole, and so have no place.
    """

    def __init__(self, suggestions: int = 100) -> None:
        self.diagnostics: set[Diagnostic] = set()
        self.notes: list[str] = []
        self._suggestions = suggestions

    def suggest(self, name: str, known: Iterable[str], otherwise: str) -> str:
        """The search for a near name is slow, and no help once whole files seem to be missing."""
        self._suggestions -= 1
        return did_you_mean(name, known, otherwise) if self._suggestions >= 0 else otherwise

    def warn(self, span: Span, message: str, hint: str = "") -> None:
        self.diagnostics.add(warning(span, message, hint))

    def lost(self, span: Span, message: str, hint: str = "") -> None:
        """An error: entries are, or may be, missing from the result."""
        self.diagnostics.add(Diagnostic(span, message, hint))
