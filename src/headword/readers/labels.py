"""pythondemos/labels.<tag>.yaml: the words of figures and tables, each with its translation."""

import ast
import re
from collections.abc import Mapping
from typing import NamedTuple

from headword.model.diagnostics import Diagnostic, Problem, Span, problem, warning
from headword.model.labels import AMBIGUOUS, GAP, gaps_in, parts, plain_key
from headword.readers import yaml_tree
from headword.readers.source import CONTROL_CHARACTER, Lines

_OWN_NOTATION = re.compile(f"{AMBIGUOUS.pattern}|use_locale")
_FORM = "write one on each line, as in 'accuracy: Genauigkeit'"
_QUOTE_IT = "put it in single quotes: '{} errors': '{} Fehler'"
_NEEDS_NO_QUOTES = re.compile(r"[^\W_][^:#]{0,900}")


class Labels(NamedTuple):
    """`places` also has those whose translation is left empty."""

    texts: Mapping[str, str]
    places: Mapping[str, Span]


def read_labels(text: str, path: str) -> tuple[Labels, list[Diagnostic]]:
    """A faulty label is left out."""
    texts, places, diagnostics = dict[str, str](), dict[str, Span](), list[Diagnostic]()
    try:
        root = yaml_tree.read_yaml(text, Lines(text).locator(path), diagnostics)
    except Problem as error:
        return Labels({}, {}), [_with_advice(found, text) for found in error.diagnostics]
    if not isinstance(root, yaml_tree.Mapping):
        return Labels({}, {}), [Diagnostic(root.span, "the file is no list of labels", _FORM)]
    for name, value in root.pairs:
        try:
            key, translation = plain_key(_text(name)), _text(value)
            if translation:
                diagnostics += _compare(key, translation, value.span)
                if texts.setdefault(key, translation) != translation:
                    hint = f"keep this one or that in line {places[key].line}"
                    raise problem(name.span, f"'{key}' has two translations", hint)
            if translation or key not in places:
                places[key] = name.span
        except Problem as error:
            diagnostics += error.diagnostics
    return Labels(texts, places), diagnostics


def writes_own_numbers(script: str) -> bool:
    """Whether a demo in a language with a decimal comma may mean 1.250 or 1,250 in that way."""
    nodes = list(ast.walk(ast.parse(script)))
    comments = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(attr="replace"), [ast.Constant("." | ","), *_]):
                return True
            case ast.Constant(str(text)) if node not in comments and _OWN_NOTATION.search(text):
                return True
    return False


def as_line(key: str) -> str:
    """A label that still lacks its translation."""
    key = r"\n".join(map(plain_key, key.strip().split("\n")))
    return f"{key}:" if _NEEDS_NO_QUOTES.fullmatch(key) else "'" + key.replace("'", "''") + "':"


def _with_advice(fault: Diagnostic, text: str) -> Diagnostic:
    line = "".join(text.split("\n")[fault.span.line - 1 : fault.span.line])
    if fault.message.startswith("invalid YAML") and re.search(r"(^|: )\s*\{", line):
        return fault._replace(message="YAML cannot read text that starts with '{'", hint=_QUOTE_IT)
    return fault


def _text(node: yaml_tree.Node) -> str:
    """Outside formulas, \\n is a line break."""
    if not isinstance(node, yaml_tree.Scalar):
        hint = f"indent no line; if it starts with '{{', '[' or '-', {_QUOTE_IT}"
        raise problem(node.span, "a label and its translation are each one text", hint)
    if found := CONTROL_CHARACTER.search(node.text):
        raise problem(node.span, f"invisible control character U+{ord(found[0]):04X}")
    return "".join(p if is_math else p.replace(r"\n", "\n") for p, is_math in parts(node.text))


def _compare(key: str, translation: str, span: Span) -> list[Diagnostic]:
    """Every number of the demo's must come through."""
    wanted, gaps = key.count(GAP), [gap[1] for gap in gaps_in(translation)]
    if any(gap[1] for gap in gaps_in(key)):
        raise problem(span, f"the gaps of '{key}' have numbers", "only a translation's may: use {}")
    if any(gaps) and not all(gaps):
        raise problem(span, "only some gaps have numbers", "write {1}, {2} and so on for all")
    if {int(gap or at) for at, gap in enumerate(gaps, 1)} != {*range(1, wanted + 1)}:
        has = ("no gap", "one gap")[wanted] if wanted < 2 else f"{wanted} gaps"
        hint = "write {} for each number of the demo's, or {2} and {1} to change their order"
        raise problem(span, f"'{key}' has {has}, and its translation must have the same", hint)
    theirs, ours = _digits(key), _digits(translation)
    if theirs - ours and ours - theirs:
        hint = "write {} for the number on both sides, so that the demo fills it in"
        return [warning(span, f"the translation of '{key}' has another number", hint)]
    return []


def _digits(label: str) -> set[str]:
    """Of each number, whatever marks and script it is written in."""
    for gap in reversed(gaps_in(label)):
        label = f"{label[: gap.start()]} {label[gap.end() :]}"
    numbers = re.findall(r"\d+(?:(?:[.,٫’]|\{,\}|\s(?=\d{3}))\d+)*", label)
    return {"".join(str(int(c)) for c in number if c.isdecimal()) for number in numbers}
