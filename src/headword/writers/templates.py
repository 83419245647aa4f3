"""Jinja, with a dictionary's own templates in front of the built-in ones."""

import os
import traceback
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import jinja2

from headword.model import paths
from headword.model.diagnostics import Span, problem

# Braces and hashes belong to TeX, BibTeX and Typst.
_PRINT_SYNTAX: dict[str, Any] = {
    "block_start_string": "<%",
    "block_end_string": "%>",
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
}


class Templates:
    """Renders templates from `sources`, which maps names such as "html/entry.html" to text.

    Those in html/ use Jinja's usual delimiters and escape what they are given. All others use
    << >>, <% %> and <# #>, and are given text that is already escaped.
    """

    def __init__(
        self, sources: Mapping[str, str], compiled: jinja2.BytecodeCache | None = None
    ) -> None:
        def load(name: str) -> tuple[str, str, None] | None:
            return (sources[name], f"{paths.TEMPLATES}/{name}", None) if name in sources else None

        options: dict[str, Any] = {
            "loader": jinja2.FunctionLoader(load),
            "undefined": jinja2.StrictUndefined,
            "trim_blocks": True,
            "lstrip_blocks": True,
            "keep_trailing_newline": True,
            "bytecode_cache": compiled,
        }
        self._web = jinja2.Environment(autoescape=True, **options)
        self._print = jinja2.Environment(**_PRINT_SYNTAX, **options)

    @classmethod
    def from_folder(cls, folder: str) -> "Templates":
        loader = jinja2.FileSystemLoader(folder)
        names = [name for name in loader.list_templates() if not name.startswith("static/")]
        return cls({name: loader.get_source(jinja2.Environment(), name)[0] for name in names})

    def _load(self, name: str) -> jinja2.Template:
        return (self._web if name.startswith("html/") else self._print).get_template(name)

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
