"""Print source that remembers where its lines come from."""

import re

from headword.model.diagnostics import Span
from headword.model.manuscript import Manuscript, SpanFields
from headword.writers.glyphs import unusual_in

# The escapers let no control character through, so an author cannot type one of these.
_PLACEHOLDER = re.compile(r"\x00(\d+)\x00")


def between_placeholders(text: str) -> list[str]:
    return _PLACEHOLDER.split(text)[::2]


class Draft:
    """Hands out placeholders that pass through templates, and resolves them at the end."""

    def __init__(self) -> None:
        self._parts: list[Span | Manuscript] = []
        self.pictures: list[str] = []

    def place(self, part: Span | Manuscript) -> str:
        """A span marks the origin of what follows it; a manuscript is put in whole."""
        self._parts.append(part)
        return f"\x00{len(self._parts) - 1}\x00"

    def include(self, path: str) -> str:
        """For a template that shows a picture of its own accord."""
        self.pictures.append(path)
        return path

    def finish(self, text: str) -> Manuscript:
        pieces = _PLACEHOLDER.split(text)
        origins: dict[int, SpanFields] = {}
        pictures = list(self.pictures)
        unusual = [unusual_in(*pieces[::2])]
        undefined: set[str] = set()
        line = 1
        for index in range(1, len(pieces), 2):
            line += pieces[index - 1].count("\n")
            part = self._parts[int(pieces[index])]
            if isinstance(part, Span):
                origins[line] = part[:]
                pieces[index] = ""
            else:
                origins.update((line + offset - 1, span) for offset, span in part.origins)
                pictures += part.pictures
                unusual.append(part.unusual)
                undefined.update(part.undefined)
                pieces[index] = part.text
                line += part.text.count("\n")
        return Manuscript(
            "".join(pieces),
            tuple(origins.items()),
            tuple(dict.fromkeys(pictures)),
            unusual_in(*unusual),
            tuple(sorted(undefined)),
        )
