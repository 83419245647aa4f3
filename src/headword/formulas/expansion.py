"""Expands the author's macros, and the commands that stand for others."""

from collections.abc import Sequence
from itertools import count

from headword.formulas.arguments import opens, required, until, verbatim
from headword.formulas.local_macros import DEFINERS, LOCAL, definition
from headword.formulas.quantities import QUANTITIES
from headword.formulas.rewrites import REWRITES, Rewrite
from headword.formulas.shorthands import SHORTHANDS
from headword.formulas.tokens import ORIGINAL, PAIRED, Mistake, Token, tokenize
from headword.model.formula import Macro, Macros

MAX_EXPANSIONS = 5_000
MAX_EXPANDED = 50_000

REWRITTEN: dict[str, Rewrite] = REWRITES | QUANTITIES
_BUILT_IN = frozenset((*SHORTHANDS, *REWRITTEN, *DEFINERS))


def expand(
    typed: tuple[str, ...], macros: Macros, siunitx: str = ""
) -> tuple[tuple[str, ...], set[str]]:
    """The tokens without macros, and the names of the author's macros that were used.

    `siunitx` has options that come before those of each of its commands.
    """
    for text in typed:
        if text[0] == "\\" and (text[1:] in macros or text[1:] in _BUILT_IN):
            tokens, used = trace(typed, macros, siunitx=siunitx)
            return tuple([token.text for token in tokens]), used
    return typed, set()


def trace(
    typed: Sequence[str], macros: Macros, built_in: bool = True, siunitx: str = ""
) -> tuple[list[Token], set[str]]:
    """Like `expand`, with the origin of each token."""
    pending, done, used = list(map(Token, typed, count()))[::-1], [], set[str]()
    expansions, size = 0, len(typed)
    # For each definition in force, the depth of its group and the macros before it.
    scopes: list[tuple[int, Macros]] = []
    depth = 0
    while pending:
        token = pending.pop()
        if token.text[0] != "\\":
            done.append(token)
            if scopes:
                depth += (token.text == "{") - (token.text == "}")
                while scopes and scopes[-1][0] > depth:
                    macros = scopes.pop()[1]
            continue
        name = token.text[1:]
        if token.text == ORIGINAL and token.macro and pending:
            token = pending.pop()
            name, own = token.text[1:], None
        else:
            own = macros.get(name)
        if not own and not (built_in and name in _BUILT_IN):
            done.append(token)
            continue
        if named := own if own and own.span is not LOCAL else None:
            used.add(name)
        arguments: list[list[Token]] = []
        if macro := own or SHORTHANDS.get(name):
            arguments = _arguments(macro, token, pending) if macro.arguments else []
            body: Sequence[str] = tokenize(macro.body)
        elif name in DEFINERS:
            local, body = definition(token, pending), ()
            if all(rest.text == " " for rest in pending):
                message = "a definition lasts only to the end of its formula"
                raise Mistake(token, message, "move it to entries/macros.tex")
            scopes.append((depth, macros))
            macros = {**macros, local.name: local}
        else:
            body = _rewritten(REWRITTEN[name], token, pending, macros, used, siunitx)
        origin, owner = token.origin, named or token.macro
        for text in reversed(body):
            if text[0] == "#" and text[1:] and int(text[1]) <= len(arguments):
                pending += reversed(argument := arguments[int(text[1]) - 1])
                size += len(argument)
            else:
                pending.append(Token(text, origin, owner))
                size += 1
            if size > MAX_EXPANDED:
                break
        expansions += 1
        if expansions > MAX_EXPANSIONS or size > MAX_EXPANDED:
            limit = f"{MAX_EXPANSIONS:,} steps or {MAX_EXPANDED:,} symbols"
            message = f"macro expansion passes the limit of {limit}"
            raise Mistake(token, message, "check that no macro uses itself")
    return done, used


def _arguments(macro: Macro, call: Token, pending: list[Token]) -> list[list[Token]]:
    arguments = []
    if macro.body.startswith(PAIRED) and not opens("*", pending) and opens("[", pending):
        until("]", call, pending)
    if macro.default is not None:
        if opens("[", pending):
            arguments.append(until("]", call, pending))
        else:
            arguments.append([Token(text, call.origin, macro) for text in tokenize(macro.default)])
    while len(arguments) < macro.arguments:
        arguments.append(required(macro.arguments, call, pending))
    return arguments


def _rewritten(
    rewrite: Rewrite,
    call: Token,
    pending: list[Token],
    macros: Macros,
    used: set[str],
    siunitx: str,
) -> Sequence[str]:
    if call.text == "\\qty" and pending and pending[-1].text in ("(", "|"):
        message = "'\\qty' before a bracket is from the package physics, which is not covered"
        raise Mistake(call, message, "use \\left and \\right")
    arguments = [_texts(kind, rewrite, call, pending) for kind in rewrite.arguments]
    try:
        if rewrite.keeps is not None:
            own = {name: m for name, m in macros.items() if f"\\{name}" not in rewrite.keeps}
            for index, argument in enumerate(arguments):
                tokens, more = trace(argument, own, built_in=False)
                arguments[index] = [token.text for token in tokens]
                used |= more
        if rewrite.package == "siunitx":
            arguments[0][:0] = tokenize(f"{siunitx},")
        return rewrite.write(*arguments)
    except Mistake as mistake:
        raise Mistake(call, mistake.message, mistake.hint) from None
    except RecursionError:
        raise Mistake(call, f"'{call.text}' is nested too deep") from None


def _texts(kind: str, rewrite: Rewrite, call: Token, pending: list[Token]) -> list[str]:
    """One argument of a rewritten command."""
    tokens: list[Token] = []
    if kind == "m":
        tokens = required(rewrite.arguments.count("m"), call, pending)
    elif kind == "u":
        tokens = until("\\of" if call.text == "\\root" else "\\over", call, pending)
    elif kind == "v":
        tokens = verbatim(call, pending)
    elif kind == "s":
        opens("*", pending)
    elif kind == "o" and opens("[", pending):
        tokens = until("]", call, pending)
    elif kind == "g" and pending and pending[-1].text == "{":
        tokens = required(1, call, pending)
    return [token.text for token in tokens]
