"""[[name]] and [[name|text]]."""

import re

from markdown_it.rules_inline import StateInline

from headword.model.syntax import TermRef
from headword.readers.markdown.context import context_of, emit

# In a table the bar may be escaped. The text may hold one level of brackets, as in $[0, 1]$.
TERM_LINK = re.compile(
    r"\[\[((?:[^\[\]|\\]|\\[^|\[\]])++)(?:\\?\|((?:[^\[\]]|\[[^\[\]]*+\])*+))?\]\]"
)
_UNCLOSED = re.compile(r"\[\[[^\W\d][^\[\]\n]*+(?:\](?![\],(\[])|$)", re.MULTILINE)


def term_link(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("[[", state.pos):
        return False
    context = context_of(state)
    if not (found := TERM_LINK.match(state.src, state.pos, state.posMax)):
        if not silent and _UNCLOSED.match(state.src, state.pos):
            hint = "end it with ']]', or write '[\\[' for two brackets"
            context.report(state.pos, "the term link is not closed", hint)
        return False
    if not silent:
        text = context.read_part(*found.span(2)) if found[2] else ()
        typed = text or context.read_part(*found.span(1))
        name = " ".join(found[1].split())
        emit(state, TermRef(context.locate(state.pos), name, typed, own_text=bool(text)))
    state.pos = found.end()
    return True
