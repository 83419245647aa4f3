"""LaTeX source as tokens that know their place, and a stream that reads arguments as TeX does.

A syntax tree would not do: a macro's expansion may open a group or an environment that another
macro closes, and the braces of a faulty entry must not swallow the next one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from headword.model.diagnostics import Span

_TOKEN = re.compile(
    r"""(?P<verbatim>
          \\verb\*?(?P<mark>[^a-zA-Z*\s])[^\n]*?(?P=mark)
        | \\lstinline(?:\[[^\]\n]*\])?(?:\{[^}\n]*\}|(?P<fence>[^\w\s\[{])[^\n]*?(?P=fence))
        | \\(?:url|href|nolinkurl)\{(?:[^{}\#\n]|\#(?![1-9]\}))*\}
        | \\begin\{(?P<name>verbatim\*?|Verbatim|lstlisting|minted|comment|filecontents\*?)\}
          .*?(?:\\end\{(?P=name)\}|\Z))
      | (?P<comment>%[^\n]*(?:\n[ \t]*(?![ \t\n]))?)
      | (?P<command>\\(?:[a-zA-Z]+|.))
      | (?P<par>[ \t]*\n(?:[ \t]*\n)+[ \t]*)
      | (?P<space>[ \t\n]+)
      | (?P<parameter>\#+[1-9])
      | (?P<word>[^\W_]+)
      | (?P<sign>---?|``|''|.)""",
    re.VERBOSE | re.DOTALL,
)
_INTERNAL = re.compile(r"\\[a-zA-Z@]+")
BLANK = ("space", "par", "comment")


class Token(NamedTuple):
    """`depth` counts the macro expansions that the token came out of."""

    kind: str
    text: str
    path: str = ""
    line: int = 1
    column: int = 1
    depth: int = 0

    @property
    def span(self) -> Span:
        return Span(self.path, self.line, self.column)


Tokens = Sequence[Token]


def tokenize(text: str, path: str = "") -> list[Token]:
    """The tokens' texts add up to `text`."""
    tokens = []
    position, line, line_start = 0, 1, 0
    at_is_letter = path.endswith((".sty", ".cls"))
    while match := _TOKEN.match(text, position):
        kind = match.lastgroup or "sign"
        if kind == "command":
            match = (at_is_letter and _INTERNAL.match(text, position)) or match
            if match[0] in (r"\makeatletter", r"\makeatother"):
                at_is_letter = match[0] == r"\makeatletter"
        tokens.append(Token(kind, match[0], path, line, position - line_start + 1))
        if "\n" in match[0]:
            line += match[0].count("\n")
            line_start = position + match[0].rfind("\n") + 1
        position = match.end()
    return tokens


def made(text: str, at: Token) -> list[Token]:
    """Tokens that stand in for `at`, and are reported at its place."""
    return [at._replace(kind=token.kind, text=token.text) for token in tokenize(text)]


def source(tokens: Iterable[Token], comments: bool = False) -> str:
    """The LaTeX that reads as these tokens."""
    parts = []
    after_name = False
    for token in tokens:
        if comments or token.kind != "comment":
            parts.append(
                " " + token.text if after_name and token.text[:1].isalpha() else token.text
            )
            after_name = token.kind == "command" and token.text[-1:].isalpha()
    return "".join(parts)


def name_of(tokens: Iterable[Token] | None) -> str:
    """The text of a key, a label or a file name."""
    return " ".join(source(tokens or ()).split())


def levels(tokens: Iterable[Token]) -> Iterator[tuple[int, Token]]:
    """Each token with the number of groups and environments that are open after it."""
    level = 0
    for token in tokens:
        level += (token.text in ("{", r"\begin")) - (token.text in ("}", r"\end"))
        yield level, token


def split(tokens: Tokens, *separators: str) -> list[list[Token]]:
    """Split at the separators that are in no group or environment."""
    parts: list[list[Token]] = [[]]
    for level, token in levels(tokens):
        if level <= 0 and token.text in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def trimmed(tokens: Tokens) -> Tokens:
    solid = [index for index, token in enumerate(tokens) if token.kind not in BLANK]
    return tokens[solid[0] : solid[-1] + 1] if solid else []


def unbraced(tokens: Tokens) -> Tokens:
    """Without the blanks and the one pair of braces that may surround a value."""
    stream = Stream(tokens := trimmed(tokens))
    if stream.peek() == "{":
        inner = stream.argument()
        return tokens if stream else inner
    return tokens


def options(tokens: Tokens | None) -> dict[str, Tokens]:
    """A `key=value` list. A key alone has an empty value."""
    found = {}
    stream = Stream(tokens or ())
    while stream:
        item = Stream(stream.until(","))
        if key := name_of(item.until("=")):
            found[key] = unbraced(item.rest())
    return found


def names(tokens: Tokens | None) -> list[str]:
    """A list of names with commas between them."""
    return [name for part in split(tokens or (), ",") if (name := name_of(unbraced(part)))]


class Stream:
    """`closed` tells whether the last stretch that was read met its closing token."""

    def __init__(self, tokens: Tokens) -> None:
        self._ahead = list(reversed(tokens))
        self.closed = True

    def __bool__(self) -> bool:
        return bool(self._ahead)

    def __iter__(self) -> Iterator[Token]:
        """Consumes the tokens, and sees those that are pushed meanwhile."""
        while self._ahead:
            yield self._ahead.pop()

    def upcoming(self) -> Iterator[Token]:
        return reversed(self._ahead)

    def peek(self) -> str:
        return self._ahead[-1].text if self._ahead else ""

    def push(self, tokens: Tokens) -> None:
        self._ahead += reversed(tokens)

    def rest(self) -> list[Token]:
        return list(self)

    def skip_spaces(self) -> None:
        while self._ahead and self._ahead[-1].kind in ("space", "comment"):
            self._ahead.pop()

    def comes(self, text: str) -> bool:
        """Whether `text` is next, spaces aside."""
        solid = (token.text for token in self.upcoming() if token.kind not in ("space", "comment"))
        return next(solid, "") == text

    def take(self, text: str) -> bool:
        if found := self.comes(text):
            self.skip_spaces()
            self._ahead.pop()
        return found

    def until(self, *ends: str) -> list[Token]:
        """The tokens before the first of `ends` outside of braces, which is consumed."""
        tokens: list[Token] = []
        level = 0
        self.closed = True
        for token in self:
            if level <= 0 and token.text in ends:
                return tokens
            level += (token.text == "{") - (token.text == "}")
            tokens.append(token)
        self.closed = False
        return tokens

    def before(self, is_end: Callable[[Token], bool]) -> list[Token]:
        tokens = []
        while self._ahead and not is_end(self._ahead[-1]):
            tokens.append(self._ahead.pop())
        return tokens

    def argument(self) -> list[Token]:
        """A group without its braces, or else one command or character."""
        self.before(lambda token: token.kind not in BLANK)
        if self.peek() in ("", "}"):
            return []
        token = self._ahead.pop()
        if token.text == "{":
            return self.group(token)
        if token.kind == "word" and len(token.text) > 1:
            self.push([token._replace(text=token.text[1:], column=token.column + 1)])
            token = token._replace(text=token.text[0])
        return [token]

    def group(self, opening: Token) -> list[Token]:
        return self.until("}")

    def optional(self, opening: str = "[", closing: str = "]") -> list[Token] | None:
        if not self.comes(opening):
            return None
        self.skip_spaces()
        bracket = self._ahead.pop()
        tokens = self.until(closing)
        if self.closed:
            return tokens
        self.push([bracket, *tokens])
        return None

    def arguments(self, signature: str) -> list[list[Token]]:
        """One list for each letter: m is mandatory, o optional, p in parentheses, s a star."""
        readers: dict[str, Callable[[], list[Token] | None]] = {
            "m": self.argument,
            "o": self.optional,
            "p": lambda: self.optional("(", ")"),
            "s": lambda: [Token("sign", "*")] if self.take("*") else [],
        }
        return [readers[letter]() or [] for letter in signature]

    def name(self) -> str:
        return name_of(self.argument())

    def environment(self, name: str) -> list[Token]:
        """The body of an environment whose \\begin has been read. Its \\end is consumed."""
        body: list[Token] = []
        level = 0
        for token in self:
            if token.text in (r"\begin", r"\end") and self.comes("{"):
                argument = self.argument()
                if name_of(argument) == name:
                    level += 1 if token.text == r"\begin" else -1
                if level < 0:
                    self.closed = True
                    return body
                body += [token, *braced(argument, token)]
            else:
                body.append(token)
        self.closed = False
        return body


def braced(tokens: Tokens, at: Token) -> list[Token]:
    return [at._replace(kind="sign", text="{"), *tokens, at._replace(kind="sign", text="}")]


def balanced(tokens: Tokens) -> list[Token]:
    """Without the braces that close nothing, and with the open groups closed."""
    kept: list[Token] = []
    opened: list[Token] = []
    for token in tokens:
        if token.text == "{":
            opened.append(token)
        elif token.text == "}" and not (opened and opened.pop()):
            continue
        kept.append(token)
    return kept + [token._replace(text="}") for token in opened]
