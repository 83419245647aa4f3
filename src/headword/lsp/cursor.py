"""A place in an open file."""

from collections.abc import Callable
from typing import NamedTuple

from headword.editing.documents import Document, documents
from headword.engine.view import View
from headword.lsp.mentions import Mention, mentions, own_name
from headword.lsp.text import Text


class Cursor(NamedTuple):
    """`view` is in the file's language. `texts` gives any file by its path."""

    view: View
    path: str
    document: Document | None
    offset: int
    texts: Callable[[str], Text]

    def mention(self) -> Mention | None:
        """The innermost, as a value in a caption is within a figure."""
        text = self.texts(self.path)
        found = mentions(self.view, self.path, text, self.document)
        found += own_name(self.document.entry(self.view), text) if self.document else ()
        around = [one for one in found if one.start <= self.offset <= one.end]
        return min(around, key=lambda m: (m.end == self.offset, m.end - m.start), default=None)


def cursor_at(view: View, path: str, offset: int, texts: Callable[[str], Text]) -> Cursor:
    known = documents(view) if path.endswith(".md") else ()
    document = next((one for one in known if one.path == path), None)
    return Cursor(view.in_variant(document.tag if document else ""), path, document, offset, texts)
