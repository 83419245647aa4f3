"""An entry's outline: what it offers to other entries, and what it needs from outside."""

from collections.abc import Iterable
from typing import Any

from headword.model import syntax, tree
from headword.model.entry import Entry, Name, Needs, Outline
from headword.model.languages import ENGLISH
from headword.model.walk import walk
from headword.resolve.opening import first_sentence


def outline_of(entry: Entry, language: str = ENGLISH) -> Outline:
    front = entry.front
    demo = own_demo(entry)
    opening = front.summary or first_sentence(entry.body, language)
    return Outline(
        entry.key,
        front,
        opening,
        demo,
        _needs((front.summary, entry.body, entry.notes), demo, front.see_also, always=(demo,)),
        _needs(opening, demo),
        entry.diagnostics,
    )


def own_demo(entry: Entry) -> str:
    return entry.front.demo.text if entry.front.demo else entry.key


def demo_figure(target: str) -> tuple[str, str] | None:
    """The demo, empty for the entry's own, and the name in a target such as demo:other/name."""
    if not target.startswith("demo:"):
        return None
    demo, _, name = target.removeprefix("demo:").strip().rpartition("/")
    return demo, name


def _needs(
    root: object, demo: str, see_also: Iterable[Name] = (), always: Iterable[str] = ()
) -> Needs:
    links, demos = {name.text for name in see_also}, set(always)
    citations, entries, images, labels = set(), set(), set(), set()
    for node in walk(root):
        if type(node) in (tree.Text, syntax.MathSource):
            continue
        if isinstance(node, syntax.TermRef):
            links.add(node.name)
        elif isinstance(node, syntax.CitedWork):
            citations.add(node.key.lower())
        elif isinstance(node, syntax.ValueRef | syntax.BlockRef):
            demos.add(node.demo or demo)
        elif isinstance(node, syntax.LabelRef):
            entries.add(node.key)
            if node.key:
                labels.add((node.key, node.label))
        elif isinstance(node, syntax.ImageRef):
            if figure := demo_figure(node.target):
                demos.add(figure[0] or demo)
            else:
                images.add(node.target)
    found: tuple[set[Any], ...] = (links, citations, demos, entries, images, labels)
    return Needs(*(tuple(sorted(names)) for names in found))
