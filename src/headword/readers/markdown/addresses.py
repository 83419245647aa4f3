"""An address in running text, which becomes a link."""

import re

from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline

from headword.model.east_asian import CJK_LETTERS
from headword.model.tree import Link, Text
from headword.readers.markdown.context import emit

_ADDRESS = re.compile(
    r"(?<![A-Za-z0-9/@])(?:(?i:https?)://|(?<![.-])www\.(?=[\w-]+\.\w))(?=\w)"
    r"""(?:\\[_#%&~*$]|\[\w*\]|(?!\^\[)[^\s<>\[\]{}\\`"“”‘’«»—…،؛؟\u3000-\u303f\uff00-\uffef])++"""
)
_NEXT_WORD = (
    rf"^(?:\w+://)?[^/?#]*?\.[a-z]+(?=[{CJK_LETTERS}][^./]*$)|[A-Za-z0-9](?=[\u3041-\u3096])"
)
_PUNCTUATION = ".,:;!?*_~'\\"


def bare_address(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "hHw":
        return False
    if not (found := _ADDRESS.match(state.src, state.pos, state.posMax)):
        return False
    typed = _without_sentence(found[0])
    if not silent:
        text = unescapeAll(typed)
        url = f"https://{text}" if text.startswith("www.") else text
        emit(state, Link(state.md.normalizeLink(url), (Text(text),)))
    state.pos += len(typed)
    return True


def _without_sentence(typed: str) -> str:
    """Closing punctuation belongs to the sentence, as does a bracket that opened before it."""
    # A path may be in Japanese, but no host goes on in it, and hiragana starts the next word.
    if next_word := not typed.isascii() and re.search(_NEXT_WORD, typed):
        typed = typed[: next_word.end()]
    depth = 0
    for bracket in re.finditer("[()]", typed):
        if (depth := depth + (1 if bracket[0] == "(" else -1)) < 0:
            typed = typed[: bracket.start()]
            break
    return typed.rstrip(_PUNCTUATION)
