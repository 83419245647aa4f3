"""What runs from left to right in right-to-left text, where Unicode's rules cannot tell."""

import re
from collections.abc import Iterator

from headword.model import tree
from headword.model.direction import runs_left_to_right
from headword.model.walk import walk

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


def stretches(text: str) -> Iterator[tuple[str, bool]]:
    """All of the text, with True for each of −3.5, 20%, a date and C++, which keep their order."""
    done = 0
    for run in re.finditer(_RUN, text):
        has_words = re.search("[A-Za-z]{2}", run[0])
        for signed in re.compile(_SIGNED).finditer(text, *run.span()):
            start, end = run.span() if has_words or signed[0] in ("++", "#") else signed.span()
            if start >= done:
                yield from ((text[done:start], False), (text[start:end], True))
                done = end
    yield text[done:], False


def reads_left_to_right(nodes: tree.Inlines) -> bool:
    return runs_left_to_right("".join(n.text for n in walk(nodes) if isinstance(n, tree.Text)))


def is_address(link: tree.Link) -> bool:
    """Whether the link's text is its address."""
    text = tree.line_of(link.children)
    return link.url.endswith(text) or "://" in text
