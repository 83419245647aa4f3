"""YAML as a tree of text with positions: `no`, `null` and `1.10` stay as they were typed."""

import re
from collections.abc import Iterator

import yaml
from msgspec import Struct, field

from headword.model import limits
from headword.model.diagnostics import Diagnostic, Problem, Span, problem, warning
from headword.model.east_asian import run_together
from headword.readers.source import Lines, Locate, within

QUOTE_IT = "put the value in single quotes: key: 'text'"
_USE_SINGLE_QUOTES = "use single quotes, in which a backslash is itself: '$\\theta$'"
_TOO_DEEP = f"the YAML is nested past the limit of {limits.YAML_DEPTH} levels"
_ESCAPE = re.compile(r'\\[\\"\n]|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|(\\.)')
_CUT_AT_HASH = re.compile(r"[ \t]+#(?:[^\s#]| \d)")
_NO_BREAK_AFTER_KEY = re.compile(r"^[ -]*\w[\w-]*:(\xa0)", re.MULTILINE)


class Scalar(Struct):
    span: Span
    text: str
    quoted: bool
    locate: Locate


class Sequence(Struct):
    span: Span
    items: list["Node"] = field(default_factory=list)


class Mapping(Struct):
    span: Span
    pairs: list[tuple["Node", "Node"]] = field(default_factory=list)


Node = Scalar | Sequence | Mapping


def read_yaml(text: str, locate: Locate, diagnostics: list[Diagnostic]) -> Node:
    """An empty text reads as an empty mapping. Raises Problem if the text is not YAML."""
    if len(text) > limits.YAML_CHARACTERS:
        raise problem(
            locate(0), f"the YAML is over the limit of {limits.YAML_CHARACTERS:,} characters"
        )
    return _Composer(text, locate, diagnostics).document()


def _unfolded(text: str, typed: str, locate: Locate) -> tuple[str, Locate]:
    """Without the spaces that YAML made of line ends in Chinese or Japanese."""
    ends = re.findall(r"(\S)(?=[ \t]*\n[ \t]*(\S))", typed)
    folds = {f"{before} {after}" for before, after in ends if run_together(before, after)}
    if not folds:
        return text, locate
    kept = [at for at in range(len(text) + 1) if text[at - 1 : at + 2] not in folds]
    return "".join(text[at : at + 1] for at in kept), lambda at: locate(
        kept[min(at, len(kept) - 1)]
    )


class _Composer:
    def __init__(self, text: str, locate: Locate, diagnostics: list[Diagnostic]) -> None:
        self.text, self.locate, self.diagnostics = text, locate, diagnostics
        self.lines = Lines(text)
        self.anchors: dict[str, Node] = {}
        self.aliases = 0
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=yaml.CSafeLoader)

    def document(self) -> Node:
        try:
            roots = [self.node(e, 0) for e in self.events if isinstance(e, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as error:
            raise self.explain(error) from None
        except yaml.YAMLError:
            raise problem(self.locate(0), "the YAML holds a character that it cannot") from None
        roots = [root for root in roots if not isinstance(root, Scalar) or root.text]
        if len(roots) > 1:
            raise problem(roots[1].span, "a second YAML document starts here", "remove the '---'")
        return roots[0] if roots else Mapping(self.locate(0))

    def offset(self, mark: object) -> int:
        line, column = getattr(mark, "line", 0), getattr(mark, "column", 0)
        return min(self.lines.start(line) + column, len(self.text))

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        start = self.offset(event.start_mark)
        span = self.locate(start)
        if depth > limits.YAML_DEPTH:
            raise problem(span, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            self.aliases += 1
            if self.aliases > limits.YAML_ALIASES:
                raise problem(span, f"more YAML aliases than the limit of {limits.YAML_ALIASES}")
            if event.anchor not in self.anchors:
                raise problem(span, "YAML takes a leading '*' for an alias", QUOTE_IT)
            return self.anchors[event.anchor]
        if getattr(event, "tag", None):
            raise problem(span, "YAML takes a leading '!' for a tag", QUOTE_IT)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, start, span)
        else:
            items = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                items.append(self.node(child, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Sequence(span, items)
            else:
                node = Mapping(span, list(zip(items[::2], items[1::2], strict=True)))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def scalar(self, event: yaml.ScalarEvent, start: int, span: Span) -> Scalar:
        end = self.offset(event.end_mark)
        if event.style == '"':
            for escape in _ESCAPE.finditer(self.text, start, end):
                if escape[1]:
                    message = f"in double quotes YAML turns '{escape[1]}' into another character"
                    raise problem(self.locate(escape.start()), message, _USE_SINGLE_QUOTES)
        elif not event.style and (cut := _CUT_AT_HASH.match(self.text, end)):
            place = self.locate(self.text.index("#", cut.start()))
            self.diagnostics.append(warning(place, "YAML cuts the value at this '#'", QUOTE_IT))
        text = event.value.strip()
        locate = within(text, self.text, start, end, self.locate)
        if not text.isascii():
            text, locate = _unfolded(text, self.text[start:end], locate)
        return Scalar(span, text, bool(event.style), locate)

    def explain(self, error: yaml.MarkedYAMLError) -> Problem:
        cause = error.problem or "syntax error"
        unfinished = (
            "end of stream" in cause or "could not find" in cause or "flow" in str(error.context)
        )
        offset = self.offset((unfinished and error.context_mark) or error.problem_mark)
        if "mapping values" in cause and (key := _NO_BREAK_AFTER_KEY.search(self.text, 0, offset)):
            offset = key.start(1)  # YAML read on as plain text, and failed only at the next key
        line = self.text[self.text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]
        if "nesting depth" in cause:  # libyaml reads ahead, and can meet its own limit first
            return problem(self.locate(offset), _TOO_DEEP)
        if "escape" in cause or "hexdecimal" in cause:
            hint = _USE_SINGLE_QUOTES
        elif "\xa0" in line:
            hint = "this line has a no-break space; type an ordinary one"
        elif "\t" in line:
            hint = "indent with spaces, not tabs"
        elif "mapping values" in cause:
            hint = f"YAML takes ': ' for the start of a value; check the indentation, or {QUOTE_IT}"
        elif "could not find" in cause:
            hint = "write 'key: value' with a space after the colon, and indent continued lines"
        else:
            hint = f"close every quote and bracket, or {QUOTE_IT} (an apostrophe in it is '')"
        return problem(self.locate(offset), f"invalid YAML: {cause}", hint)
