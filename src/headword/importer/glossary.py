"""What the conversion of an entry has to know of the whole, and what it gathers on its way."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from headword.importer.definitions import Definitions
from headword.importer.labels import Label, Labels
from headword.importer.markdown import Block
from headword.importer.project import Project
from headword.importer.report import Report
from headword.importer.terms import Term
from headword.importer.tokens import Tokens


@dataclass
class Output:
    """`images` go by their name in entries/images, and `copies` give that name for a source path.

    The sets hold the commands that were met in each kind of place.
    """

    report: Report
    images: dict[str, bytes] = field(default_factory=dict)
    copies: dict[str, str] = field(default_factory=dict)
    stems: set[str] = field(default_factory=lambda: {"preamble"})
    in_math: set[str] = field(default_factory=set)
    in_pictures: set[str] = field(default_factory=set)
    in_prose: set[str] = field(default_factory=set)


@dataclass
class Glossary:
    """`terms` go by LaTeX key. `named` gives the keys that each case-folded name would match.

    The two checks say what the build would hold against a formula or a cited key, if anything.
    """

    project: Project
    terms: dict[str, Term]
    labels: Labels
    check_math: Callable[[str, bool], str]
    check_citation: Callable[[str], str]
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
