"""A formula as TeX's tokens, with macros expanded and every token traced to its source."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from headword.formulas.vocabulary import SHORTHANDS
from headword.model.formula import Macro, Macros, Slot

MAX_TOKENS = 20_000
MAX_EXPANSIONS = 5_000

# A slot's token is this character and the slot's index; no typed token has that shape.
SLOT = "\0"
# In a macro's body, this command keeps the next one from being taken for a macro.
ORIGINAL = "\\originally"
# The body of a macro from \DeclarePairedDelimiter starts so.
PAIRED = r"\mathopen{}\mathclose{\left"

_TOKEN = re.compile(r"(\\[a-zA-Z]+)\s*|(?<![0-9])%[^\n]*\n\s*|(\\\s|\s+)|(\\.|#[1-9]|.)", re.S)


class Token(NamedTuple):
    """`offset` is in the formula; `macro` is the author's macro whose body holds the token."""

    text: str
    offset: int
    macro: Macro | None = None


class Mistake(Exception):
    """A fault at a token, which is given itself or by its index."""

    def __init__(self, where: Token | int, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.where, self.message, self.hint = where, message, hint


def tokenize(source: str, slots: Sequence[Slot] = ()) -> list[Token]:
    tokens, start = [], 0
    for index, slot in sorted(enumerate(slots), key=lambda item: item[1].start):
        tokens += [*_scan(source, start, slot.start), Token(f"{SLOT}{index}", slot.start)]
        start = slot.end
    return tokens + _scan(source, start, len(source))


def _scan(source: str, start: int, end: int) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(source, start, end):
        word, space, other = match.groups()
        if space:
            other = "\\ " if space[0] == "\\" else " "
        if text := word or other:
            tokens.append(Token(text, match.start()))
    if len(tokens) > MAX_TOKENS:
        raise Mistake(tokens[0], f"the formula has more than {MAX_TOKENS:,} symbols", "split it")
    return tokens


def expand(tokens: list[Token], macros: Macros) -> tuple[list[Token], set[str]]:
    """The tokens without macros, and the names of the author's macros that were used."""
    pending, done, used = tokens[::-1], [], set[str]()
    expansions, size = 0, len(tokens)
    while pending:
        token = pending.pop()
        if token.text[0] != "\\":
            done.append(token)
            continue
        name = token.text[1:]
        if token.text == ORIGINAL and token.macro and pending:
            token = pending.pop()
            name, own = token.text[1:], None
        else:
            own = macros.get(name)
        if not (macro := own or SHORTHANDS.get(name)):
            done.append(token)
            continue
        if own:
            used.add(name)
        arguments = _arguments(macro, token, pending)
        for text, _, _ in reversed(tokenize(macro.body)):
            if text[0] == "#" and text[1:] and int(text[1]) <= len(arguments):
                pending += reversed(argument := arguments[int(text[1]) - 1])
                size += len(argument)
            else:
                pending.append(Token(text, token.offset, own or token.macro))
                size += 1
            if size > 5 * MAX_TOKENS:
                break
        expansions += 1
        if expansions > MAX_EXPANSIONS or size > 5 * MAX_TOKENS:
            limit = f"{MAX_EXPANSIONS:,} steps or {5 * MAX_TOKENS:,} symbols"
            message = f"macro expansion passes the limit of {limit}"
            raise Mistake(token, message, "check that no macro uses itself")
    return done, used


def _arguments(macro: Macro, call: Token, pending: list[Token]) -> list[list[Token]]:
    arguments = []
    if macro.body.startswith(PAIRED) and not _opens("*", pending) and _opens("[", pending):
        _until("]", call, pending)
    if macro.default is not None:
        if _opens("[", pending):
            arguments.append(_until("]", call, pending))
        else:
            arguments.append([Token(t.text, call.offset, macro) for t in tokenize(macro.default)])
    while len(arguments) < macro.arguments:
        if _opens("{", pending):
            arguments.append(_until("}", call, pending))
        elif pending and pending[-1].text != "}":
            arguments.append([pending.pop()])
        else:
            count = "1 argument" if macro.arguments == 1 else f"{macro.arguments} arguments"
            raise Mistake(call, f"'{call.text}' takes {count}", "put each in braces")
    return arguments


def _opens(opening: str, pending: list[Token]) -> bool:
    while pending and pending[-1].text == " ":
        pending.pop()
    return bool(pending and pending[-1].text == opening and pending.pop())


def _until(closing: str, call: Token, pending: list[Token]) -> list[Token]:
    tokens: list[Token] = []
    depth = 0
    while pending and depth >= 0:
        token = pending.pop()
        if token.text == closing and not depth:
            return tokens
        depth += (token.text == "{") - (token.text == "}")
        tokens.append(token)
    raise Mistake(call, f"an argument of '{call.text}' is never closed", f"add a '{closing}'")
