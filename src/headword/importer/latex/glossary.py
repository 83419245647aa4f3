"""What the conversion of an entry has to know of the whole, and what it gathers on its way."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from headword.importer.keys import unique
from headword.importer.latex.definitions import Definitions
from headword.importer.latex.labels import Label, Labels
from headword.importer.latex.project import Project
from headword.importer.latex.terms import Term
from headword.importer.latex.tokens import Tokens
from headword.importer.markdown import Block
from headword.importer.original import Original
from headword.importer.report import Report


@dataclass
class Output:
    """`images` go by their name in entries/images, and `copies` give that name for a source path.

    The sets hold the commands that were met in each kind of place. `present` are the images
    that the dictionary has already.
    """

    report: Report
    present: dict[str, bytes] = field(default_factory=dict)
    images: dict[str, bytes] = field(default_factory=dict)
    copies: dict[str, str] = field(default_factory=dict)
    stems: set[str] = field(default_factory=lambda: {"preamble"})
    in_math: set[str] = field(default_factory=set)
    in_pictures: set[str] = field(default_factory=set)
    in_prose: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.stems.update(name.lower().rpartition(".")[0] for name in self.present)

    def add_image(self, stem: str, suffix: str, content: bytes) -> str:
        """Gives its name. An image that the dictionary has is used again."""
        for name, there in self.present.items():
            if there == content and name.endswith(suffix):
                return name
        name = unique(stem, self.stems) + suffix
        self.images[name] = content
        return name


@dataclass
class Glossary:
    """`terms` go by LaTeX key. `named` gives the keys that each case-folded name would match.

    The two checks say what the build would hold against a formula or a cited key, if anything.
    `settings` are those for pictures that cannot go into the shared preamble.
    """

    project: Project
    terms: dict[str, Term]
    labels: Labels
    check_math: Callable[[str, bool], str]
    check_citation: Callable[[str], str]
    original: Original | None
    settings: list[Tokens] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)
    named: dict[str, set[str]] = field(default_factory=dict)


class Entry:
    """One entry while it is converted. `settings` are its own styles and colours for pictures."""

    def __init__(self, term: Term, glossary: Glossary, output: Output) -> None:
        self.term = term
        self.glossary = glossary
        self.output = output
        self.report = output.report
        self.definitions = Definitions(self.report, glossary.project.definitions)
        self.settings: list[Tokens] = []
        self.notes: list[list[Block]] = []
        self.counters: Counter[str] = Counter()

    def count(self, counter: str) -> str:
        self.counters[counter] += 1
        return str(self.counters[counter])

    def label(self, labels: list[Label], kind: str = "", number: str = "") -> str:
        return self.glossary.labels.define(labels, self.term, kind, number, self.report)
