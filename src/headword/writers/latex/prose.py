"""The tree as LaTeX, in terms of the commands of templates/latex/preamble.tex."""

from collections.abc import Iterable

from headword.model import paths, tree
from headword.model.bibliography import Reference
from headword.model.formula import Filled, join_parts
from headword.model.look import A4, Paper
from headword.model.walk import plain, walk
from headword.writers import boxes, originals
from headword.writers.draft import Draft
from headword.writers.glyphs import SYMBOLS
from headword.writers.latex import floats, styles
from headword.writers.latex.escape import LIGATURE, escape, url, verbatim, wrap
from headword.writers.print_layout import may_overflow, tied
from headword.writers.visitor import Visitor, unknown_node

_HEADINGS = {2: "heading", 3: "subheading"}
_TEXT_BLOCKS = (tree.Paragraph, tree.ItemList, tree.Quote)


class LatexProse(Visitor):
    def __init__(
        self, draft: Draft, references: Iterable[Reference] = (), paper: Paper = A4
    ) -> None:
        self.draft, self.paper = draft, paper
        self.anchors = {reference.key.lower(): reference.anchor for reference in references}
        self.depth = 0
        self._in_link = self._is_narrow = False

    def inlines(self, nodes: tree.Inlines) -> str:
        parts: list[str] = []
        for node in nodes:
            part = self.visit(node)
            if parts and part:
                last = parts[-1][-1]
                if last == "\n" or (last == " " and parts[-1].rstrip(" ").endswith("\n")):
                    part = part.lstrip(" \n")  # an empty line would end the paragraph
                elif last != " " and LIGATURE.match(last + part[0]):
                    parts.append(r"\/")
            if part:
                parts.append(part)
        return "".join(parts)

    def _narrow(self, nodes: tree.Inlines) -> str:
        self._is_narrow = True
        text = self.inlines(nodes)
        self._is_narrow = False
        return text

    def blocks(self, nodes: tree.Blocks, keep_with_next: bool = False) -> str:
        """A display joins the paragraph before it: TeX would put an empty line above it."""
        parts = []
        for before, node in zip((None, *nodes), nodes, strict=False):
            joins = isinstance(before, tree.Paragraph) and _opens_with_display(node)
            parts += ["\n" if joins else "\n\n", self.visit(node)]
        if keep_with_next and nodes and not _ends_in_text(nodes[-1]):
            parts[-1] = f"\\begin{{keepwithnext}}\n{parts[-1]}\n\\end{{keepwithnext}}"
        return "".join(parts[1:])

    def nested(self, nodes: tree.Blocks, levels: int = 1) -> str:
        self.depth += levels
        text = self.blocks(nodes)
        self.depth -= levels
        return text

    def _linked(self, command: str, children: tree.Inlines) -> str:
        """A PDF link cannot hold another."""
        if self._in_link:
            return self.inlines(children)
        self._in_link = True
        text = self.inlines(children)
        self._in_link = False
        return f"{command}{{{text}}}"

    def text(self, node: tree.Text) -> str:
        return wrap(escape(node.text))

    def code(self, node: tree.Code) -> str:
        return rf"\texttt{{{escape(node.text, hyphens=False).replace('  ', ' ~')}}}"

    def line_break(self, node: tree.LineBreak) -> str:
        return "\\leavevmode\\newline\n"

    def emphasis(self, node: tree.Emphasis) -> str:
        return rf"\emph{{{self.inlines(node.children)}}}"

    def strong(self, node: tree.Strong) -> str:
        return rf"\textbf{{{self.inlines(node.children)}}}"

    def styled(self, node: tree.Styled) -> str:
        return styles.styled(node, self.inlines)

    def link(self, node: tree.Link) -> str:
        if not node.url:
            return self.inlines(node.children)
        return self._linked(rf"\weblink{{{url(node.url)}}}", node.children)

    def term_link(self, node: tree.TermLink) -> str:
        return self._linked(_command(node), originals.marked(node))

    def cross_link(self, node: tree.CrossLink) -> str:
        return self._linked(_command(node), tied(originals.marked(node)))

    def reference_link(self, node: tree.ReferenceLink) -> str:
        if anchor := self.anchors.get(node.key.lower()):
            return self._linked(rf"\citelink{{{anchor}}}", node.children)
        return self.inlines(node.children)

    def value(self, node: tree.Value) -> str:
        return escape(node.text)

    def block_marker(self, node: tree.BlockMarker, command: str = "demoblock") -> str:
        address = url(paths.block_url(node.demo, node.block))
        return rf"\{command}{{{address}}}{{{escape(paths.block_anchor(node.block))}}}"

    def note_mark(self, node: tree.NoteMark) -> str:
        return rf"\notemark{{{node.number}}}"

    def math(self, node: tree.Math) -> str:
        def link(filled: Filled) -> str:
            slot = node.slots[filled.slot] if node.slots and not self._in_link else None
            if isinstance(slot, tree.TermLink | tree.CrossLink):
                return f"{_command(slot)}{{{filled.markup}}}"
            return filled.markup

        latex = join_parts(node.formula.latex, link)
        if may_overflow(node.formula, self.paper, self._is_narrow):
            latex = f"\\{'fitdisplay' if node.formula.display else 'fitinline'}{{{latex}}}"
        return f"\n{latex}\n" if node.formula.display else latex

    def paragraph(self, node: tree.Paragraph) -> str:
        children, marker = node.children, ""
        if not self.depth and children and isinstance(first := children[0], tree.BlockMarker):
            children, marker = children[1:], self.block_marker(first, "marginblock") + "\n"
        return self.draft.place(node.span) + marker + self.inlines(children).strip(" \n")

    def heading(self, node: tree.Heading) -> str:
        command = _HEADINGS.get(node.level, "minorheading")
        title = self.inlines(node.children)
        return rf"{self.draft.place(node.span)}\{command}{{{url(node.anchor)}}}{{{title}}}"

    def quote(self, node: tree.Quote) -> str:
        return f"\\begin{{quoted}}\n{self.item(node.children)}\n\\end{{quoted}}"

    def box(self, node: tree.Box) -> str:
        is_proof = node.kind.look == "proof"
        blocks = boxes.proof_text(node) if is_proof else node.children
        head = rf"\boxhead{{{escape(node.head)}}}{{{self.inlines(node.title)}}}"
        content = self.nested(blocks, boxes.LEVELS)
        if boxes.needs_end_mark(node):
            content += r"\proofmark" if boxes.ends_in_text(blocks) else "\n\\proofmarkalone"
        if blocks and _opens_with_display(blocks[0]):
            content = rf"\boxdisplay {content}"
        figures = any(isinstance(inner, tree.Figure) for inner in walk(blocks))
        lines = [
            self.draft.place(node.span) + "\\placefigures" * figures,
            rf"\begin{{entrybox}}{{{node.kind.look}}}{{{node.anchor}}}",
            "" if is_proof else head,
            content,
            r"\end{entrybox}",
        ]
        return "\n".join(lines)

    def pseudocode(self, node: tree.Pseudocode) -> str:
        lines = [rf"\begin{{pseudocode}}{{{node.start + len(node.steps) - 1}}}"]
        for index, (step, indent) in enumerate(zip(node.steps, node.indents, strict=True)):
            arguments = f"{{{node.start + index}}}{{{min(indent, boxes.DEEPEST_INDENT)}}}"
            text = self.item(step) if step else r"\leavevmode"
            lines.append(rf"\begin{{codeline}}{arguments}{text}\end{{codeline}}")
        return "\n".join([*lines, r"\end{pseudocode}"])

    def item_list(self, node: tree.ItemList) -> str:
        bullet = r"\textendash" if self.depth % 2 else r"\textbullet"
        first = node.start or 0
        labels = [bullet if node.start is None else f"{first + n}." for n in range(len(node.items))]
        items = "".join(
            f"\\item[{label}] {self.item(blocks)}\n"
            for label, blocks in zip(labels, node.items, strict=True)
        )
        kind = "tightitems" if node.tight else "items"
        figures = any(isinstance(block, tree.Figure) for item in node.items for block in item)
        opening = "\\placefigures\n" * figures + f"\\begin{{{kind}}}{{{''.join(labels[-1:])}}}"
        return f"{opening}\n{items}\\end{{{kind}}}"

    def item(self, blocks: tree.Blocks) -> str:
        """LaTeX holds a label back until a paragraph starts."""
        opens_with_text = blocks and isinstance(blocks[0], _TEXT_BLOCKS)
        return ("" if opens_with_text else "\\labelalone\n") + self.nested(blocks)

    def code_block(self, node: tree.CodeBlock) -> str:
        code = verbatim(node.text.rstrip("\n"))
        latex = f"{self.draft.place(node.span)}\\begin{{code}}\n{code}\n\\end{{code}}"
        if node.origin:  # above it, so that it also parts code from its output
            marker = self.inlines(node.origin)
            return rf"{{\noindent\footnotesize{marker}\par\nobreak\vskip-\parskip}}" + f"\n{latex}"
        return latex

    def rule(self, node: tree.Rule) -> str:
        return r"\divider"

    def table(self, node: tree.Table) -> str:
        latex = floats.table(node, self.inlines, self._narrow, self.paper, nested=bool(self.depth))
        return self.draft.place(node.span) + latex

    def figure(self, node: tree.Figure) -> str:
        self.draft.pictures += [panel.picture.print for panel in node.panels if panel.picture.print]
        latex = floats.figure(node, self.inlines, self._narrow, self.paper, nested=bool(self.depth))
        return self.draft.place(node.span) + latex

    def calculator(self, node: tree.Calculator) -> str:
        def worded(text: str) -> str:
            return self.inlines(node.inlines(text.rstrip()))

        example = node.example
        lines = [rf"\begin{{worked}}{{{worded(example.title)}}}"]
        for given in example.inputs:
            name, label = given.symbol, given.input.label
            amount = worded(f"{name} = {given.text}\xa0{given.input.unit}")
            lines.append(rf"\given{{{worded(label) if label != name else ''}}}{{{amount}}}")
        for result in example.outputs:
            amount = worded(f"{result.text}\xa0{result.suffix}")
            steps = (join_parts(result.formula.latex), join_parts(result.filled.latex))
            arguments = (worded(result.title), *steps, amount)
            lines.append(r"\result" + "".join(f"{{{argument}}}" for argument in arguments))
        return self.draft.place(node.span) + "\n".join([*lines, r"\end{worked}"])


def _opens_with_display(node: tree.Block) -> bool:
    first = node.children[0] if isinstance(node, tree.Paragraph) and node.children else None
    return isinstance(first, tree.Math) and first.formula.display


def _ends_in_text(node: tree.Block) -> bool:
    if not isinstance(node, tree.Paragraph):
        return False
    return not any(isinstance(n, tree.Math) and n.formula.display for n in node.children[-2:])


def _command(node: tree.TermLink | tree.CrossLink) -> str:
    if node.language:
        return rf"\sitelink{{{url(originals.address(node))}}}"
    if isinstance(node, tree.TermLink):
        return rf"\termlink{{{node.key}}}"
    return rf"\crosslink{{{node.key}}}{{{url(node.anchor)}}}"


def latex_inline(inlines: tree.Inlines) -> str:
    """One line that needs none of our commands, for use in other people's documents."""
    return " ".join(_portable(inlines).split())


def _portable(inlines: tree.Inlines) -> str:
    parts = []
    for node in inlines:
        if isinstance(node, tree.Math) and not node.formula.display:
            parts.append(join_parts(node.formula.latex))
        elif isinstance(node, tree.Text | tree.Value):
            parts.append(escape(node.text, breakable=False))
        elif isinstance(node, tree.Code):
            parts.append(rf"\texttt{{{escape(node.text, breakable=False)}}}")
        elif isinstance(node, tree.Emphasis | tree.Strong):
            command = "emph" if isinstance(node, tree.Emphasis) else "textbf"
            parts.append(rf"\{command}{{{_portable(node.children)}}}")
        elif isinstance(node, tree.Styled):
            text = _portable(node.children)
            parts.append(
                rf"\{name}{{{text}}}" if (name := styles.COMMANDS.get(node.style)) else text
            )
        elif isinstance(node, tree.Math | tree.LineBreak):
            parts.append(f" {escape(plain((node,)), breakable=False)} ")
        elif isinstance(node, tree.Link | tree.TermLink | tree.CrossLink | tree.ReferenceLink):
            parts.append(_portable(node.children))
        elif not isinstance(node, tree.NoteMark | tree.BlockMarker):
            raise unknown_node(type(node))
    return "".join(f"{{{SYMBOLS[c]}}}" if c in SYMBOLS else c for c in "".join(parts))
