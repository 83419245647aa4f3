"""How citations are set: the setting `bibliography_style`."""

from msgspec import Struct

from headword.model.tree import Inlines


class CitationStyle(Struct, frozen=True):
    """`looks` are the marks of a whole citation. `collapse` is "numbers", "names" or empty.

    A `numbered` style counts within each entry: in the order of the list if it `sorts_list`,
    and otherwise by first mention. `csl` is the text of the file at `path`, which `locates` if it
    has a place for a page number. `comma` stands between the parts of one work.
    """

    opening: str = "("
    closing: str = ")"
    delimiter: str = "; "
    looks: str = ""
    numbered: bool = False
    sorts_list: bool = False
    sorts_citations: bool = False
    collapse: str = ""
    locates: bool = False
    path: str = ""
    csl: str = ""
    language: str = ""
    comma: str = ", "


class Cite(Struct, frozen=True):
    """One work within a citation: `whole`, and split into its `names` and the `rest`."""

    whole: Inlines
    names: Inlines
    rest: Inlines


BUILT_IN_STYLES = {
    "author-year": CitationStyle(),
    "numeric": CitationStyle(
        "[", "]", ", ", numbered=True, sorts_citations=True, collapse="numbers"
    ),
}
