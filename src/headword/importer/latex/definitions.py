"""The author's own commands and environments, and TeX's conditionals."""

from collections import ChainMap
from collections.abc import Iterable
from dataclasses import dataclass, replace

from headword.importer.latex.tokens import Stream, Token, Tokens, made, name_of, source, unbraced
from headword.importer.report import Report

MAX_DEPTH = 100
MAX_TOKENS = 200_000

_NEW = (r"\newcommand", r"\renewcommand", r"\providecommand", r"\DeclareRobustCommand")
_DEF = (r"\def", r"\gdef", r"\edef", r"\xdef")
_XPARSE = tuple(rf"\{verb}DocumentCommand" for verb in ("New", "Renew", "Provide", "Declare"))
_OTHER = (r"\let", r"\DeclareMathOperator", r"\DeclarePairedDelimiter")
_ENVIRONMENT = (r"\newenvironment", r"\renewenvironment")
DEFINERS = frozenset((*_NEW, *_DEF, *_XPARSE, *_OTHER, *_ENVIRONMENT))
# Commands that look like conditionals but take their branches as arguments, or have none.
_NO_FI = frozenset(
    rf"\if{name}"
    for name in ("f", "thenelse", "toggle", "bool", "def", "undef", "csdef", "strequal", "strempty")
) | {r"\ifblank", r"\iflanguage"}


@dataclass(frozen=True)
class Definition:
    """`name` is a command with its backslash, or begin{name} or end{name} for an environment.

    `latex` is the definition as it is written out, `meaning` the comment that follows it, and
    `heading` the comment that stands above it.
    """

    name: str
    at: Token
    body: Tokens
    arguments: int = 0
    default: Tokens | None = None
    latex: str = ""
    meaning: str = ""
    heading: str = ""


def is_conditional(token: Token) -> bool:
    text = token.text
    return text.startswith(r"\if") and text not in _NO_FI and not text.startswith(r"\ifgls")


class Definitions:
    def __init__(self, report: Report, outer: "Definitions | None" = None) -> None:
        self.report = report
        self.own: dict[str, Definition] = {}
        self.all: ChainMap[str, Definition] = ChainMap(self.own, outer.own if outer else {})
        self.flags: dict[str, bool] = dict(outer.flags) if outer else {"true": True, "false": False}
        self.expanded = 0

    def define(self, at: Token, stream: Stream, heading: str = "") -> None:
        """Read the definition that the command `at` opens."""
        star = "*" * stream.take("*")
        name = stream.name()
        count, default, plain, latex = 0, None, True, ""
        if at.text in _DEF:
            parameters = stream.before(lambda token: token.text == "{")
            count = sum(token.kind == "parameter" for token in parameters)
            plain = all(token.kind in ("parameter", "space") for token in parameters)
        elif at.text in _XPARSE:
            letters = Stream(stream.argument())
            if letters.take("O"):
                default = letters.argument()
            signature = name_of(letters.rest()).replace(" ", "")
            count, plain = len(signature) + (default is not None), set(signature) <= {"m"}
        elif at.text == r"\let":
            stream.take("=")
        else:
            number, default = name_of(stream.optional()), stream.optional()
            count = int(number) if number in tuple("123456789") else 0
        body = stream.argument()
        if at.text == r"\DeclareMathOperator":
            latex = f"{at.text}{star}{{{name}}}{{{name_of(body)}}}"
            body = made(rf"\operatorname{star}{{{source(body)}}}", at)
        elif at.text == r"\DeclarePairedDelimiter":
            count, body = 1, made(rf"\left{source(body)} #1 \right{source(stream.argument())}", at)
        if not plain:
            hint = "only plain arguments and one optional argument are understood"
            self.report.warn(at.span, f"cannot read the arguments of {name}", hint)
        elif at.text in _ENVIRONMENT:
            self.own[f"begin{{{name}}}"] = Definition(name, at, body, count, default)
            self.own[f"end{{{name}}}"] = Definition(name, at, stream.argument())
        elif at.text == r"\let" and (original := self.all.get(name_of(body))):
            self._keep(replace(original, name=name, at=at, latex="", heading=heading), stream)
        elif not (at.text == r"\providecommand" and name in self.all):
            if at.text == r"\let":
                latex = rf"\let{name}{name_of(body)}"
                # The alias keeps today's meaning, even if the original is defined anew.
                body = [token._replace(kind="builtin") for token in body]
            self._keep(Definition(name, at, body, count, default, latex, heading=heading), stream)

    def _keep(self, new: Definition, stream: Stream) -> None:
        ahead = (token for token in stream.upcoming() if token.text.strip(" \t"))
        comment = next(ahead, new.at)
        meaning = comment.text.strip("% \t\n") if comment.kind == "comment" else ""
        command = r"\renewcommand" if new.at.text == r"\renewcommand" else r"\newcommand"
        count = f"[{new.arguments}]" if new.arguments else ""
        default = "" if new.default is None else f"[{name_of(new.default)}]"
        body = source(new.body).replace("\n", " ").replace("\t", "")
        if (old := self.own.get(new.name)) and not old.latex.startswith(r"\renew"):
            command = r"\newcommand"
        elif new.at.text in _DEF:
            command, count = r"\def", "".join(f"#{n + 1}" for n in range(new.arguments))
        name = new.name if command == r"\def" else f"{{{new.name}}}"
        latex = new.latex or f"{command}{name}{count}{default}{{{body}}}"
        self.own[new.name] = replace(new, latex=latex, meaning=meaning)

    def expand(self, name: str, at: Token, stream: Stream) -> bool:
        """Replace a use of `name` in the stream by its body. False if that would never end."""
        definition = self.all[name]
        self.expanded = self.expanded if at.depth else 0
        if at.depth >= MAX_DEPTH or self.expanded > MAX_TOKENS:
            limit = f"{MAX_DEPTH} levels or {MAX_TOKENS:,} tokens"
            self.report.warn(at.span, f"a macro expands beyond {limit}", "does it call itself?")
            return False
        given: list[Tokens] = []
        if definition.default is not None:
            option = stream.optional()
            given.append(definition.default if option is None else unbraced(option))
        given += [stream.argument() for _ in range(definition.arguments - len(given))]
        tokens: list[Token] = []
        for token in definition.body:
            if token.kind == "parameter" and len(token.text) == 2:
                number = int(token.text[1])
                argument = given[number - 1] if number <= len(given) else ()
                tokens += [part._replace(depth=at.depth + 1) for part in argument]
            else:
                text = token.text[1:] if token.kind == "parameter" else token.text
                tokens.append(Token(token.kind, text, at.path, at.line, at.column, at.depth + 1))
        self.expanded += len(tokens) + 1
        stream.push(tokens)
        return True

    def reaching(self, commands: Iterable[str]) -> set[str]:
        """The macros whose expansion comes to one of `commands`."""
        users: dict[str, list[str]] = {}
        for name, definition in self.all.items():
            for token in definition.body:
                users.setdefault(token.text, []).append(name)
        found: set[str] = set()
        waiting = list(commands)
        while waiting:
            fresh = set(users.pop(waiting.pop(), ())) - found
            found |= fresh
            waiting += fresh
        return found

    def needed_by(self, commands: Iterable[str]) -> set[str]:
        """The macros among `commands`, and those that they use in turn."""
        found: set[str] = set()
        waiting = list(commands)
        while waiting:
            if (name := waiting.pop()) in self.all and name not in found:
                found.add(name)
                definition = self.all[name]
                waiting += [token.text for token in (*definition.body, *(definition.default or ()))]
        return found

    def branch(self, at: Token, stream: Stream) -> bool:
        """Carry out `at` if it belongs to a conditional or sets one."""
        name = at.text[1:]
        if name == "newif":
            self.flags[stream.name().removeprefix(r"\if")] = False
        elif name.endswith("true") and name[:-4] in self.flags:
            self.flags[name[:-4]] = True
        elif name.endswith("false") and name[:-5] in self.flags:
            self.flags[name[:-5]] = False
        elif name == "else":
            _skip_branch(stream, (r"\fi",))
        elif is_conditional(at):
            holds = self.flags.get(name[2:])
            if name == "ifdefined":
                holds = stream.name() in self.all
            elif name == "ifmmode":
                holds = False
            elif holds is None:
                hint = "its first branch is imported, and the other left out"
                self.report.warn(at.span, f"cannot decide the condition {at.text}", hint)
            if holds is False:
                _skip_branch(stream, (r"\else", r"\fi"))
                if not stream.closed:
                    self.report.lost(at.span, f"{at.text} has no \\fi", "what follows is left out")
        else:
            return name == "fi"
        stream.skip_spaces()
        return True


def _skip_branch(stream: Stream, ends: tuple[str, ...]) -> None:
    level = 0
    stream.closed = True
    for token in stream:
        if level == 0 and token.text in ends:
            return
        if token.text == r"\newif":
            stream.argument()
        level += is_conditional(token) - (token.text == r"\fi")
    stream.closed = False
