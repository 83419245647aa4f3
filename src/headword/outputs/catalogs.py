"""The files that describe the dictionary to programs."""

from msgspec.structs import replace

from headword.engine.view import View
from headword.model import paths
from headword.outputs.entry_page import rendered
from headword.outputs.output import has_pdf, site, sitewide
from headword.stages import index, link, load
from headword.writers import exports
from headword.writers.citations.export import export
from headword.writers.inventory import inventory


@sitewide("dictionary.bib")
def citations(view: View) -> dict[str, str]:
    works = [index.citable_work(view), *view.each(index.citable, index.order(view)).values()]
    # A paper that cites an entry by a former key goes on compiling.
    works += (
        replace(index.citable(view, key), key=old) for old, key in index.former_keys(view).items()
    )
    return {"dictionary.bib": export("bibtex", works, site(view).templates)}


@sitewide("llms.txt")
def summaries(view: View) -> dict[str, str]:
    frame, cards = site(view), link.cards(view, index.order(view))
    feeds = exports.feed_and_sitemap(frame, cards, list(load.demo_names(view).value))
    return exports.llms_txt(frame.config, cards, frame.templates.words) | feeds


@sitewide("terms.json")
def full_text(view: View) -> dict[str, bytes]:
    pages = view.each(rendered, index.order(view))
    rows = zip(link.cards(view, pages), pages.values(), strict=True)
    records = [(card, page.text, page.see_also, page.demo) for card, page in rows]
    printed = all(has_pdf(view, paths.term_file(key, "pdf")) for key in pages)
    search = exports.search_index((card, text) for card, text, *_ in records)
    return search | exports.terms_json(load.config(view), records, printed)


@sitewide("objects.inv")
def sphinx_inventory(view: View) -> dict[str, bytes]:
    terms = [term.value for term in view.each(index.term, index.order(view)).values()]
    return {"objects.inv": inventory(load.config(view), terms, index.former_keys(view))}
