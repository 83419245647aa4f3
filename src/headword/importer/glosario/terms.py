"""The terms in a Glosario file. What does not fit its form is reported, and kept if it can be."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from headword.importer.report import Report
from headword.model.diagnostics import Span, problem
from headword.readers.source import CONTROL_CHARACTER, Lines, Locate, within
from headword.readers.translations import TAG_PATTERN, normal_tag

_FIELDS = ("term", "def", "acronym")
_FORM = "each term starts with '- slug: …', and has a language such as 'en:' with term and def"
# Elsewhere, a dash or a number that opens a line goes on with the sentence.
_BLOCK = re.compile(r"(?:\A|:\s*\n\s*)(?:[-*+] |\d+[.)] |```)")
_KEPT = "it is kept as a comment in the front matter"


@dataclass(frozen=True)
class Text:
    text: str
    locate: Locate


@dataclass
class Wording:
    """A term in one language."""

    span: Span
    fields: dict[str, Text] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


@dataclass
class Term:
    span: Span
    slug: str = ""
    refs: list[Text] = field(default_factory=list)
    wordings: dict[str, Wording] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)


class Reader:
    def __init__(self, text: str, path: str, report: Report) -> None:
        self.text, self.path, self.report = unicodedata.normalize("NFC", text), path, report
        self.lines = Lines(self.text)
        self.locate = self.lines.locator(path)

    def terms(self) -> list[Term]:
        try:
            root = yaml.compose(self.text, yaml.CSafeLoader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            span = Span(self.path, mark.line + 1, mark.column + 1) if mark else Span(self.path)
            hint = "check the indentation and the quotes, here and in the line above"
            raise problem(span, f"invalid YAML: {error.problem}", hint) from None
        items = root.value if isinstance(root, yaml.SequenceNode) else []
        if not (terms := [term for node in items if (term := self._term(node))]):
            raise problem(Span(self.path), "found no Glosario terms", _FORM)
        return terms

    def _term(self, node: yaml.Node) -> Term | None:
        term = Term(self._span(node))
        for name, key, value in self._pairs(node):
            if name == "slug" and not term.slug and isinstance(value, yaml.ScalarNode):
                term.slug = self._text(value).text
            elif name == "ref":
                items = value.value if isinstance(value, yaml.SequenceNode) else [value]
                term.refs += [ref for ref in map(self._text, items) if ref.text]
            elif name in _FIELDS:
                self._keep(term.comments, key, value, f"'{name}' stands outside of any language")
            elif not (tag := _tag(name, value)):
                self._keep(term.comments, key, value, f"'{name}' is not a language with a term")
            elif tag in term.wordings:
                self._keep(term.comments, key, value, f"the language '{name}' is given twice")
            else:
                term.wordings[tag] = self._wording(key, value)
        if not term.wordings:
            self.report.lost(term.span, "this item has no language, so it is left out", _FORM)
            return None
        if not term.slug:
            self.report.warn(term.span, "this term has no slug", "no link can lead to it")
        return term

    def _wording(self, language: yaml.Node, node: yaml.Node) -> Wording:
        wording = Wording(self._span(language))
        for name, key, value in self._pairs(node):
            if name in wording.fields:
                self._keep(wording.comments, key, value, f"'{name}' is given twice")
            elif name not in _FIELDS:
                self._keep(wording.comments, key, value, f"an entry has no place for '{name}'")
            elif not isinstance(value, yaml.ScalarNode):
                self._keep(wording.comments, key, value, f"'{name}' is not text")
            elif (text := self._text(value)).text:
                wording.fields[name] = text
        return wording

    def _keep(self, comments: dict[str, str], key: yaml.Node, value: yaml.Node, fault: str) -> None:
        self.report.warn(self._span(key), fault, _KEPT)
        name = self._text(key).text
        comments[name] = f"{comments.get(name, '')} {self.text[slice(*self._extent(value))]}"

    def _pairs(self, node: yaml.Node) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            yield self._text(key).text, key, value

    def _span(self, node: yaml.Node) -> Span:
        return self.locate(self._extent(node)[0])

    def _extent(self, node: yaml.Node) -> tuple[int, int]:
        start, end = (self.lines.start(m.line) + m.column for m in (node.start_mark, node.end_mark))
        return start, end

    def _text(self, node: yaml.Node) -> Text:
        """As it is typed: `no` is a language, and `null` a term."""
        start, end = self._extent(node)
        typed = node.value if isinstance(node, yaml.ScalarNode) else self.text[start:end]
        if getattr(node, "style", "") == ">":
            typed = _unfolded(self.text[start:end].partition("\n")[2])
        text = CONTROL_CHARACTER.sub(" ", typed).strip()
        return Text(text, lambda at: within(text, self.text, start, end, self.locate)(at))


def _unfolded(lines: str) -> str:
    """Folding would run the items of a list together, and with the paragraph after them."""
    parts = (part.strip() for part in re.split(r"\n\s*\n", textwrap.dedent(lines)))
    return "\n\n".join(part if _BLOCK.search(part) else part.replace("\n", " ") for part in parts)


def _tag(name: str, value: yaml.Node) -> str:
    if not re.fullmatch(TAG_PATTERN, name) or not isinstance(value, yaml.MappingNode):
        return ""
    return normal_tag(name) if any(key.value in _FIELDS for key, _ in value.value) else ""
