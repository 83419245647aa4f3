"""The pages that list entries and demos."""

from headword.engine.view import View
from headword.model import paths
from headword.model.alphabets import alphabet
from headword.model.diagnostics import Diagnostic, Problem, Span, has_errors, warning
from headword.model.languages import primary
from headword.outputs.output import has_pdf, site, sitewide
from headword.stages import demos, index, link, load
from headword.writers.html import listings


@sitewide(paths.FRONT_PAGE)
def front_page(view: View) -> dict[str, str]:
    preface, path = link.preface(view), link.reading_paths(view)
    if has_errors(found := [*preface.diagnostics, *path.diagnostics]):
        raise Problem(*found)
    start = {name: link.cards(view, keys) for name, keys in path.value.items()}
    cards, work = link.cards(view, index.order(view)), index.citable_work(view)
    return listings.front_page(
        site(view), preface.value, start, cards, work, has_pdf(view, paths.BOOK)
    )


@sitewide("terms.html")
def all_terms(view: View) -> dict[str, str]:
    return listings.terms_page(site(view), link.cards(view, index.order(view)))


def _missing_readings(view: View, subject: str) -> list[Diagnostic]:
    language = load.language(view)
    if not (script := {"ja": "kana", "zh": "pinyin"}.get(primary(language))):
        return []
    terms, abc = view.each(index.term, index.order(view)), alphabet(language)
    if not (keys := [key for key, term in terms.items() if abc.lacks_reading(term.value.order)]):
        return []
    first = terms[keys[0]].value
    others = f" and {len(keys) - 1} more" * (len(keys) > 1)
    message = f"for want of a reading, '{first.text}'{others} cannot be sorted, and will come last"
    hint = f"add 'sort:' with the reading in {script}"
    return [warning(load.naming(view, keys[0]).term.span, message, hint)]


all_terms = all_terms._replace(remarks=_missing_readings)


@sitewide("demos.html")
def gallery(view: View) -> dict[str, str]:
    rows, categories = [], {}
    for name in view.each(demos.demo, load.demo_names(view).value):
        script = load.script(view, name)
        description = link.comment(view, script.description, Span(script.path)).value[:1]
        rows.append((script, description, demos.result(view, name)))
        users = sorted(index.demo_users(view, name), key=name.__ne__)
        categories[name] = link.card(view, users[0]).value.category if users else ""
    return listings.gallery_page(site(view), rows, categories)
