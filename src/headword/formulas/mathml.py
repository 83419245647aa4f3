"""MathML from math-core, with our own elements inserted where it has none."""

import re

from math_core import LatexError, LatexToMathML

from headword.formulas.tokens import Mistake

_CONVERTER = LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)
# Text never reaches math-core, so a Cyrillic letter can only be the start of a stand-in.
_STAND_IN = re.compile(r"<mtext>Ж(\d+)</mtext>|<mrow><mspace/><mi>Ж(\d+)</mi></mrow>")
# Chromium does not enlarge a bracket that is itself the base of a script.
_SIZED_BASE = re.compile(r"(<m(?:sub|sup|subsup)>)(<mo [^>]*minsize[^>]*>[^<]*</mo>)")


def bare_mathml(latex: str, display: bool = False) -> str:
    """The content of a <math> element."""
    try:
        markup = _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        reason = str(error).partition(": ")[2].rstrip(".")
        raise Mistake(
            0, f"the formula cannot be typeset: {reason[:1].lower()}{reason[1:]}"
        ) from None
    markup = markup[markup.index(">") + 1 : -len("</math>")].replace("&ApplyFunction;", "\u2061")
    return _SIZED_BASE.sub(r"\1<mrow>\2</mrow>", markup) if "minsize" in markup else markup


class MathML:
    def __init__(self) -> None:
        self._inserts: list[str] = []

    def insert(self, element: str, command: str = "\\text") -> str:
        """LaTeX that `render` turns into `element`, spaced as `command` would be."""
        self._inserts.append(element)
        return f"{command}{{Ж{len(self._inserts) - 1}}}"

    def render(self, latex: str, display: bool = False) -> str:
        markup = bare_mathml(latex, display)
        if self._inserts:
            return _STAND_IN.sub(lambda match: self._inserts[int(match[1] or match[2])], markup)
        return markup
