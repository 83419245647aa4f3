"""An entry's web page."""

from collections.abc import Sequence
from functools import cache, partial

from headword.model import paths, tree
from headword.model.bibliography import Citable
from headword.model.editions import Kept
from headword.model.page import Page, Surroundings
from headword.model.walk import plain
from headword.writers.html.languages import entry_link
from headword.writers.html.site import Site
from headword.writers.html.structured import defined_term

# More neighbours on a side than this make the map a list.
_MAP_ROWS = 7


@cache
def _curves(rows: int) -> str:
    """An SVG path from the middle of each row, two units high, to the middle of them all."""
    return "".join(f"M0 {y}C1 {y} 1 {rows} 2 {rows}" for y in range(1, 2 * rows, 2))


def entry_page(
    site: Site,
    page: Page,
    around: Surroundings,
    work: Citable,
    pdf: bool,
    kept: Sequence[Kept] = (),
) -> str:
    related = {term.key: term for term in (*page.see_also, *(c.term for c in around.linked))}
    related.pop(page.key, None)
    leads_to = list(related.values())[:_MAP_ROWS]
    # Entries that the right side does not show come first, so that the map shows more.
    comes_from = sorted(around.used_by, key=lambda term: term in leads_to)[:_MAP_ROWS]
    lead = None if site.config.archive else page.lead  # an archive has no link previews
    return site.render(
        "entry",
        paths.term_file(page.key),
        page.key,
        page.references,
        page=page,
        term=page.term,
        around=around,
        work=work,
        pdf=pdf,
        kept=kept,
        description=plain(page.card.summary),
        sections=[b for b in page.body if isinstance(b, tree.Heading) and b.level == 2],
        preview_image=paths.link_preview(lead.picture.web) if lead else "",
        structured=defined_term(page, work),
        comes_from=comes_from,
        leads_to=leads_to,
        curves=_curves,
        entry_link=partial(entry_link, site.templates.words),
    )
