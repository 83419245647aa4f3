"""The tree as Typst markup, in terms of the functions of templates/typst/preamble.typ."""

from collections.abc import Iterable

from headword.model import paths, tree
from headword.model.bibliography import Reference
from headword.model.formula import Filled, Formula
from headword.model.look import A4, Paper
from headword.model.manuscript import OWN_LINE
from headword.model.walk import walk
from headword.writers import boxes, originals
from headword.writers import print_layout as layout
from headword.writers.bidi import is_address, reads_left_to_right, stretches
from headword.writers.draft import Draft
from headword.writers.print_matter import ascii_url
from headword.writers.typst.escape import markup, string
from headword.writers.typst.math import typst_math
from headword.writers.visitor import Visitor

_FROM_LINE = f"#from-line({OWN_LINE})"
# The font's own small figures would not match the letters beside them.
_STYLES = {
    "subscript": "sub(typographic: false, size: 0.73em, baseline: 0.2em)",
    "superscript": "super(typographic: false, size: 0.73em)",
    "struck": "struck",
    "small-caps": "smallcaps",
}
# typst/boxes.typ comes before the preamble, which may be the author's own, and cannot see these.
_BOX_COLOURS = "(accent: signal, faint: faint)"


class TypstProse(Visitor):
    def __init__(
        self, draft: Draft, key: str = "", references: Iterable[Reference] = (), paper: Paper = A4
    ) -> None:
        self.draft, self.paper = draft, paper
        self.key = key
        self.anchors = {reference.key.lower(): reference.anchor for reference in references}
        self.depth = 0
        self.right_to_left = False
        self._is_narrow = False

    def entry_body(self, nodes: tree.Blocks, keep_with_next: bool = False) -> str:
        """Numbered figures and tables may float here, so #place.flush() has to follow."""
        parts = [*map(self.visit, nodes)]
        for index, node in enumerate(nodes):
            if keep_with_next and index == len(nodes) - 1:
                framed = isinstance(node, tree.Figure | tree.Table | tree.Calculator)
                parts[index] = f"#keep-with-next({'spacing: 15pt' * framed})[{parts[index]}]"
            elif _may_float(node, self.paper):
                parts[index] = f"#movable({OWN_LINE})[{parts[index]}]"
        return "\n\n".join(parts)

    def _narrow(self, nodes: tree.Inlines) -> str:
        self._is_narrow = True
        text = self._set_apart(nodes)
        self._is_narrow = False
        return text

    def nested(self, nodes: tree.Blocks, levels: int = 1) -> str:
        self.depth += levels
        text = self.blocks(nodes)
        self.depth -= levels
        return text

    def isolated(self, text: str) -> str:
        """It runs the way of its own first letter, and a number from left to right."""
        return f'#"\\u{{2068}}"#[{text}]#"\\u{{2069}}"' if self.right_to_left else text

    def _set_apart(self, nodes: tree.Inlines) -> str:
        """A caption or a cell."""
        text = self.inlines(nodes)
        return self.isolated(text) if self.right_to_left and reads_left_to_right(nodes) else text

    def _label(self, anchor: str) -> str:
        return string(f"{self.key}:{ascii_url(anchor)}") if anchor else "none"

    def text(self, node: tree.Text) -> str:
        if not self.right_to_left:
            return markup(node.text)
        parts = stretches(node.text)
        return "".join(self.isolated(markup(t)) if turned else markup(t) for t, turned in parts)

    def code(self, node: tree.Code) -> str:
        return f"#code({string(node.text)})"

    def line_break(self, node: tree.LineBreak) -> str:
        return "#linebreak()"

    def emphasis(self, node: tree.Emphasis) -> str:
        return f"#emph[{self.inlines(node.children)}]"

    def strong(self, node: tree.Strong) -> str:
        return f"#strong[{self.inlines(node.children)}]"

    def styled(self, node: tree.Styled) -> str:
        return f"#{_STYLES[node.style]}[{self.inlines(node.children)}]"

    def link(self, node: tree.Link) -> str:
        text = self.inlines(node.children)
        if self.right_to_left and is_address(node):
            text = self.isolated(text)
        return f"#web-link({string(ascii_url(node.url))})[{text}]" if node.url else text

    def term_link(self, node: tree.TermLink) -> str:
        return f"{_call(node)}[{self.inlines(originals.marked(node))}]"

    def cross_link(self, node: tree.CrossLink) -> str:
        return f"{_call(node)}[{self.inlines(layout.tied(originals.marked(node)))}]"

    def reference_link(self, node: tree.ReferenceLink) -> str:
        text, anchor = self.inlines(node.children), self.anchors.get(node.key.lower())
        return f"#cite-link({string(anchor)})[{text}]" if anchor else text

    def value(self, node: tree.Value) -> str:
        return self.isolated(markup(node.text))

    def block_marker(self, node: tree.BlockMarker, function: str = "demo-block") -> str:
        address = ascii_url(paths.block_url(node.demo, node.block))
        return f"#{function}({string(address)}, {string(paths.block_anchor(node.block))})"

    def note_mark(self, node: tree.NoteMark) -> str:
        return f"#note-mark({string(self.key)}, {node.number})"

    def math(self, node: tree.Math) -> str:
        def link(filled: Filled) -> str:
            slot = node.slots[filled.slot] if node.slots else None
            if isinstance(slot, tree.TermLink | tree.CrossLink):
                return f"{_call(slot)}[{filled.markup}]"
            return filled.markup

        source = typst_math(node.formula, link, f"{self.key}:")
        if not layout.may_overflow(node.formula, self.paper, self._is_narrow):
            return source
        if not node.formula.display:
            return f"{_FROM_LINE}#fit-inline(narrow: {_flag(self._is_narrow)})[{source}]"
        # Numbered rows are equations of their own, between which a page may break.
        if layout.may_be_tall(node.formula) and len(node.formula.numbers) < 2:
            return f"{_FROM_LINE}#fit-height[#fit-display[{source}]]"
        return f"{_FROM_LINE}#fit-display[{source}]"

    def paragraph(self, node: tree.Paragraph) -> str:
        children, marker = node.children, ""
        if not self.depth and children and isinstance(first := children[0], tree.BlockMarker):
            children, marker = children[1:], self.block_marker(first, "margin-block")
        text = self.inlines(children).strip(" ")
        if self.right_to_left and reads_left_to_right(children):
            text = self.isolated(text) if marker else f"#text(dir: ltr)[{text}]"
        return self.draft.place(node.span) + marker + text

    def heading(self, node: tree.Heading) -> str:
        call = f"#section({node.level}, {self._label(node.anchor)})"
        return f"{self.draft.place(node.span)}{call}[{self.inlines(node.children)}]"

    def quote(self, node: tree.Quote) -> str:
        return f"#quoted({self.depth})[\n{self.nested(node.children)}\n]"

    def box(self, node: tree.Box) -> str:
        is_proof = node.kind.look == "proof"
        blocks = boxes.proof_text(node) if is_proof else node.children
        title = f"#h(0.5em)#strong[{self.inlines(node.title)}]" if node.title else ""
        head = "none" if is_proof else f"ragged[#small-caps[{markup(node.head)}]{title}]"
        content = self.nested(blocks, boxes.LEVELS)
        if boxes.needs_end_mark(node):
            ends_in_text = boxes.ends_in_text(blocks)
            content += "#proof-mark()" if ends_in_text else "\n\n#proof-mark-alone()"
        anchor = f"target({self._label(node.anchor)})"
        nests = _flag(any(isinstance(inner, tree.Box) for inner in walk(blocks)))
        call = f"#entry-box({string(node.kind.look)}, {_BOX_COLOURS}, {anchor}, {head}, {nests})"
        return f"{self.draft.place(node.span)}{call}[\n{content}\n]"

    def pseudocode(self, node: tree.Pseudocode) -> str:
        lines = (
            f"({min(indent, boxes.DEEPEST_INDENT)}, [\n{self.nested(step)}\n])"
            for step, indent in zip(node.steps, node.indents, strict=True)
        )
        return f"#pseudocode({node.start}, muted, {_array(lines)})"

    def item_list(self, node: tree.ItemList) -> str:
        start = "none" if node.start is None else node.start
        items = "".join(f"[\n{self.nested(blocks)}\n]" for blocks in node.items)
        return f"#items({self.depth}, {start}, {_flag(node.tight)}){items}"

    def code_block(self, node: tree.CodeBlock) -> str:
        code = string(node.text.rstrip("\n").expandtabs(4))
        marker = self.inlines(node.origin)
        above = f"#block(sticky: true, below: 0.6em, text(0.8em)[{marker}])" if marker else ""
        return f"{self.draft.place(node.span)}{above}#code-block({code})"

    def rule(self, node: tree.Rule) -> str:
        return "#separator()"

    def table(self, node: tree.Table) -> str:
        columns = layout.table_columns(node, self.paper)
        fixed = columns.wraps or columns.long
        widths = _array(f"{width:.3f}" for width in columns.widths) if fixed else "auto"
        write = self._narrow if fixed else self._set_apart
        head, *rows = [
            _array(f"[{write(cell)}]" for cell in row) for row in (node.head, *node.rows)
        ]
        arguments = [
            *self._captioned(node),
            f"widths: {widths}",
            f"long: {_flag(columns.long)}",
            f"sides: {_array(side.replace('left', 'start') for side in node.alignments)}",
            f"head: {head if any(node.head) else '()'}",
            *rows,
        ]
        return self.draft.place(node.span) + _FROM_LINE + "#table-block" + _array(arguments, ",\n")

    def figure(self, node: tree.Figure) -> str:
        rows = layout.panel_rows(node, self.paper)
        scripts = (_array(map(string, pair)) for pair in layout.drawn_by(node))
        arguments = [
            *self._captioned(node),
            f"scripts: {_array(scripts)}",
            f"whole: {_flag(layout.figure_fits_page(node, rows, self.paper))}",
            *(_array(map(self._panel, row)) for row in rows),
        ]
        return self.draft.place(node.span) + "#figure-block" + _array(arguments, ",\n")

    def _captioned(self, node: tree.Figure | tree.Table) -> list[str]:
        caption = f"[{self._set_apart(node.caption)}]" if node.caption else "none"
        return [self._label(node.anchor), string(node.number), caption]

    def _panel(self, placed: layout.Placed) -> str:
        panel, picture = placed.panel, placed.panel.picture
        if picture.print:
            self.draft.pictures.append(picture.print)
            content = f"image({string(picture.print)}, width: 100%, alt: {string(panel.alt)})"
        else:
            content = f"missing-picture({string(picture.missing)})"
        letter = markup(f"({panel.letter}) ") if panel.letter else ""
        caption = f"[{letter}{self._narrow(panel.caption)}]" if letter or panel.caption else "none"
        return (
            f"(name: {self._label(panel.anchor)}, picture: {content}, caption: {caption}, "
            f"width: {placed.picture:.3f}, column: {placed.column:.3f})"
        )

    def calculator(self, node: tree.Calculator) -> str:
        def formula(formula: Formula) -> str:
            return f"[{typst_math(formula)}]"

        def worded(text: str) -> str:
            return f"[{self._set_apart(node.inlines(text.rstrip()))}]"

        given, results = [], []
        for item in node.example.inputs:
            name, label = item.symbol, item.input.label
            amount = f"{name} = {item.text}\xa0{item.input.unit}"
            given.append(_array([worded(label if label != name else ""), worded(amount)]))
        for result in node.example.outputs:
            label, amount = worded(result.title), worded(f"{result.text}\xa0{result.suffix}")
            results.append(_array([label, formula(result.formula), formula(result.filled), amount]))
        arguments = [worded(node.example.title), _array(given), _array(results)]
        return self.draft.place(node.span) + _FROM_LINE + "#worked" + _array(arguments)


def _may_float(node: tree.Block, paper: Paper) -> bool:
    """Only a number lets the reader find what has moved."""
    if isinstance(node, tree.Figure):
        return bool(node.number) and layout.figure_fits_page(
            node, layout.panel_rows(node, paper), paper
        )
    if isinstance(node, tree.Table):
        return bool(node.number) and not layout.table_columns(node, paper).long
    return False


def _call(node: tree.TermLink | tree.CrossLink) -> str:
    if node.language:
        return f"#site-link({string(originals.address(node))})"
    if isinstance(node, tree.TermLink):
        return f"#term-link({string(node.key)})"
    return f"#cross-link({string(node.key)}, {string(ascii_url(node.anchor))})"


def _array(items: Iterable[str], separator: str = ", ") -> str:
    return f"({''.join(item + separator for item in items)})"


def _flag(value: bool) -> str:
    return "true" if value else "false"
