"""The values, figures and citations that only one of a translation and its original prints."""

from collections.abc import Callable, Iterator
from itertools import count

from headword.model import syntax
from headword.model.cells import cell_name
from headword.model.diagnostics import Diagnostic, Span, warning
from headword.model.entry import Entry
from headword.model.walk import walk
from headword.resolve.outline import demo_figure, own_demo


def drift(
    translation: Entry, original: Entry, record: Callable[[str], str]
) -> Iterator[Diagnostic]:
    """`record` gives the key of a cited work, and nothing for a label or text that looks so."""
    own, theirs = _printed(translation, record), _printed(original, record)
    for name, span in own.items():
        if name not in theirs:
            yield warning(span, f"the original does not have {name}", "remove it, or add it there")
    for name, span in theirs.items():
        if name not in own:
            hint = f"the original has it at {span.path}:{span.line}"
            yield warning(Span(translation.path), f"the translation lacks {name}", hint)


def _printed(entry: Entry, record: Callable[[str], str]) -> dict[str, Span]:
    """Images are only counted, since a translation may show its own."""
    found: dict[str, Span] = {}
    demo, images = own_demo(entry), count(1)

    def named(owner: str, name: str) -> str:
        return name if owner in ("", demo) else f"{owner}/{name}"

    for node in walk((entry.front.summary, entry.body, entry.notes)):
        if isinstance(node, syntax.ValueRef):
            name = f"the value '{named(node.demo, cell_name(node.name, node.index))}'"
        elif isinstance(node, syntax.CitedWork) and (key := record(node.key.lower())):
            name = f"the citation '{key}'"
        elif isinstance(node, syntax.ImageRef):
            figure = demo_figure(node.target)
            name = f"'demo:{named(*figure)}'" if figure else f"image number {next(images)}"
        else:
            continue
        found.setdefault(name, node.span)
    return found
