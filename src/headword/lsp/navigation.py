"""Where a thing is defined, and where it is mentioned."""

import posixpath
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase

from headword.editing.documents import Document, documents
from headword.engine.view import View
from headword.lsp.cursor import Cursor
from headword.lsp.mentions import Symbol, mentions, numbering_of, records
from headword.lsp.text import Stretch
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Span
from headword.model.entry import Needs
from headword.model.walk import walk
from headword.stages import index, load, notebooks, sources
from headword.store.observations import is_digest


def definition(cursor: Cursor, symbol: Symbol) -> Stretch | None:
    if symbol.kind in ("value", "figure") and load.has_demo(cursor.view, symbol.owner):
        return _handed_over(cursor, symbol)
    if not (span := _place(cursor.view, symbol)):
        return None
    start = cursor.texts(span.path).at(span)
    return Stretch(span.path, start, start)


def _place(view: View, symbol: Symbol) -> Span | None:
    kind, name, owner = symbol
    match kind:
        case "entry":
            home = load.home(view, name)
            span = load.parsed(home, name).outline.front.term.span
            return span if span.path == (own := Document(home.variant, name).path) else Span(own)
        case "label":
            home = load.home(view, owner) if owner else view
            numbering = numbering_of(home, entry := Document(home.variant, owner).entry(home))
            for node in walk((entry.body, entry.notes)):
                if any(target.anchor == name for target in numbering.of(node)):
                    return getattr(node, "span", None)
        case "record":
            return records(view)[name].span
        case "macro":
            return load.macros(view).value[name].span
        case "image":
            path = posixpath.normpath(f"{paths.ENTRIES}/{name}")
            return Span(path) if is_digest(view.ask(f"file {path}")) else None
        case "demo" if load.has_demo(view, name):
            return Span(load.demo_source(view, name))
        case "block" if load.has_demo(view, owner):
            script = load.script(view, owner)
            for block in (block for block in script.blocks if block.name == name):
                if script.is_notebook:
                    return notebooks.notebook(view, owner).place(Diagnostic(block.span, "")).span
                return block.span
    return None


def _handed_over(cursor: Cursor, symbol: Symbol) -> Stretch:
    """The call in the demo or a helper. Else an f-string that fits, the bare name, or the file."""
    view, source = cursor.view, load.demo_source(cursor.view, symbol.owner)
    helpers = (n for n in view.names(paths.DEMOS) if n.startswith("_") and n.endswith(".py"))
    script = cursor.texts(source).text
    files = [source, *(f"{paths.DEMOS}/{n}" for n in helpers if n.removesuffix(".py") in script)]
    # Between the lines of a notebook's cell stand the quotes and commas of JSON.
    call = rf"""(?:\bdemo\.)?\b(?:{symbol.kind}|table|sweep)\((?:\s|\\n|",\s*")*"""
    quoted = rf"""\\?["']({re.escape(symbol.name)})\\?["']"""
    for pattern in (call + quoted, rf"""{call}f\\?["']((?:\{{.*?\}}|[\w.-])+)""", quoted):
        for path in files:
            text = cursor.texts(path)
            for found in re.finditer(pattern, text.text):
                before = text.text[text.line(found.start())[0] : found.start()]
                fits = fnmatchcase(symbol.name, re.sub(r"\{.*?\}", "*", found[1]))
                if fits and not before.lstrip(' \t"').startswith("#"):
                    return Stretch(path, *found.span())
    return Stretch(source, 0, 0)


def references(cursor: Cursor, symbol: Symbol) -> Iterator[Stretch]:
    """In all languages. A link to a part of an entry is also one to the entry."""
    main = cursor.view.in_variant("")
    may_mention = {
        tag: _test(main.in_variant(tag), symbol) for tag in ("", *load.translations(main))
    }
    files: dict[str, Document | None] = {
        document.path: document
        for document in documents(main)
        if may_mention[document.tag](document, document.outline(main).needs)
    }
    files |= {"entry": {paths.CONFIG: None}, "macro": {paths.MACROS: None}}.get(symbol.kind, {})
    for path, document in files.items():
        view = main.in_variant(document.tag if document else "")
        found = mentions(view, path, cursor.texts(path), document)
        yield from sorted(
            {Stretch(path, one.start, one.end) for one in found if one.symbol.is_within(symbol)}
        )


def _test(view: View, symbol: Symbol) -> Callable[[Document, Needs], bool]:
    """What an outline tells, so that few entries need be opened."""
    kind, name, owner = symbol
    if kind in ("entry", "label"):
        key, known = name if kind == "entry" else owner, dict[str, bool]()

        def leads(link: str) -> bool:
            if link not in known:
                meaning = index.meaning(view, link)
                known[link] = bool(key) and key in (meaning.key, meaning.address)
            return known[link]

        return lambda one, needs: one.key == key or any(map(leads, needs.links + needs.entries))
    if kind == "record":
        keys = {key for key, record in records(view).items() if record.key.lower() == name}
        return lambda one, needs: not keys.isdisjoint(needs.citations)
    if kind == "macro":
        return lambda one, needs: f"\\{name}".encode() in sources.read(view, one.path)
    if kind == "image":
        return lambda one, needs: name in needs.images
    return lambda one, needs: (owner or name) in needs.demos
