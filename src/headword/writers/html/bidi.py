"""What runs from left to right on a right-to-left page, where a browser cannot tell by itself."""

import re
from html import escape

from headword.model import tree
from headword.model.direction import runs_left_to_right
from headword.model.walk import walk

LEFT_TO_RIGHT = ' dir="ltr"'

_NUMBER = r"[0-9]+(?:[.,][0-9]+)*(?:[eE][-−+]?[0-9]+)?"
_UNIT = r"(?:[%‰]|\s?°[CF]?)"
# A sign at either end would pass to the other. Latin words next to it come along, to keep order.
_SIGNED = (
    rf"(?:(?<![\w%)])[-−+±]{_NUMBER}{_UNIT}?|{_NUMBER}{_UNIT}|(?<=[A-Za-z])(?:\+\+|#)"
    r"|[0-9]{4}-[0-9]{2}-[0-9]{2})"
)
_RUN = (
    r"(?:(?<![\w%)])[-−+±](?=[0-9]))?[A-Za-z0-9]"
    r"(?:[-−+±\sA-Za-z0-9À-ɏ.,:=%‰°#]*[A-Za-z0-9À-ɏ%‰°+#])?"
)


def isolated(text: str) -> str:
    """As HTML in which −3.5, 20%, a date and C++ each keep their order."""
    parts, done = [], 0
    for run in re.finditer(_RUN, text):
        has_words = re.search("[A-Za-z]{2}", run[0])
        for signed in re.compile(_SIGNED).finditer(text, *run.span()):
            start, end = run.span() if has_words or signed[0] in ("++", "#") else signed.span()
            if start >= done:
                before, inner = (
                    escape(t, quote=False) for t in (text[done:start], text[start:end])
                )
                parts.append(f"{before}<span{LEFT_TO_RIGHT}>{inner}</span>")
                done = end
    return "".join(parts) + escape(text[done:], quote=False)


def reads_left_to_right(nodes: tree.Inlines) -> bool:
    return runs_left_to_right("".join(n.text for n in walk(nodes) if isinstance(n, tree.Text)))


def embedded(phrase: str, filled: str) -> str:
    """An English phrase that stands in for a missing one keeps its gaps and stops in place.

    It may end up in an attribute, so characters do this and no element.
    """
    is_at_risk = not all(letter.isalpha() or letter.isspace() for letter in phrase)
    return f"\u2066{filled}\u2069" if is_at_risk and runs_left_to_right(phrase) else filled


def is_address(link: tree.Link) -> bool:
    """Whether the link's text is its address."""
    text = tree.line_of(link.children)
    return link.url.endswith(text) or "://" in text
