"""The names that the search shows at once, and the full text that follows in parts."""

from collections.abc import Mapping
from zlib import crc32

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Span
from headword.model.entry import FrontMatter
from headword.model.languages import is_english
from headword.model.page import Card
from headword.model.walk import plain_blocks
from headword.outputs.entry_page import rendered
from headword.outputs.notation import symbols
from headword.outputs.output import Made, Output, Product, sitewide
from headword.resolve.page import resolve_term
from headword.stages import index, link, load
from headword.stages.whole import Scope
from headword.writers import search, stems

_PAGES_PER_PART = 64

_Part = tuple[list[str], list[str]]


def named(view: View, card: Card) -> search.Findable:
    """Names also count as their author typed them: "sigma" finds a name that shows the letter."""
    key, front = card.term.key, load.naming(view, card.term.key)
    typed = (front.term, front.plural, front.abbreviation, *front.synonyms, *front.former_keys)
    handles = [key, *(name.text for name in typed if name)]
    if front.plural:
        handles.append(resolve_term(key, FrontMatter(front.plural), index.bare(view))[0].text)
    if front.sort and not is_english(load.language(view)):  # a reading, in kana or pinyin
        handles.append(front.sort)
    return search.findable_entry(card, handles)


@step("demo-prose")
def _demo_prose(view: View, name: str) -> tuple[str, str]:
    """Its first paragraph, and the rest. The demo's page reports their mistakes."""
    script = load.script(view, name)
    texts = (script.description, *(block.prose for block in script.blocks))
    about, *rest = (link.comment(view, text, Span(script.path)).value for text in texts)
    return plain_blocks(about[:1]), plain_blocks(sum(rest, about[1:]))


@step("search-parts")
def _parts(view: View) -> Mapping[str, _Part]:
    """The entries and demos of each. They are dealt by name, so a new one changes one part."""
    keys, demos = load.keys(view).value, load.demo_names(view).value
    count = 1 << ((len(keys) + len(demos)) // _PAGES_PER_PART).bit_length()
    parts: list[_Part] = [([], []) for _ in range(count)]
    for kind, names in enumerate((keys, demos)):
        for name in names:
            parts[crc32(name.encode()) % count][kind].append(name)
    return {search.text_path(number): part for number, part in enumerate(parts)}


@step("search-part")
def _part(view: View, path: str) -> _Part:
    return _parts(view).get(path, ([], []))


@sitewide(search.NAMES)
def search_names(view: View) -> dict[str, bytes]:
    macros, demos = load.macros(view).value, view.each(_demo_prose, load.demo_names(view).value)
    rows = [named(view, card) for card in link.cards(view, index.order(view))]
    rows += (search.findable_symbol(symbol, macros[symbol.name]) for symbol in symbols(view))
    rows += (
        search.findable_demo(name, load.demo_source(view, name), summary)
        for name, (summary, _) in demos.items()
    )
    return search.names_script(rows, len(_parts(view)), stems.has_stems(load.language(view)))


@step("search-text", activity="writing lists")
def _text(view: View, path: str) -> Product:
    keys, demos = _part(view, path)
    texts = {paths.term_file(key): page.text for key, page in view.each(rendered, keys).items()}
    texts |= {paths.demo_file(name): _demo_prose(view, name)[1] for name in demos}
    return Made(view.keep(search.text_script(path, texts)))


def _subjects(view: View, scope: Scope) -> Mapping[str, str]:
    return {path: path for path in _parts(view)}


@step("entry-stems", activity="writing lists", forks=True)
def _entry_stems(view: View, key: str) -> str:
    row = named(view, link.card(view, key).value)
    texts = (row.title, row.summary, *row.aliases, *row.handles, rendered(view, key).text)
    return stems.stemmed(" ".join(texts), load.language(view))


@step("demo-stems")
def _demo_stems(view: View, name: str) -> str:
    return stems.stemmed(" ".join(_demo_prose(view, name)), load.language(view))


@step("search-stems", activity="writing lists")
def _stems(view: View, path: str) -> Product:
    entries = view.each(_entry_stems, load.keys(view).value).values()
    demos = view.each(_demo_stems, load.demo_names(view).value).values()
    return Made(view.keep(search.stems_script(stems.families([*entries, *demos]))))


def _if_stemmed(view: View, scope: Scope) -> Mapping[str, str]:
    return {search.STEMS: search.STEMS} if stems.has_stems(load.language(view)) else {}


SEARCH_TEXT = Output(_text, _subjects)
SEARCH_STEMS = Output(_stems, _if_stemmed)
