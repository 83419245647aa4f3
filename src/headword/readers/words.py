"""The catalogue of words, with the phrases that a dictionary words differently."""

import re
from collections.abc import Iterator, Mapping

import yaml

from headword.model.diagnostics import Diagnostic, Problem, Span, did_you_mean, problem
from headword.model.east_asian import is_wide
from headword.model.languages import ENGLISH, FORMS
from headword.model.layers import Phrases, is_form, layered
from headword.model.words import COMMA, Words, pieces
from headword.readers import yaml_tree
from headword.readers.source import CONTROL_CHARACTER, Lines

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|([{}])")
_LINE_BREAK = re.compile(r"[ \t]*\n[ \t\n]*")
# Gaps that English has no use for.
_MORE_GAPS = {"date": "{day}{month}"}
_QUOTE_IT = "a phrase that starts with a gap needs quotes: key: '{gap} text'"


def read_builtin(text: str) -> Phrases:
    """Tests have checked these files, so they are read the fast way."""
    return dict(_flatten(yaml.compose(text, yaml.CBaseLoader), ""))


def read_own(text: str, path: str, english: Phrases) -> tuple[Phrases, list[Diagnostic]]:
    """`english` says which keys and gaps there are. A faulty phrase is left out."""
    overrides = _Overrides(english)
    try:
        root = yaml_tree.read_yaml(text, Lines(text).locator(path), overrides.diagnostics)
        overrides.section(root, "")
    except Problem as error:
        overrides.diagnostics += error.diagnostics
    return overrides.phrases, overrides.diagnostics


def read_words(builtin: str, own: str, path: str) -> tuple[Words, list[Diagnostic]]:
    """English, with what `own`, the text of the file at `path`, words differently."""
    english = read_builtin(builtin)
    phrases, diagnostics = read_own(own, path, english) if own else ({}, [])
    return Words(layered(ENGLISH, [(ENGLISH, english), (ENGLISH, phrases)])), diagnostics


def _flatten(section: yaml.Node | None, prefix: str) -> Iterator[tuple[str, str]]:
    assert isinstance(section, yaml.MappingNode)
    for name, node in section.value:
        if isinstance(node, yaml.MappingNode):
            yield from _flatten(node, f"{prefix}{name.value}.")
        else:
            yield prefix + name.value, node.value


class _Overrides:
    def __init__(self, builtin: Mapping[str, str]) -> None:
        self.phrases: dict[str, str] = {}
        self.diagnostics: list[Diagnostic] = []
        self._builtin = builtin
        self._counted = {
            key.removesuffix(".other")
            for key, phrase in builtin.items()
            if key.endswith(".other") or ("{count}" in phrase and not key.endswith(".one"))
        }

    def section(self, node: yaml_tree.Node, prefix: str) -> None:
        if isinstance(node, yaml_tree.Scalar) and not node.text:
            return
        if not isinstance(node, yaml_tree.Mapping):
            what = f"'{prefix[:-1]}'" if prefix else "the file"
            hint = f"write 'key: phrase' for any of {', '.join(self._names(prefix))}"
            raise problem(node.span, f"{what} holds several phrases, each under its key", hint)
        for name, value in node.pairs:
            try:
                self._pair(name, value, prefix)
            except Problem as error:
                self.diagnostics += error.diagnostics

    def _names(self, prefix: str) -> list[str]:
        below = (key.removeprefix(prefix) for key in self._builtin if key.startswith(prefix))
        return list(dict.fromkeys(key.partition(".")[0] for key in below))

    def _pair(self, name: yaml_tree.Node, value: yaml_tree.Node, prefix: str) -> None:
        if not isinstance(name, yaml_tree.Scalar):
            raise problem(name.span, "a key is one word")
        key = prefix + name.text
        stem, _, form = key.rpartition(".")
        if key in self._counted and isinstance(value, yaml_tree.Mapping) and _has_forms(value):
            self.section(value, f"{key}.")
        elif key in self._counted and isinstance(value, yaml_tree.Scalar) and not value.text:
            if key in self._builtin:  # else it is a section with nothing in it
                self._phrase(key, name.span, value)
        elif stem in self._counted and not is_form(form):
            hint = f"the forms are {', '.join(FORMS)}, and whole numbers"
            raise problem(name.span, f"'{stem}' has no form '{form}'", hint)
        elif key in self._builtin or key in self._counted or stem in self._counted:
            self._phrase(key, name.span, value)
        elif self._names(f"{key}."):
            self.section(value, f"{key}.")
        else:
            known = (prefix + other for other in self._names(prefix))
            hint = did_you_mean(key, known, "headword's templates/locales/en.yaml has all keys")
            raise problem(name.span, f"no phrase has the key '{key}'", hint)

    def _phrase(self, key: str, span: Span, node: yaml_tree.Node) -> None:
        if key in self.phrases:
            raise problem(span, f"'{key}' is given twice", "keep one of them")
        if not isinstance(node, yaml_tree.Scalar):
            raise problem(node.span, f"'{key}' takes one phrase", _QUOTE_IT)
        if found := CONTROL_CHARACTER.search(node.text):
            raise problem(node.span, f"invisible control character U+{ord(found[0]):04X}")
        gaps = self._gaps(key)
        for found in _BRACES.finditer(node.text):
            place = node.locate(found.start())
            if found[2]:
                raise problem(place, f"a stray '{found[2]}'", "double a brace to print it")
            if found[1] is not None and found[0] not in gaps:
                hint = f"its gaps are {', '.join(gaps)}" if gaps else "it has no gaps"
                raise problem(place, f"'{key}' has no gap {found[0]}", hint)
        # Some phrases stand in a comment or a field that ends with its line.
        self.phrases[key] = _LINE_BREAK.sub(" ", node.text)
        # A phrase loses the spaces at its ends, and only a wide mark such as "、" needs none.
        if key == COMMA and not is_wide(node.text[-1:] or ","):
            self.phrases[key] += " "

    def _gaps(self, key: str) -> list[str]:
        """The forms of one phrase share their gaps."""
        if (stem := key.rpartition(".")[0]) in self._counted:
            key = stem
        phrase = self._builtin.get(key, self._builtin.get(f"{key}.other", ""))
        phrase += _MORE_GAPS.get(key, "")
        return [f"{{{name}}}" for name in sorted({gap for _, gap in pieces(phrase) if gap})]


def _has_forms(node: yaml_tree.Mapping) -> bool:
    """YAML also takes a phrase that is one unquoted gap for a mapping."""
    return any(not isinstance(value, yaml_tree.Scalar) or value.text for _, value in node.pairs)
