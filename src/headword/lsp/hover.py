"""What a reference stands for, as plain text."""

from headword.editing.last_build import LastBuild
from headword.engine.view import View
from headword.lsp.cursor import Cursor
from headword.lsp.mentions import Mention, numbering_of, records
from headword.model import syntax
from headword.model.bibliography import Reference
from headword.model.demos import DemoResult
from headword.model.formula import Macro
from headword.model.walk import plain
from headword.resolve.inlines import InlineResolver
from headword.resolve.lookup import Lookup
from headword.resolve.page import resolve_card
from headword.stages import index, load

_MOST_CHARACTERS, _MOST_LINES = 1000, 20


def hover(cursor: Cursor, mention: Mention) -> str:
    view, (kind, name, owner) = cursor.view, mention.symbol
    match kind:
        case "entry":
            return _card(load.home(view, name), name)
        case "value" | "label":
            return _printed(cursor, mention)
        case "record":
            found = index.reference(view, name)
            return plain(found.text) if isinstance(found, Reference) else records(view)[name].about
        case "macro":
            return about_macro(load.macros(view).value[name])
        case "demo" if load.has_demo(view, name):
            return load.script(view, name).description
        case "block" if load.has_demo(view, owner):
            blocks = (block for block in load.script(view, owner).blocks if block.name == name)
            return "\n".join(line for b in blocks for line in b.code.split("\n")[:_MOST_LINES])
    return ""


def about_macro(macro: Macro) -> str:
    arguments = "".join(f"{{#{number + 1}}}" for number in range(macro.arguments))
    return f"{macro.meaning}\n\n\\{macro.name}{arguments} = {macro.body}".strip()


def _card(view: View, key: str) -> str:
    card = resolve_card(load.parsed(view, key).outline, built := LastBuild(view))[0]
    return "\n\n".join(filter(None, (card.term.text, plain(card.summary), *built.remarks)))


def _printed(cursor: Cursor, mention: Mention) -> str:
    view, node, built = cursor.view, mention.node, LastBuild(cursor.view)
    assert cursor.document and node
    if isinstance(node, syntax.ValueRef):
        lookup = Lookup(built, cursor.document.key, demo := mention.symbol.owner)
        if isinstance(result := built.result(demo), DemoResult):
            if built.remarks and node.name not in result.values:
                return "\n\n".join([f"The last build had no value '{node.name}'.", *built.remarks])
        elif built.has_demo(demo):
            return "\n\n".join(built.remarks or [fault.message for fault in built.failures])
    else:
        numbering = numbering_of(view, cursor.document.entry(view))
        lookup = Lookup(built, cursor.document.key, cursor.document.outline(view).demo, numbering)
    text = plain(InlineResolver(lookup).inlines((node,)))
    if lookup.diagnostics:
        text = "; ".join(filter(None, lookup.diagnostics[0][1:3]))
    shown = text[:_MOST_CHARACTERS] + "…" * (len(text) > _MOST_CHARACTERS)
    return "\n\n".join([shown, *built.remarks])
