"""What is wrong with a translated figure, at the place where its author can mend it."""

import ast
import re
from collections.abc import Iterable

from headword.engine.view import View
from headword.model.demos import Flaw
from headword.model.diagnostics import Diagnostic, Span, as_warnings
from headword.model.labels import Translator, Wording, plain_key
from headword.stages import fonts, labels, load, notebooks


class Strings:
    """The strings that a demo's script spells out."""

    def __init__(self, view: View, demo: str) -> None:
        self._view, self._script = view, load.script(view, demo)
        self.places: dict[str, Span] = {}
        nodes = (n for n in ast.walk(ast.parse(self._script.text)) if isinstance(n, ast.Constant))
        for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
            if isinstance(node.value, str):
                line = self._script.text.split("\n")[node.lineno - 1].encode()
                column = len(line[: node.col_offset].decode(errors="ignore")) + 1
                span = Span(self._script.path, node.lineno, column)
                self.places.setdefault(plain_key(node.value), span)

    def report(self, text: str, owner: str, message: str, hint: str) -> Diagnostic:
        """At the text, at the longest piece of it, or at the name of its figure or table."""
        pieces = [s for s in self.places if s in plain_key(text) and re.search(r"[^\W\d]{3}", s)]
        span = self.places.get(max(pieces, key=len, default=owner), Span(self._script.path))
        found = Diagnostic(span, message, hint)
        if self._script.is_notebook:
            return notebooks.notebook(self._view, self._script.name).place(found)
        return found


def in_figures(view: View, demo: str, flaws: Iterable[Flaw]) -> list[Diagnostic]:
    """A figure that is only shown on the demo's page stops nothing. A label is blamed once."""
    (texts, places), found = labels.file(view).value, dict[object, Diagnostic]()
    translator = Translator(Wording(texts))
    for flaw in flaws:
        figure = f"the figure '{flaw.figure}'" if flaw.figure else "a figure"
        figure += f" of the demo '{demo}'"
        if flaw.character:
            message, hint = f"in {figure}, {flaw.error}", _font_hint(view, flaw.character)
        elif flaw.error:
            message, hint = f"{figure} cannot be drawn: {flaw.error}", ""
        else:
            one, other = (plain_key(translator(text)) for text in flaw.texts)
            message = f"in {figure}, '{one}' runs into '{other}'"
            hint = r"shorten the translation, or break it into lines with \n"
        keys = [key for text in flaw.texts for key in translator.keys_for(text)]
        if keys:
            fault = Diagnostic(places[max(keys, key=lambda key: len(texts[key]))], message, hint)
        else:
            fault = Strings(view, demo).report("".join(flaw.texts[:1]), flaw.figure, message, hint)
        fault = fault if flaw.error and flaw.figure else as_warnings([fault])[0]
        found.setdefault((fault.span, fault.severity), fault)
    return [*found.values()]


def _font_hint(view: View, character: str) -> str:
    if fonts.lacking(view, character):
        return fonts.font_hint(view, character)
    return "move it out of the formula, which the setting fonts does not reach"
