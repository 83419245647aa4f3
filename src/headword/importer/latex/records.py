"""The commands that define a glossary entry, read into their fields."""

import dataclasses
from itertools import pairwise

from headword.importer.latex.tokens import (
    BLANK,
    Stream,
    Token,
    Tokens,
    balanced,
    name_of,
    options,
    trimmed,
)
from headword.importer.report import Report

_SIGNATURES = {
    r"\newglossaryentry": "mm",
    r"\provideglossaryentry": "mm",
    r"\longnewglossaryentry": "mmm",
    r"\longprovideglossaryentry": "mmm",
    r"\newacronym": "ommm",
    r"\newabbreviation": "ommm",
    r"\newterm": "om",
    r"\glsxtrnewsymbol": "omm",
}
ENTRY_COMMANDS = frozenset(_SIGNATURES)
FIELDS = frozenset(
    {"name", "description", "text", "first", "plural", "firstplural", "sort", "type", "see"}
    | {"seealso", "alias", "parent", "symbol", "short", "long", "shortplural", "longplural"}
)
_SECTION_ENDS = ENTRY_COMMANDS | {r"\input", r"\include", r"\loadglsentries", r"\endinput"}


@dataclasses.dataclass(frozen=True)
class Record:
    """An entry as the author wrote it. `glossary` is its type.

    `aliases` are further keys that lead to it, each with the fields that give its wording.
    """

    at: Token
    key: str
    glossary: str
    fields: dict[str, Tokens]
    aliases: dict[str, dict[str, Tokens]] = dataclasses.field(default_factory=dict)


def read_record(
    at: Token, stream: Stream, glossary: str, open_groups: int, report: Report
) -> Record | None:
    """Entries do not nest, so even one with a brace too few ends where the next begins."""
    stream.take("*")
    tokens = stream.before(lambda token: token.text in ENTRY_COMMANDS)
    own = Stream(tokens)
    signature = _SIGNATURES[at.text]
    arguments = own.arguments(signature)
    key = name_of(arguments[signature.index("m")])
    unclosed, rest = not own.closed, own.rest()
    surplus = _surplus(rest, open_groups)
    if not key or "{" in key:
        report.lost(at.span, f"{at.text} has no key", "the key comes first, in braces")
        stream.push(rest[surplus:])
        return None
    if signature[0] == "o":
        fields = options(arguments[0])
        if len(arguments) == 4:
            fields = {"short": arguments[2], "long": arguments[3], **fields}
            glossary = glossary or "acronym"
        else:
            fields = {"name": arguments[-1], **fields}
    else:
        fields = options(arguments[1])
        fields |= {"description": arguments[2]} if len(arguments) == 3 else {}
    if unclosed or surplus:
        fault = "an opening brace that is never closed" if unclosed else "a closing brace too many"
        hint = "its end was guessed; compare the result with the source"
        report.warn(at.span, f"the entry '{key}' has {fault}", hint)
        if signature == "mm":
            rest = tokens[_likely_end(tokens) :] if unclosed else rest
            fields = _fields_by_name(tokens[: len(tokens) - len(rest) + surplus])
        elif surplus:
            fields["description"] = [*fields.get("description", ()), *rest[:surplus]]
    stream.push(rest[surplus:])
    if "type" in fields:
        glossary = name_of(fields["type"])
    return Record(at, key, glossary, fields)


def _surplus(tokens: Tokens, open_groups: int) -> int:
    """How many of the tokens after an entry belong to it, if a stray brace ended it early."""
    end = 0
    first = next((token for token in tokens if token.kind not in BLANK), None)
    for index, token in enumerate(tokens):
        if token.text in _SECTION_ENDS or (
            token is first and token.kind == "command" and token.column == 1
        ):
            break
        open_groups += (token.text == "{") - (token.text == "}")
        if open_groups < 0:
            end, open_groups = index + 1, 0
    return end


def _field_starts(tokens: Tokens) -> dict[str, tuple[int, int]]:
    """Where each ", field =" begins and ends, whatever the braces say."""
    solid = [index for index, token in enumerate(tokens) if token.kind not in BLANK]
    starts: dict[str, tuple[int, int]] = {}
    for before, name, after in zip(solid, solid[1:], solid[2:], strict=False):
        field = tokens[name].text
        if field in FIELDS and tokens[before].text in "{," and tokens[after].text == "=":
            starts.setdefault(field, (before, after + 1))
    return starts


def _likely_end(tokens: Tokens) -> int:
    """An entry that is never closed ends with the value of its last field."""
    start = max((end for _, end in _field_starts(tokens).values()), default=0)
    level, end = 0, 0
    for index, token in enumerate(tokens[start:], start + 1):
        level += (token.text == "{") - (token.text == "}")
        if token.text == "}" and level <= 0:
            end = index
        elif end and token.kind not in BLANK and token.text not in ",{" and level <= 0:
            break
    return end or len(tokens)


def _fields_by_name(tokens: Tokens) -> dict[str, Tokens]:
    starts = sorted(_field_starts(tokens).items(), key=lambda item: item[1])
    return {
        field: _value(tokens[start:end])
        for (field, (_, start)), (_, (end, _)) in pairwise([*starts, ("", (len(tokens), 0))])
    }


def _value(tokens: Tokens) -> Tokens:
    stream = Stream(tokens)
    stream.take("{")
    return trimmed(balanced(stream.rest()))
