"""Jinja, with a dictionary's own templates in front of the built-in ones."""

import html
import os
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

import jinja2
from markupsafe import Markup, escape

from headword.model import paths
from headword.model.diagnostics import Span, problem
from headword.model.direction import is_right_to_left
from headword.model.look import Look
from headword.model.words import Words
from headword.writers import markdown
from headword.writers.citations import bibtex
from headword.writers.citations.editions import edition_name
from headword.writers.html import bidi
from headword.writers.latex import escape as latex
from headword.writers.lean_jinja import Environment
from headword.writers.typst import escape as typst

_PLAIN_LOOK = Look()
# Braces and hashes belong to TeX, BibTeX and Typst.
_PRINT_SYNTAX: dict[str, Any] = {
    "block_start_string": "<%",
    "block_end_string": "%>",
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
}
# How a phrase is escaped outside html/, by the template's suffix. In any other it stays plain.
_ESCAPES: Mapping[str, Callable[[str], str]] = {
    ".tex": partial(latex.escape, breakable=False),
    ".typ": typst.markup,
    ".bib": bibtex.escape,
    ".md": markdown.escape,
}


def _html_phrases(words: Words) -> Callable[..., Markup]:
    escape_text = cache(html.escape)
    right_to_left = is_right_to_left(words.language)

    def placed(key: str, markup: str, gaps: Mapping[str, object]) -> Markup:
        if not right_to_left:
            return Markup(markup)
        blanks = {name: gap if isinstance(gap, int) else "0" for name, gap in gaps.items()}
        return Markup(bidi.embedded(words(key, **blanks), markup))

    @cache
    def fixed(key: str) -> Markup:
        return placed(key, Markup.escape(words(key)), {})

    def phrase(key: str, /, **gaps: object) -> Markup:
        if not gaps:
            return fixed(key)
        # A count stays a number, since it chooses the phrase's form.
        filled = {name: gap if isinstance(gap, int) else escape(gap) for name, gap in gaps.items()}
        return placed(key, words.escaped(escape_text, key, **filled), gaps)

    return phrase


class Templates:
    """Renders templates from `sources`, which maps names such as "html/entry.html" to text.

    Those in html/ use Jinja's usual delimiters and escape what they are given. All others use
    << >>, <% %> and <# #>, and are given text that is already escaped. The same goes for the gaps
    of their function `words`.
    """

    def __init__(
        self,
        sources: Mapping[str, str],
        words: Words,
        compiled: jinja2.BytecodeCache | None = None,
        look: Look = _PLAIN_LOOK,
    ) -> None:
        def load(name: str) -> tuple[str, str, None] | None:
            return (sources[name], f"{paths.TEMPLATES}/{name}", None) if name in sources else None

        def environment(phrase: Callable[..., str], **syntax: Any) -> jinja2.Environment:
            made = Environment(
                loader=jinja2.FunctionLoader(load),
                undefined=jinja2.StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
                keep_trailing_newline=True,
                bytecode_cache=compiled,
                cache_size=-1,
                auto_reload=False,
                optimized=False,  # folding constants takes longer than it saves
                **syntax,
            )
            made.globals.update(words=phrase, plain_words=words, look=look)
            made.globals.update(edition_name=partial(edition_name, words=words))
            return made

        self.words, self.look, self.sources = words, look, sources
        self._web = environment(_html_phrases(words), autoescape=True)
        self._plain = environment(words, **_PRINT_SYNTAX)
        self._by_suffix = {
            suffix: environment(partial(words.escaped, cache(escape)), **_PRINT_SYNTAX)
            for suffix, escape in _ESCAPES.items()
        }

    def _load(self, name: str) -> jinja2.Template:
        if name.startswith("html/"):
            return self._web.get_template(name)
        return self._by_suffix.get(name[name.rfind(".") :], self._plain).get_template(name)

    def compile(self, names: Iterable[str]) -> None:
        """Ahead of their use, which is when a fault in one is reported."""
        for name in names:
            with suppress(jinja2.TemplateError):
                self._load(name)

    def render(self, template: str, /, **context: object) -> str:
        try:
            return self._load(template).render(context)
        except Exception as error:
            # Jinja rewrites tracebacks so that frames name the template and its line.
            frames = traceback.extract_tb(error.__traceback__)
            inside = [f for f in frames if f.filename.startswith(f"{paths.TEMPLATES}/")]
            if not inside:
                raise
            span = Span(inside[-1].filename.replace(os.sep, "/"), inside[-1].lineno or 1)
            missing = isinstance(error, jinja2.TemplateNotFound)
            raise problem(
                span, f"no template '{error}'" if missing else f"the template fails: {error}"
            ) from error
