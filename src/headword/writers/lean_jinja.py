"""Jinja, without the work that it repeats for every call, value and include of a page."""

from collections.abc import Callable, MutableMapping
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape


def escaped(value: object) -> Markup:
    """`escape` would copy markup, which most of a page's values are."""
    return value if type(value) is Markup else escape(value)


class _Code(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
        """Only macros want the context, and Jinja's test for that takes longer than most calls."""
        if isinstance(function, Macro):
            return super().call(function, *args, **named)
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        try:
            return function(*args, **named)
        except StopIteration:
            return self.environment.undefined("the call had no next value")


class Environment(jinja2.Environment):
    code_generator_class, context_class = _Code, _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering and each include copies these, which is slow for Jinja's ChainMap."""
        return {**self.globals, **(d or {})}
