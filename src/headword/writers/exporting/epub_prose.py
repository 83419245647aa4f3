"""The tree as the XHTML of an e-book, which has no script and none of the site's pages."""

import re
from html import escape
from urllib.parse import urljoin

from msgspec.structs import replace

from headword.model import paths, tree
from headword.model.anthology import Anthology
from headword.model.page import Page
from headword.model.picture import Picture
from headword.writers.exporting.calculators import worked_lines
from headword.writers.exporting.mathml3 import mathml3
from headword.writers.html import boxes
from headword.writers.html.prose import HtmlProse
from headword.writers.originals import EntryLink
from headword.writers.print_matter import ascii_url
from headword.writers.templates import Templates


def entry_file(key: str) -> str:
    return paths.term_file(key, "xhtml")


def picture_file(picture: Picture) -> str:
    """Not every reader shows WebP."""
    return picture.print if picture.web.endswith(".webp") else picture.web


class EpubProse(HtmlProse):
    def __init__(self, templates: Templates, anthology: Anthology, root: str, page: Page | None):
        super().__init__(templates, root, page.key if page else "", page.references if page else ())
        self.anthology = anthology

    def _link(self, url: str, content: str, kind: str) -> str:
        return f'<a class="{kind}" href="{escape(url)}">{content}</a>' if url else content

    def _to_entry(self, node: EntryLink, anchor: str, kind: str) -> str:
        if node.key == self.key and anchor and not node.language:
            return self._link(ascii_url(anchor), self.inlines(node.children), kind)
        if node.key in self.anthology.items and not node.language:
            url = self.root + entry_file(node.key)
        else:
            url = self.anthology.on_site(paths.term_file(node.key), bool(node.language))
        return self._link(url and ascii_url(url + anchor), self.inlines(node.children), kind)

    def term_link(self, node: tree.TermLink) -> str:
        return self._to_entry(node, "", "term")

    def cross_link(self, node: tree.CrossLink) -> str:
        return self._to_entry(node, f"#{node.anchor}", "cross")

    def link(self, node: tree.Link) -> str:
        """A relative address means a place on the site."""
        url = node.url
        if not re.match(r"[A-Za-z][A-Za-z0-9+.-]*:", url):
            here = self.anthology.on_site(paths.term_file(self.key) if self.key else "")
            url = here and urljoin(here, url)
        return (
            super().link(replace(node, url=ascii_url(url))) if url else self.inlines(node.children)
        )

    def reference_link(self, node: tree.ReferenceLink) -> str:
        url = f"#ref-{self._anchors[node.key]}"
        return self._link(url, self.inlines(node.children), "citation")

    def value(self, node: tree.Value) -> str:
        return f'<bdi class="value">{escape(node.text, quote=False)}</bdi>'

    def block_marker(self, node: tree.BlockMarker) -> str:
        url = self.anthology.on_site(paths.block_url(node.demo, node.block))
        label = escape(paths.block_anchor(node.block))
        return f'<bdi class="block-marker">{self._link(ascii_url(url), label, "code")}</bdi>'

    def note_mark(self, node: tree.NoteMark) -> str:
        anchor = f"note-{node.number}"
        own = "" if node.repeat else f' id="{anchor}-mark"'
        return f'<sup><a epub:type="noteref"{own} href="#{anchor}">{node.number}</a></sup>'

    def line_break(self, node: tree.LineBreak) -> str:
        return "<br/>\n"

    def rule(self, node: tree.Rule) -> str:
        return "<hr/>"

    def code(self, node: tree.Code) -> str:
        return f'<code dir="ltr">{escape(node.text, quote=False)}</code>'

    def code_block(self, node: tree.CodeBlock) -> str:
        return super().code_block(node).replace("<pre ", '<pre dir="ltr" ', 1)

    def math(self, node: tree.Math) -> str:
        kind = "equation" if node.formula.display else "formula"
        return f'<span class="{kind}" dir="ltr">{mathml3(node.formula)}</span>'

    def heading(self, node: tree.Heading) -> str:
        if not node.anchor:
            return super().heading(node)
        return f'<h{node.level} id="{node.anchor}">{self.inlines(node.children)}</h{node.level}>'

    def box(self, node: tree.Box) -> str:
        return boxes.box(replace(node, folded=False), self, "")

    def figure(self, node: tree.Figure) -> str:
        return self._part("epub-figure", figure=node, file_of=picture_file)

    def table(self, node: tree.Table) -> str:
        return self._part("epub-table", table=node)

    def varying(self, node: tree.Varying) -> str:
        return self.inlines(node.children)

    def setting(self, node: tree.Setting) -> str:
        return self.inlines(node.children)

    def calculator(self, node: tree.Calculator) -> str:
        title = self.inlines(node.inlines(node.example.title))
        rows = "".join(
            f'<p>{self.inlines(label)}<span dir="ltr">{self.inlines(equation)}</span></p>\n'
            for label, equation in worked_lines(node)
        )
        return f'<div class="box aside worked"><p class="box-head"><b>{title}</b></p>\n{rows}</div>'
