"""An entry's first sentence, which serves as its summary where the author gave none."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from msgspec.structs import replace

from headword.formulas.equations import DISPLAY_ENVIRONMENTS
from headword.model import syntax, tree
from headword.model.walk import walk
from headword.resolve.abbreviations import shortens

_SENTENCE_END = re.compile(
    r"[.!?؟۔।](?:[\"'”’“‘»«)]|\xa0»)*(?=\s+(\S?)|$)|[。！？](?![」』）])[”’]*|．(?![0-9０-９])"
)
_ABBREVIATION = re.compile(r"(?:\b(?:Figs?|Eqs?|Sect?|Ch|Dr|St|No|al|cf|vs|pp|resp)|\b\w)$")
_LAYOUT = re.compile(
    r"\\(?:begin|end)\s*\{(?P<environment>[^{}]*)\}"
    r"|(?P<mark>\\(?:label|tag\*?)\s*\{(?:[^{}]|\{[^{}]*\})*\}|\\(?:nonumber|notag)\b)"
    r"|(?P<row>\\\\\*?(?:\[[^\]]*\])?)|\\.|[&{}]",
    re.S,
)
_ROWS = DISPLAY_ENVIRONMENTS | {"aligned", "alignedat", "gathered", "split"}
_COLUMNS = re.compile(r"\s*\{[^{}]*\}")
_GAP = r"(?:\s|~|\\[ ,;:!]|\\q?quad\b)*+"
_CLOSING = re.compile(
    rf"{_GAP}(?:\\(?:text|mbox)\s*\{{\s*([.,;])\s*\}}|(?<![\\.])(?<!\\right)([.,;])){_GAP}$"
)
_CONTINUES = re.compile(r"(?:[-+=<>&]|\\(?:[lg]eq?|approx|times|cdot|equiv|sim|quad)\b)")


def first_sentence(body: tree.Blocks, language: str) -> tree.Inlines:
    """A display in it is recast for a line of text, but keeps `display` as a sign of that."""
    sentence: list[tree.Inline] = []
    after_display = False
    for node in _opening_text(body):
        if isinstance(node, syntax.MathSource) and node.display:
            formula, sign = _in_line(node)
            if sentence and isinstance(last := sentence[-1], tree.Text):
                sentence[-1] = tree.Text(f"{last.text.rstrip()} ")
            sentence += [formula, tree.Text(sign)] if sign else [formula]
            if sign == ".":
                return tuple(sentence)
            after_display = True
        elif isinstance(node, tree.Text):
            text = node.text if sentence else node.text.lstrip()
            if after_display and text.lstrip()[:1].isupper() and not sign:
                break
            if after_display and text[:1].isalnum():
                text = f" {text}"
            if (end := _sentence_end(text, language)) is not None:
                return (*sentence, tree.Text(text[:end]))
            sentence += [tree.Text(text)] if text else []
            after_display = after_display and not text.strip()
        elif not any(isinstance(inner, syntax.BlockRef | syntax.NoteRef) for inner in walk(node)):
            sentence.append(node)
            after_display = False
    while after_display and isinstance(sentence[-1], tree.Text):
        sentence.pop()
    return (*sentence, tree.Text(".")) if after_display else tuple(sentence)


def _opening_text(body: tree.Blocks) -> Iterator[tree.Inline]:
    """The first paragraph, and the next ones for as long as a display stands at the break."""
    last: tree.Inline | None = None
    # A callout that opens an entry is a word of caution, and does not say what the term means.
    text = tuple(dropwhile(lambda b: isinstance(b, tree.Box) and b.kind.is_callout, body))
    for node in walk(text or body):
        if isinstance(node, tree.Paragraph) and node.children:
            if last and not (_is_display(last) or _is_display(node.children[0])):
                return
            if last:
                yield tree.Text(" ")
            yield from node.children
            last = node.children[-1]
        elif last and isinstance(node, tree.Block):
            return


def _is_display(node: tree.Inline) -> bool:
    return isinstance(node, syntax.MathSource) and node.display


def _sentence_end(text: str, language: str) -> int | None:
    for stop in _SENTENCE_END.finditer(text):
        before = text[max(stop.start() - 6, 0) : stop.start()]
        abbreviated = stop[0] == "." and _ABBREVIATION.search(before) and not before[-1].isdigit()
        if stop[0] == "." and shortens(text[: stop.start()], language):
            continue
        if not abbreviated and not (stop[1] or "").islower():
            return stop.end()
    return None


def ends_sentence(text: str, language: str) -> bool:
    """Whether a new one starts after it."""
    done, text = 0, text.rstrip()
    while (end := _sentence_end(text[done:], language)) is not None:
        done += end
    return done == len(text)


def _in_line(node: syntax.MathSource) -> tuple[syntax.MathSource, str]:
    """Without rows, alignment, numbers and the closing sign, which comes second.

    They are blanked, so that the slots stay in their places.
    """
    source, depth = node.source, 0
    breaks: list[int] = []

    def blank(start: int, end: int) -> str:
        return source[:start] + " " * (end - start) + source[end:]

    for found in _LAYOUT.finditer(node.source):
        name, end = found["environment"], found.end()
        if name in _ROWS and not depth:
            has_columns = found[0].startswith(r"\begin") and re.search(r"at\*?$|IEEE", name)
            columns = has_columns and _COLUMNS.match(source, end)
            source = blank(found.start(), columns.end() if columns else end)
        elif name or found[0] in "{}":
            depth += 1 if found[0].startswith((r"\begin", "{")) else -1
        elif found["mark"] or (not depth and (found["row"] or found[0] == "&")):
            source = blank(found.start(), end)
            breaks += [found.start()] if found["row"] else []
    for at in breaks:
        # Two statements must not run together into one product.
        before, after = source[:at].rstrip(), source[at:].lstrip()
        if after and not _CONTINUES.match(after) and not before.endswith(tuple("+-=<>")):
            gap = r"\;" if before.endswith((",", ";")) else ", "
            source = source[:at] + gap + source[at + 2 :]
    if closing := _CLOSING.search(source):
        return replace(node, source=source[: closing.start()]), closing[1] or closing[2]
    return replace(node, source=source), ""
