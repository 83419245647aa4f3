"""The tree as HTML."""

import json
from html import escape
from typing import cast

from markupsafe import Markup

from headword.model import paths, tree
from headword.model.bibliography import Reference
from headword.model.direction import is_right_to_left
from headword.model.formula import Filled, join_parts
from headword.writers.bidi import is_address, reads_left_to_right
from headword.writers.html import bidi, boxes, sweeps
from headword.writers.html.calculator import typeset
from headword.writers.html.highlight import highlight
from headword.writers.html.languages import original_attributes
from headword.writers.originals import address
from headword.writers.templates import Templates
from headword.writers.visitor import STYLE_TAGS, Visitor

_OPENING, _CLOSING = "([“‘„‚«»¿¡（「『", ".,;:!?)]”’“‘»«-،؛؟、。，．：；！？）」』"


def value_id(demo: str, name: str) -> str:
    """Of a value's preview."""
    return f"value/{demo}/{name}"


class HtmlProse(Visitor):
    """Writes for one page: `root` leads from it to the site's root, and `key` is its entry."""

    def __init__(
        self, templates: Templates, root: str, key: str = "", references: tuple[Reference, ...] = ()
    ) -> None:
        self.templates, self.root, self.key = templates, root, key
        self._anchors = {reference.key: reference.anchor for reference in references}
        self._calculators = 0
        self._right_to_left = is_right_to_left(templates.words.language)

    def html(self, nodes: tree.Inlines | tree.Blocks) -> Markup:
        """For templates, which mostly ask for the plain name of a term."""
        if len(nodes) == 1 and isinstance(nodes[0], tree.Text) and not self._right_to_left:
            return Markup(self.text(nodes[0]))
        if nodes and isinstance(nodes[0], tree.Block):
            return Markup("\n".join(map(self.visit, nodes)))
        inlines = cast(tree.Inlines, nodes)
        if self._right_to_left and reads_left_to_right(inlines):
            return Markup(f"<span{bidi.LEFT_TO_RIGHT}>{self.inlines(inlines)}</span>")
        return Markup(self.inlines(inlines))

    def inlines(self, nodes: tree.Inlines) -> str:
        """A browser would break the line between a formula and its punctuation."""
        parts = ["", *[self.visit(node) for node in nodes], ""]
        for at, node in enumerate(nodes, 1):
            if isinstance(node, tree.Math) and not node.formula.display:
                before, after = parts[at - 1].rstrip(_OPENING), parts[at + 1].lstrip(_CLOSING)
                opening = parts[at - 1].removeprefix(before)
                closing = parts[at + 1].removesuffix(after)
                if opening or closing:
                    inner = f"{opening}{parts[at]}<span>{closing}</span>"
                    parts[at - 1 : at + 2] = before, f'<span class="joined">{inner}</span>', after
        return "".join(parts)

    def _say(self, key: str, **gaps: str) -> str:
        return escape(self.templates.words(key, **gaps))

    def _part(self, name: str, **context: object) -> str:
        text = self.templates.render(f"html/{name}.html", html=self.html, root=self.root, **context)
        return text.strip()

    def text(self, node: tree.Text) -> str:
        return bidi.isolated(node.text) if self._right_to_left else escape(node.text, quote=False)

    def code(self, node: tree.Code) -> str:
        return f"<code>{escape(node.text, quote=False)}</code>"

    def line_break(self, node: tree.LineBreak) -> str:
        return "<br>\n"

    def emphasis(self, node: tree.Emphasis) -> str:
        return f"<em>{self.inlines(node.children)}</em>"

    def strong(self, node: tree.Strong) -> str:
        return f"<strong>{self.inlines(node.children)}</strong>"

    def styled(self, node: tree.Styled) -> str:
        return STYLE_TAGS[node.style].format(self.inlines(node.children))

    def link(self, node: tree.Link) -> str:
        turned = bidi.LEFT_TO_RIGHT if self._right_to_left and is_address(node) else ""
        return f'<a href="{escape(node.url)}"{turned}>{self.inlines(node.children)}</a>'

    def _destination(self, node: tree.Inline) -> tuple[str, str, str] | None:
        """A link's class, its address and its further attributes."""
        match node:
            case tree.Value(_, demo, block):
                title = self._say("entry.value_title", script=node.file, block=block)
                more = f' title="{title}" data-preview="{escape(value_id(demo, node.name))}"'
                return "value", self.root + paths.block_url(demo, block), more
            case tree.TermLink(key):
                mark = original_attributes(node.language, self.templates.words)
                return "term", self.root + address(node), f'{mark} data-preview="about-{key}"'
            case tree.CrossLink(key, anchor):
                mark = original_attributes(node.language, self.templates.words)
                url = f"#{anchor}" if key == self.key else self.root + address(node)
                return "cross", url, f'{mark} data-preview=""'
        return None

    def _linked(self, node: tree.Inline, content: str) -> str:
        if not (destination := self._destination(node)):
            return content
        return '<a class="{}" href="{}"{}>{}</a>'.format(*destination, content)

    def term_link(self, node: tree.TermLink) -> str:
        return self._linked(node, self.inlines(node.children))

    def cross_link(self, node: tree.CrossLink) -> str:
        return self._linked(node, self.inlines(node.children))

    def value(self, node: tree.Value) -> str:
        return self._linked(node, escape(node.text, quote=False))

    def reference_link(self, node: tree.ReferenceLink) -> str:
        anchor, label = f"ref-{self._anchors[node.key]}", self.inlines(node.children)
        return f'<a class="citation" href="#{anchor}" data-preview="{anchor}">{label}</a>'

    def block_marker(self, node: tree.BlockMarker) -> str:
        url, label = self.root + paths.block_url(node.demo, node.block), f"B-{node.block}"
        title = self._say("entry.block_title", script=node.file)
        return f'<a class="block-marker" href="{url}" title="{title}">{label}</a>'

    def note_mark(self, node: tree.NoteMark) -> str:
        anchor = f"note-{node.number}"
        own = "" if node.repeat else f' id="{anchor}-mark"'
        return f'<sup><a{own} href="#{anchor}" data-preview="{anchor}">{node.number}</a></sup>'

    def math(self, node: tree.Math) -> str:
        """Screen readers take a formula whole, so one link goes around it.

        Only its marked parts take the pointer, and page.js aims the link for each of them.
        """
        addresses = []

        def marked(filled: Filled) -> str:
            if not (destination := self._destination(node.slots[filled.slot])):
                return filled.markup
            addresses.append(destination[1])
            return '<span class="{}" data-href="{}"{}>{}</span>'.format(*destination, filled.markup)

        markup = join_parts(node.formula.mathml, marked)
        if addresses:
            label = escape(node.formula.text)
            markup = f'<a class="formula" href="{addresses[0]}" aria-label="{label}">{markup}</a>'
        return f'<span class="equation">{markup}</span>' if node.formula.display else markup

    def paragraph(self, node: tree.Paragraph) -> str:
        is_foreign = self._right_to_left and reads_left_to_right(node.children)
        return f"<p{bidi.LEFT_TO_RIGHT * is_foreign}>{self.inlines(node.children)}</p>"

    def heading(self, node: tree.Heading) -> str:
        tag, text = f"h{node.level}", self.inlines(node.children)
        if not node.anchor:
            return f"<p><strong>{text}</strong></p>"
        label = self._say("entry.section_link")
        link = f'<a class="anchor" href="#{node.anchor}" aria-label="{label}"></a>'
        return f'<{tag} id="{node.anchor}">{text}{link}</{tag}>'

    def quote(self, node: tree.Quote) -> str:
        return f"<blockquote>\n{self.blocks(node.children)}\n</blockquote>"

    def box(self, node: tree.Box) -> str:
        # A dictionary's own base.html may not know of this style sheet.
        is_linked = "boxes" in self.templates.sources["html/base.html"]
        sheet = f'<link rel="stylesheet" href="{self.root}static/boxes.css">'
        return boxes.box(node, self, "" if is_linked else sheet)

    def pseudocode(self, node: tree.Pseudocode) -> str:
        return boxes.pseudocode(node, self)

    def item_list(self, node: tree.ItemList) -> str:
        items = "".join(f"<li>{self.blocks(item)}</li>\n" for item in node.items)
        tight = ' class="tight"' if node.tight else ""
        if node.start is None:
            return f"<ul{tight}>\n{items}</ul>"
        return f'<ol start="{node.start}"{tight}>\n{items}</ol>'

    def code_block(self, node: tree.CodeBlock) -> str:
        code = f'<pre class="code"><code>{highlight(node.text, node.language)}</code></pre>'
        if not node.origin:
            return code
        kind = "excerpt" if node.language else "excerpt printed"
        return f'<div class="{kind}"><p class="origin">{self.inlines(node.origin)}</p>{code}</div>'

    def rule(self, node: tree.Rule) -> str:
        return "<hr>"

    def table(self, node: tree.Table) -> str:
        return self._part("table", table=node)

    def figure(self, node: tree.Figure) -> str:
        sliders = ""
        if node.controls:
            helpers = {"settings": sweeps.settings, "longest": sweeps.longest}
            sliders = self._part("sweep", figure=node, plain=tree.line_of, **helpers)
        markup = self._part("figure", figure=node, sliders=Markup(sliders))
        return markup if sliders in markup else markup + sliders  # a template may not know them

    def varying(self, node: tree.Varying) -> str:
        frames = [self.inlines(frame) for frame in node.frames]
        return sweeps.varying(node.group, self.inlines(node.children), frames)

    def setting(self, node: tree.Setting) -> str:
        return ""

    def calculator(self, node: tree.Calculator) -> str:
        self._calculators += 1
        program = [
            (w.output.name, w.output.expression, w.output.digits, w.counts)
            for w in node.example.outputs
        ]
        return self._part(
            "calculator",
            example=typeset(node.example, lambda text: self.html(node.inlines(text))),
            id=f"calculator-{self._calculators}",
            program=json.dumps(program, separators=(",", ":")),
            math=lambda formula: Markup(join_parts(formula.mathml)),
            number=lambda value: repr(value).removesuffix(".0"),
        )
