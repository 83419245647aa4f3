"""What an author might do next: terms that are wanted, and mentions that could be links."""

from collections import defaultdict
from collections.abc import Iterator

from headword.engine.view import View
from headword.model import syntax
from headword.model.diagnostics import Span
from headword.model.walk import walk
from headword.resolve.mentions import Mention, unlinked_mentions
from headword.stages import index, load
from headword.stages.whole import all_languages


def wanted_terms(view: View) -> dict[str, list[Span]]:
    """With the places that ask for each, the most wanted first."""
    places, spellings = defaultdict[str, list[Span]](list), dict[str, str]()
    # An inherited summary is in two languages, and at one place.
    links = {link.span: link for language in all_languages(view) for link in _wanted(language)}
    for span, link in links.items():
        places[spellings.setdefault(link.name.casefold(), link.name)].append(span)
    return dict(sorted(places.items(), key=lambda pair: (-len(pair[1]), pair[0].casefold())))


def _wanted(view: View) -> Iterator[syntax.TermRef]:
    def is_unknown(name: str) -> bool:
        return not index.meaning(view, name).keys

    entries = [load.preface(view)]
    for key, needs in index.all_needs(view).items():
        if any(map(is_unknown, needs.links)):
            entries.append(view.load(load.parsed(view, key).entry))
    for node in (n for entry in entries for n in walk((entry.front, entry.body, entry.notes))):
        if isinstance(node, syntax.TermRef) and node.wanted and is_unknown(node.name):
            yield node


def suggested_links(view: View) -> list[Mention]:
    return [mention for language in all_languages(view) for mention in _mentions(language)]


def _mentions(view: View) -> list[Mention]:
    names, mentions = index.names(view), []
    for key in load.keys(view).value:
        entry = view.load(load.parsed(view, key).entry)
        links = (n for n in walk((entry.body, entry.notes)) if isinstance(n, syntax.TermRef))
        linked = {other for link in links for other in index.meaning(view, link.name).keys}
        mentions += unlinked_mentions(entry, names, linked)
    return mentions
