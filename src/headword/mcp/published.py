"""An entry as it is written now, with the results that the site shows."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from msgspec.structs import replace

from headword.editing.last_build import LastBuild, read_published
from headword.engine.view import View
from headword.model import paths, syntax, tree
from headword.model.cells import Scalar, cell_name
from headword.model.demos import Declared, DemoResult
from headword.model.diagnostics import Diagnostic
from headword.model.page import Card, Page
from headword.model.picture import Picture
from headword.model.walk import rewritten, walk
from headword.resolve.dictionary import Faults
from headword.resolve.lookup import Lookup
from headword.resolve.page import resolve_card, resolve_page
from headword.stages import load
from headword.stages.standing import with_notice
from headword.writers.markdown import escape

_UNSEEN = Picture("", "", 0, 0)


class Published(LastBuild):
    """For the entry `key`. `faults` gathers what could not be filled in."""

    sites = (paths.SITE,)

    def __init__(self, view: View, key: str) -> None:
        super().__init__(view)
        self._key, self._parsed = key, load.parsed(view, key)
        self.faults: list[Diagnostic] = []

    def _result(self, demo: str) -> DemoResult | Declared:
        if isinstance(result := super()._result(demo), Declared):
            return result
        folder = f"{paths.SITE}/{paths.below(self.view.variant, f'figures/{demo}')}"
        figures = {file.rpartition(".")[0]: _UNSEEN for file in self.view.names(folder)}
        return replace(result, figures=figures, output=dict(self._printed(demo)))

    def _printed(self, demo: str) -> Iterator[tuple[str, str]]:
        """The entry's published Markdown has each block's output after a link to that block."""
        copy = paths.below(self.view.variant, paths.term_file(self._key, "md"))
        with suppress(OSError, ValueError):
            tokens = MarkdownIt().parse(read_published(self.view.root, f"{paths.SITE}/{copy}"))
            leaves = (token for token in tokens if token.type in ("inline", "fence"))
            for label, code in pairwise(leaves):
                if code.type == "fence" and not code.info and label.children:
                    address = unquote(str(label.children[0].attrs.get("href", "")))
                    if block := address.partition(f"../{paths.block_url(demo, '')}")[2]:
                        yield block, code.content

    def picture(self, target: str) -> tuple[Picture | None, Faults]:
        return _UNSEEN, ()

    def card(self) -> Card:
        card, faults = resolve_card(self._parsed.outline, self)
        self.faults += faults
        return card

    def page(self) -> tuple[Page, dict[str, Scalar]]:
        """With the values that its text names. Pictures are their alt texts."""
        outline, entry = self._parsed.outline, self.view.load(self._parsed.entry)
        page, faults = resolve_page(entry, outline, self.card(), self)
        self.faults += (*faults, *self.failures)
        lookup, values, unfed = Lookup(self, self._key, outline.demo), {}, set()
        for node in walk((entry.front.summary, entry.body, entry.notes)):
            if isinstance(node, syntax.ValueRef) and (found := lookup.value(node)):
                values[f"{node.demo or outline.demo}/{cell_name(node.name, node.index)}"] = (
                    found.value
                )
            elif isinstance(node, syntax.CalculatorSource):
                unfed |= {node.span for _, start in node.computed if not lookup.value(start)}

        def honest(block: tree.Block) -> tree.Block:
            """A calculator that lacks its start would work out numbers that the site has not."""
            is_unfed = isinstance(block, tree.Calculator) and block.span in unfed
            is_empty = isinstance(block, tree.Table) and not (block.head or block.rows)
            if is_unfed or is_empty:
                caption = block.caption if isinstance(block, tree.Table) else ()
                return tree.Paragraph(block.span, (tree.Text("? "), *caption))
            return block

        def described(panel: tree.Panel) -> tree.Panel:
            return replace(panel, picture=replace(_UNSEEN, missing=f"![{escape(panel.alt)}]()"))

        page = rewritten(rewritten(page, tree.Block, honest), tree.Panel, described)
        return with_notice(self.view, page), values
