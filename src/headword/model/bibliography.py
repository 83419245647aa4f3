"""Works that entries cite, and the dictionary's own entries as works to be cited."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct

from headword.model.config import Config, Person
from headword.model.diagnostics import Diagnostic, Span
from headword.model.tree import Inlines


class Reference(Struct, frozen=True):
    """A cited record. A citation reads "(`authors`, `year`)", as in "(Doe et al., 2020a)".

    `key` is spelled as in the file, `anchor` is a form of it that is safe in HTML, TeX and Typst,
    `text` is the whole line of the reference list, and `order` sorts the book's bibliography.
    """

    key: str
    anchor: str
    span: Span
    authors: str
    year: str
    text: Inlines
    order: str

    def __repr__(self) -> str:
        """Digests are taken of this, and moving a record within its file changes no output."""
        return f"Reference{self.key, self.anchor, self.authors, self.year, self.text, self.order}"


class Bibliography(Struct, frozen=True):
    """The mappings go by lower-case key. A cited key is in `references` or `flaws`, or unknown."""

    references: Mapping[str, Reference]
    flaws: Mapping[str, tuple[Diagnostic, ...]]
    keys: tuple[str, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()


class Citable(Struct, frozen=True):
    """An entry or, with an empty `key`, the dictionary. `url` is empty without a base_url.

    `title` is plain text and `title_latex` the same as escaped LaTeX, with its math as math.
    `authors` are the entry's own or else the dictionary's.
    """

    config: Config
    key: str
    title: str
    title_latex: str
    authors: tuple[Person, ...]
    updated: date | None
    url: str
