"""Where a file spells a key or a demo's name, and means it.

Each likely place gets a name of its own, and the build's readers tell which of those arrive in a
reference. So no second grammar has to know about code, comments, quoting or line ends.
"""

import ast
import keyword
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from headword.editing.changes import Edit, edited
from headword.model import paths, syntax
from headword.model.diagnostics import Span
from headword.model.entry import Entry, FrontMatter
from headword.model.walk import walk
from headword.readers.entry import read_entry, read_prose
from headword.readers.notebook import read_notebook
from headword.readers.script import parse_python
from headword.readers.source import Lines, decode, decode_prose
from headword.readers.yaml_tree import Mapping, Node, Scalar, Sequence, read_yaml
from headword.resolve.outline import demo_figure

# A "module" is imported under another name or from; an "import" binds the module's own name.
Role = Literal["entry", "former", "demo", "module", "import"]
_Named = Iterator[tuple[str, Role]]

_FRONT = re.compile(r"(?s)-{3,}[ \t]*[\r\n].*?[\r\n](?=(?:-{3,}|\.\.\.)[ \t]*(?:[\r\n]|\Z))")
_MARK = "zq0headword"


class Occurrence(NamedTuple):
    start: int
    end: int
    role: Role


class _Marked:
    def __init__(self, text: str, places: list[tuple[int, int]]) -> None:
        self._places = {f"{_MARK}{start}": (start, end) for start, end in sorted(set(places))}
        self.data = edited(text, (Edit(*at, mark) for mark, at in self._places.items())).encode()

    def found(self, names: _Named) -> list[Occurrence]:
        return sorted(
            {Occurrence(*self._places[n], role) for n, role in names if n in self._places}
        )


def _places(pattern: str, text: str, end: int | None = None) -> list[tuple[int, int]]:
    return [found.span(1) for found in re.finditer(pattern, text[:end])]


def _yaml_values(name: str, text: str, end: int | None = None) -> list[tuple[int, int]]:
    return _places(rf"(?<![\w\\-])({name})(?![\w-]|['\"]?[ \t]*:)", text, end)


def likely(name: str, text: str) -> list[tuple[int, int]]:
    """In Markdown, the places that would be references unless they are code or comments."""
    places = _places(rf"(?:\{{|@|demo:)[\s>]*({name})(?=/)", text)
    places += _places(rf"(?<![\w-])({name})(?=\.md\b|\.html\b)", text)
    places += _places(rf"\[\[\??[\s>]*({name})(?![\w-])", text)
    front = _FRONT.search(text)
    return places + (_yaml_values(name, text, front.end()) if front else [])


def in_entry(name: str, text: str, original: FrontMatter | None = None) -> list[Occurrence]:
    marked = _Marked(text, likely(name, text))
    return marked.found(_named_in(read_entry("", marked.data, original=original)))


def in_preface(name: str, text: str) -> list[Occurrence]:
    marked = _Marked(text, likely(name, text))
    prose = decode_prose(marked.data, paths.PREFACE)
    return marked.found(_named_in(read_prose(prose, Span(paths.PREFACE))))


def _named_in(entry: Entry) -> _Named:
    front = entry.front
    yield from ((name.text.partition("#")[0].strip(), "entry") for name in front.see_also)
    yield from ((name.text, "former") for name in front.former_keys)
    if front.demo:
        yield front.demo.text, "demo"
    for node in walk((front.summary, entry.body, entry.notes)):
        match node:
            case syntax.TermRef():
                yield node.name.partition("#")[0].strip(), "entry"
            case syntax.LabelRef():
                yield node.key, "entry"
            case syntax.ValueRef() | syntax.BlockRef():
                yield node.demo, "demo"
            case syntax.ImageRef() if figure := demo_figure(node.target):
                yield figure[0], "demo"


def in_config(name: str, text: str) -> list[Occurrence]:
    marked = _Marked(text, _yaml_values(name, text))
    steps = reading_steps(decode_prose(marked.data, paths.CONFIG))
    return marked.found((step.text, "entry") for step in steps)


def reading_steps(settings: str) -> Iterator[Scalar]:
    """Every item of `start`, in the main settings and in each translation's."""

    def values(node: Node, key: str | None = None) -> list[Node]:
        if isinstance(node, Sequence):
            return node.items if key is None else []
        pairs = node.pairs if isinstance(node, Mapping) else []
        return [value for name, value in pairs if key in (None, getattr(name, "text", ""))]

    def leaves(node: Node) -> list[Scalar]:
        return [node] if isinstance(node, Scalar) else [n for v in values(node) for n in leaves(v)]

    def starts(node: Node) -> list[Node]:
        return values(node, "start") or [start for part in values(node) for start in starts(part)]

    root = read_yaml(settings, Lines(settings).locator(paths.CONFIG), [])
    translated = (start for node in values(root, "translations") for start in starts(node))
    for start in (*values(root, "start"), *translated):
        yield from leaves(start)


def is_importable(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name)


def in_code(name: str, text: str, path: str) -> list[Occurrence]:
    """Imports of a demo, and the name of its file in strings. Raises Problem for broken code."""
    places = _places(rf"""["'/]({name})(?=\.(?:py|ipynb)\\?["'])""", text)
    places += _places(rf"""(?:import_module|run_module|__import__)\(\s*\\?["']({name})\b""", text)
    if is_importable(name):
        places += _places(rf"(?:from|import|import\b[\w ,.]*,)[ \t]*(?<!\w)({name})\b", text)
    if not places:
        return []
    marked = _Marked(text, places)
    code = decode(marked.data, path)
    if path.endswith(".ipynb"):
        code = read_notebook(path.rpartition("/")[2].removesuffix(".ipynb"), code).script.text
    return marked.found(_imported(parse_python(path, code)))


def _imported(module: ast.AST) -> _Named:
    for node in ast.walk(module):
        match node:
            case ast.Import(names):
                yield from ((one.name, "module" if one.asname else "import") for one in names)
            case ast.ImportFrom(str(name)):
                yield name, "module"
            case ast.Constant(str(text)):
                own = rf"(?:\./|{paths.DEMOS}/)?(\w+)(?:\.py|\.ipynb)?"
                if file := re.fullmatch(own, text):
                    yield file[1], "demo"
