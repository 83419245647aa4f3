"""How a page links to an entry that is only in the original language."""

from markupsafe import Markup, escape

from headword.model import paths
from headword.model.language_names import language_name
from headword.model.page import Term
from headword.model.words import Words


def original_attributes(language: str, words: Words) -> Markup:
    """translations.css prints the mark."""
    if not language:
        return Markup()
    title = words("translation.untranslated", language=language_name(language, words.language))
    return Markup(' hreflang="{}" title="{}"').format(language, title)


def entry_link(words: Words, term: Term) -> Markup:
    """The attributes of a link from one entry's page to another's."""
    page = f"../../{paths.term_file(term.key)}" if term.language else f"{term.key}.html"
    return Markup(f'href="{escape(page)}"{original_attributes(term.language, words)}')
