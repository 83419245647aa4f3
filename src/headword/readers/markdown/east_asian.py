"""Where CommonMark counts on spaces that Chinese and Japanese do not have."""

from markdown_it import rules_inline
from markdown_it.rules_inline import StateInline
from msgspec.structs import replace

from headword.model import tree
from headword.model.east_asian import CJK_LETTERS, FULL_WIDTH_PUNCTUATION, has, run_together
from headword.model.syntax import TermRef
from headword.model.walk import walk


def emphasis(state: StateInline, silent: bool) -> bool:
    """Also **「this」**, whose stars CommonMark leaves as they are when a letter touches them."""
    start, known = state.pos, len(state.delimiters)
    rules = rules_inline.emphasis if state.src[start] != "~" else rules_inline.strikethrough
    if not rules.tokenize(state, silent):
        return False
    before = state.src[start - 1] if start else " "
    after = state.src[state.pos] if state.pos < state.posMax else " "
    if state.src[start] != "_" and has(CJK_LETTERS + FULL_WIDTH_PUNCTUATION, before + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def joined_lines(nodes: tree.Inlines) -> tree.Inlines:
    """Without the line ends within unspaced text, which every output would print as spaces."""
    result: list[tree.Inline] = []
    for at, node in enumerate(nodes):
        if isinstance(node, tree.Emphasis | tree.Strong | tree.Styled | tree.Link):
            result.append(replace(node, children=joined_lines(node.children)))
            continue
        if not isinstance(node, tree.Text) or "\n" not in node.text:
            result.append(node)
            continue
        text, *lines = node.text.split("\n")
        for line in lines:
            before = text[-1:] or _wording(nodes[at - 1 : at])[-1:]
            after = line[:1] or _wording(nodes[at + 1 : at + 2])[:1]
            text += line if run_together(before, after) else f"\n{line}"
        result += [tree.Text(text)] if text else []
    return tuple(result)


def _wording(nodes: tree.Inlines) -> str:
    """Empty for a formula, a value or a reference, which go with the text on the other side."""
    if not nodes or not isinstance(nodes[0], tree.Wrapper | TermRef | tree.Code):
        return ""
    return "".join(n.text for n in walk(nodes) if isinstance(n, tree.Text | tree.Code))
