"""An entry as plain Markdown, with its values, numbers and citations filled in."""

import re
from textwrap import indent

from headword.model import paths, tree
from headword.model.formula import Formula, join_parts
from headword.model.page import Page
from headword.model.words import Words
from headword.writers import boxes
from headword.writers.visitor import STYLE_TAGS, Visitor

_SPECIAL = re.compile(
    r"[\\`*\[\]<$|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|!$|~(?=\S*~)|(?<=~)~|\^(?=\S*\^)"
    r"|^[#>+=~-]|^(\d+)(?=[.)](?:\s|$))[.)]",
    re.MULTILINE,
)
_MAYBE_SPECIAL = re.compile(r"[\\`*\[\]<$|_&!#>+=~^\d-]")
_BREAK = re.compile(r"(?<!\\)((?:\\\\)*)\\\n")
_ANCHOR = re.compile(r"\\anchor\{[^{}]*\}")
_RULES = {"left": "---", "center": ":-:", "right": "--:"}


def escape(text: str) -> str:
    if not _MAYBE_SPECIAL.search(text):
        return text
    return _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def code_span(code: str) -> str:
    fence, space = _fence(code, 1), " " if "`" in code else ""
    return f"{fence}{space}{code}{space}{fence}"


def between_dollars(formula: Formula) -> str:
    tex = _ANCHOR.sub("", join_parts(formula.latex)).strip()
    if not formula.display:
        return f"${tex[2:-2].strip()}$"
    body = tex[2:-2] if tex.startswith("\\[") else tex
    return f"\n$$\n{body.strip()}\n$$\n"


def _hanging(marker: str, text: str, width: int) -> str:
    return marker + indent(text, " " * width)[width:]


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


class MarkdownProse(Visitor):
    def __init__(self, words: Words) -> None:
        self._words = words

    def text(self, node: tree.Text) -> str:
        return escape(node.text)

    def code(self, node: tree.Code) -> str:
        return code_span(node.text)

    def line_break(self, node: tree.LineBreak) -> str:
        return "\\\n"

    def emphasis(self, node: tree.Emphasis) -> str:
        return f"*{self.inlines(node.children)}*"

    def strong(self, node: tree.Strong) -> str:
        return f"**{self.inlines(node.children)}**"

    def styled(self, node: tree.Styled) -> str:
        form = "~~{}~~" if node.style == "struck" else STYLE_TAGS[node.style]
        return form.format(self.inlines(node.children))

    def link(self, node: tree.Link) -> str:
        url = node.url.replace("(", "%28").replace(")", "%29")
        return f"[{self.inlines(node.children)}]({url})"

    def term_link(self, node: tree.TermLink) -> str:
        return self._to_entry(node, ".md")

    def cross_link(self, node: tree.CrossLink) -> str:
        return self._to_entry(node, f".html#{node.anchor}")

    def _to_entry(self, node: tree.TermLink | tree.CrossLink, ending: str) -> str:
        folder, mark = ("../../terms/", f" ({node.language})") if node.language else ("", "")
        return f"[{self.inlines(node.children)}]({folder}{node.key}{ending}){mark}"

    def reference_link(self, node: tree.ReferenceLink) -> str:
        return self.inlines(node.children)

    def value(self, node: tree.Value) -> str:
        return escape(node.text)

    def block_marker(self, node: tree.BlockMarker) -> str:
        return f"[B-{escape(node.block)}](../{paths.block_url(node.demo, node.block)})"

    def note_mark(self, node: tree.NoteMark) -> str:
        return f"[^{node.number}]"

    def math(self, node: tree.Math) -> str:
        return between_dollars(node.formula)

    def paragraph(self, node: tree.Paragraph) -> str:
        lines = self.inlines(node.children).split("\n")
        return "\n".join(filter(None, map(str.strip, lines)))

    def _line(self, nodes: tree.Inlines) -> str:
        return " ".join(_BREAK.sub(r"\1<br>", self.inlines(nodes)).split())

    def heading(self, node: tree.Heading) -> str:
        return f"{'#' * node.level} {self._line(node.children)}"

    def quote(self, node: tree.Quote) -> str:
        return _quoted(self.blocks(node.children))

    def box(self, node: tree.Box) -> str:
        """GitHub's alert, or a quotation that opens with its name. Neither needs an extension."""
        if node.kind.is_callout and not (node.number or node.called):
            title = f"**{self._line(node.title)}**\n\n" if node.title else ""
            return _quoted(f"[!{node.name.upper()}]\n{title}{self.blocks(node.children)}")
        blocks = boxes.run_in((tree.Strong(boxes.full_head(node)),), node)
        gap = " " if boxes.ends_in_text(blocks) else "\n\n"
        return _quoted(self.blocks(blocks) + f"{gap}∎" * boxes.needs_end_mark(node))

    def pseudocode(self, node: tree.Pseudocode) -> str:
        lines = []
        for number, (step, depth) in enumerate(zip(node.steps, node.indents, strict=True)):
            marker = f"{node.start + number}. "
            gap = "&emsp;" * depth if step and isinstance(step[0], tree.Paragraph) else ""
            lines.append(_hanging(marker, gap + self.blocks(step), len(marker)))
        return "\n".join(lines)

    def item_list(self, node: tree.ItemList) -> str:
        items = []
        for number, item in enumerate(node.items, node.start or 0):
            marker = "- " if node.start is None else f"{number}. "
            items.append(_hanging(marker, self.blocks(item), len(marker)))
        return ("\n" if node.tight else "\n\n").join(items)

    def code_block(self, node: tree.CodeBlock) -> str:
        fence = _fence(node.text, 3)
        origin = f"{self.inlines(node.origin)}\n\n" if node.origin else ""
        return f"{origin}{fence}{node.language.replace('`', '')}\n{node.text}\n{fence}"

    def rule(self, node: tree.Rule) -> str:
        return "***"

    def _caption(self, kind: str, number: str, caption: tree.Inlines) -> list[str]:
        label = self._words("caption", kind=self._words(f"kinds.{kind}.name"), number=number)
        if not number:
            return [self._line(caption)] if caption else []
        return [f"**{escape(label)}** {self._line(caption)}".rstrip()]

    def table(self, node: tree.Table) -> str:
        head, *rows = ([*map(self._line, row)] for row in (node.head, *node.rows))
        lines = [head, [_RULES[alignment] for alignment in node.alignments], *rows]
        grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return "\n\n".join([*self._caption("table", node.number, node.caption), grid])

    def figure(self, node: tree.Figure) -> str:
        parts = []
        for panel in node.panels:
            picture = panel.picture
            parts.append(picture.missing or f"![{escape(panel.alt)}](../{picture.web})")
            parts += [f"({panel.letter}) {self._line(panel.caption)}"] if panel.letter else []
        return "\n\n".join([*parts, *self._caption("figure", node.number, node.caption)])

    def calculator(self, node: tree.Calculator) -> str:
        def worded(text: str) -> str:
            return self.inlines(node.inlines(text))

        example = node.example
        lines = [f"**{worded(example.title)}**", ""]
        for given in example.inputs:
            value = f"{given.text} {worded(given.input.unit)}"
            lines.append(f"- {worded(given.input.label)}: {escape(given.symbol)} = {value}")
        for found in example.outputs:
            value = f"{found.text} {worded(found.suffix)}"
            lines.append(f"- {worded(found.title)}: {between_dollars(found.formula)} = {value}")
        return "\n".join(line.rstrip() for line in lines)


def _references(page: Page, prose: MarkdownProse) -> str:
    """A numbered style's numbers are those of the list."""
    return "\n".join(
        f"{'-' if work.mark == '' else f'{number}.'} {prose.inlines(work.text)}"
        for number, work in enumerate(page.references, 1)
    )


def markdown_copy(page: Page, words: Words) -> str:
    prose = MarkdownProse(words)
    parts = [f"# {prose.inlines(page.term.name)}", prose.inlines(page.summary)]
    parts.append(prose.blocks(page.body))
    if page.see_also:
        links = (prose.inlines(term.link) for term in page.see_also)
        terms = words.escaped(escape, "punctuation.comma").join(links)
        parts.append(words.escaped(escape, "markdown.see_also", terms=terms))
    for number, note in enumerate(page.notes, 1):
        parts.append(_hanging(f"[^{number}]: ", prose.blocks(note), 4))
    if page.references:
        parts += [f"## {escape(words('entry.references'))}", _references(page, prose)]
    return "\n\n".join(filter(None, parts)) + "\n"
