"""Flash cards as the tab-separated text that Anki imports: a term, and its summary."""

import csv
import hashlib
import io
import re
from html import escape

from headword.model import tree
from headword.model.anthology import Anthology, Item
from headword.model.diagnostics import Checked, Span, warning
from headword.model.direction import direction
from headword.model.formula import join_parts
from headword.writers.html.prose import HtmlProse
from headword.writers.templates import Templates

# The MathJax in Anki lacks these commands, and prints any within text as it is typed.
_BEYOND_MATHJAX = re.compile(
    r"\\(?:P|pounds|raisebox|textsc|ensuremath|f?colorbox)(?![A-Za-z])"
    r"|\\text(?!color|style)[a-z]*\{[^}]*[\\{~]"
)


def for_mathjax(latex: str) -> str:
    """Empty if it cannot show the formula."""
    if _BEYOND_MATHJAX.search(latex):
        return ""
    return re.sub(r"\\bm(?![A-Za-z])", r"\\boldsymbol", latex.replace(r"\allowbreak", " "))


def _inert(markup: str) -> str:
    """Anki acts on [sound:…], [latex] and \\(, wherever they stand."""
    return markup.replace("[", "&#91;").replace("\\", "<span>&#92;</span>")


class _CardProse(HtmlProse):
    """For names and summaries, which hold no links."""

    def text(self, node: tree.Text) -> str:
        return _inert(super().text(node))

    def code(self, node: tree.Code) -> str:
        return _inert(super().code(node))

    def value(self, node: tree.Value) -> str:
        return self.text(tree.Text(node.text))

    def math(self, node: tree.Math) -> str:
        latex = for_mathjax(join_parts(node.formula.latex))
        return escape(latex, quote=False) if latex else join_parts(node.formula.mathml)


def _guid(anthology: Anthology, item: Item) -> str:
    """From the key that the entry had first, so that a rename keeps what was learned."""
    first = item.front.former_keys[0].text if item.front.former_keys else item.page.key
    return hashlib.sha256(f"{anthology.identity}/{first}".encode()).hexdigest()[:20]


def _card(anthology: Anthology, item: Item, templates: Templates) -> list[str]:
    page, language = item.page, anthology.config.language
    context = {"page": page, "config": anthology.config, "url": anthology.entry_url(page.key)}
    context |= {"html": _CardProse(templates, "").html}
    sides = (
        templates.render("html/card.html", side=side, **context).strip().replace("\n", " ")
        for side in ("front", "back")
    )
    tags = ("-".join(tag.split()) for tag in (*item.front.tags, page.card.category) if tag)
    opening = f'<div lang="{language}" dir="{direction(language)}">'
    return [_guid(anthology, item), *(f"{opening}{side}</div>" for side in sides), " ".join(tags)]


def write(anthology: Anthology, templates: Templates) -> Checked[bytes]:
    deck, text, found = " ".join(anthology.config.title.split()), io.StringIO(), []
    text.write(f"#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n#deck:{deck}\n")
    table = csv.writer(text, delimiter="\t", lineterminator="\n")
    for item in anthology.items.values():
        if item.page.card.summary:
            table.writerow(_card(anthology, item, templates))
        else:
            message = "this entry gets no card: it has neither a summary nor an opening sentence"
            found.append(warning(Span(item.page.path), message, "give it a 'summary'"))
    return Checked(text.getvalue().encode(), found)
