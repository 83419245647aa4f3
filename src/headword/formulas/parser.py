"""Checks a formula against TeX's grammar and rewrites it for pdfLaTeX and for math-core.

No token is passed on unread: all output is put together from what the vocabulary allows.
"""

import re
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from headword.formulas import characters, decimals, fractions, slots
from headword.formulas import vocabulary as known
from headword.formulas.cursor import FILLED, PAD, WORD_END, Cursor, Piece
from headword.formulas.mathml import MathML
from headword.formulas.symbols import GLUE, SYMBOLS, in_font, is_operator
from headword.formulas.tokens import SLOT, Mistake, tokenize
from headword.model.formula import Slot
from headword.model.numbers import NumberSymbols

MAX_DEPTH = 30
# TeX cannot measure a row that is wider than about five metres.
MAX_ROW = 1000
# TeX sets the argument of \text and some others once in each size, so nesting multiplies work.
MAX_COPIES = 4**6

_CLOSERS = frozenset(
    ("", "}", "&", "\\\\", "\\end", "\\right", "\\middle", "$", "\\)", "\\intertext")
)
_MAY_ATTACH = frozenset(("^", "_", "'", " ", "\\limits", "\\nolimits", "\\xspace"))
_BEFORE_SIGN = (PAD, "(", "[", "\\{", "|")
_PRIMES = {"'": 1, "’": 1, "′": 1, "″": 2, "‴": 3}
_SCRIPT_SIGNS = frozenset(("^", "_", *_PRIMES))
_SINGLE_LETTER = re.compile(rf"[a-zA-Z]|\\(math(bf|rm|cal|bb|sf)|bm)\{{[\w\\{WORD_END}]*\}}")
_SLOT_STYLES = {f"\\math{style}": style for style in ("bf", "it", "sf", "tt")}
_LONE_VALUE = re.compile(rf"(?:\\math[a-z]+|\\bm|\{{)*{FILLED}(\d+){FILLED}\}}*")
# Degrees, and the marks of footnotes and of significance.
_NO_POWER = re.compile(r"(?:[*{} ]|\\(?:circ|ast|star|d?dagger|prime))*")
_ADVICE = {
    "%": "write \\% for a percent sign",
    "#": "write \\# for the sign",
    "&": "write \\& for the sign, or use an 'aligned' environment",
    "_": "write \\_ for an underscore",
    "^": "put the mathematics between dollars",
    "$": "write \\$ for a dollar sign",
    "}": "remove it, add the '{', or write \\} for the brace itself",
    "\\\\": "only a display has rows",
    "\\right": "add \\left, or \\left. for no bracket",
    "\\hline": "it belongs at the start of a row of an array",
    "\\intertext": "it belongs between the rows of 'align' or 'gather'",
    "\\shoveleft": "it belongs around a row of 'multline'",
    "\\shoveright": "it belongs around a row of 'multline'",
    "\\limits": "it belongs after an operator such as \\sum",
}


# A rule reads on from a command, given its name and its index.
Atom = Callable[["Parser", str, int], Piece]
# These carry no scripts. Those that last to the end of their group are told what closes it.
BetweenAtoms = Callable[["Parser", str, int, str], Piece]


class Rules(Struct, frozen=True):
    """How to read each command that is more than a symbol."""

    atoms: Mapping[str, Atom]
    between_atoms: Mapping[str, BetweenAtoms]


def _bracketed(piece: Piece) -> Piece:
    return f"({piece[0]})", f"({piece[1]})"


class Parser(Cursor):
    def __init__(
        self,
        rules: Rules,
        tokens: Sequence[str],
        slots: Sequence[Slot],
        display: bool,
        symbols: NumberSymbols,
    ) -> None:
        super().__init__(tokens)
        self._rules, self.slots, self.display = rules, slots, display
        self._symbols, self.list_marks = symbols, "," + symbols.list_mark
        self.web = MathML()
        self.font = ""
        self.marks: set[str] = set()
        self.ends_proof = False
        self._depth, self._copies = 0, 1

    def enter(self, at: int, copies: int = 1) -> None:
        self._depth += 1
        self._copies *= copies
        if self._depth > MAX_DEPTH:
            raise Mistake(at, f"the formula is nested more than {MAX_DEPTH} levels deep")
        if self._copies > MAX_COPIES:
            raise Mistake(at, "text, accents or tables are nested too deep", "6 levels are allowed")

    def leave(self, copies: int = 1) -> None:
        self._depth -= 1
        self._copies //= copies

    def next_row(self) -> None:
        self.marks.clear()

    def finish(self) -> None:
        if token := self.peek():
            if token in _CLOSERS:
                raise self.unexpected(self.at)
            raise Mistake(self.at, "this follows the end of the display", "move it before \\end")

    def unexpected(self, at: int) -> Mistake:
        token = self.tokens[at]
        if token[0] == "\\" and token[1:] and token not in known.COMMANDS:
            return Mistake(at, f"unknown command '{token}'")
        shown = f"'{token}'" if token.isprintable() else f"U+{ord(token[0]):04X}"
        if not token.isascii():
            return Mistake(at, f"no command is known for {shown}", "put it in \\text{…}")
        return Mistake(at, f"unexpected {shown}", _ADVICE.get(token) or _ADVICE.get(token[0], ""))

    def is_number(self, index: int) -> bool:
        return self.slots[index].numeric and slots.number(self.slots[index].text) is not None

    def sequence(self, closer: str = "") -> Piece:
        """Everything up to the end of the present group, cell or formula."""
        latex: list[str] = []
        web: list[str] = []
        tokens = self.tokens
        while (token := tokens[(at := self.at)]) not in _CLOSERS and token != closer:
            if token == " ":
                self.at += 1
                continue
            following = tokens[at + 1] if tokens[at + 1] != " " else tokens[at + 2]
            is_bare = following not in _MAY_ATTACH and following.isascii()
            if is_bare and token in SYMBOLS and not self.font:  # as most are
                self.at += 1
                piece = SYMBOLS[token]
            elif token in GLUE:
                self.at += 1
                piece = GLUE[token]
            elif token in known.INFIXES:
                self.at += 1
                self._localise(latex, web)
                head, below = fractions.infix(self, token, at), self.nested(at, closer)
                piece = f"{head[0]}{{{''.join(latex)}}}{{{below[0]}}}", ""
                latex, web = [], [f"{head[1]}{{{''.join(web)}}}{{{below[1]}}}"]
            elif token in self._rules.between_atoms:
                self.at += 1
                piece = self._rules.between_atoms[token](self, token, at, closer)
            else:
                piece = self._scripts(token)
            if piece[0] == "-" and latex and not latex[-1].endswith(_BEFORE_SIGN):
                piece = f"{PAD}-{PAD}", "-"
            latex.append(piece[0])
            web.append(piece[1])
            if len(web) > MAX_ROW:
                raise Mistake(at, f"a row has more than {MAX_ROW:,} symbols", "split it")
        self._localise(latex, web)
        return "".join(latex).strip(PAD), "".join(web)

    def _localise(self, latex: list[str], web: list[str]) -> None:
        if self._symbols.decimal != ".":
            decimals.localise(latex, web, self.slots, self._symbols)

    def nested(self, at: int, closer: str = "", copies: int = 1) -> Piece:
        self.enter(at, copies)
        piece = self.sequence(closer)
        self.leave(copies)
        return piece

    def argument(self, at: int, copies: int = 1) -> Piece:
        """The argument, without its braces, of the command at `at`."""
        token, opened = self.peek(), self.at
        if token in _CLOSERS or token in ("^", "_"):
            raise Mistake(at, f"'{self.tokens[at]}' needs an argument", "put it in braces")
        self.enter(at, copies)
        if token == "{":
            self.at += 1
            is_lone = self.tokens[opened + 1] in SYMBOLS and self.tokens[opened + 2] == "}"
            latex, web = self.atom() if is_lone else self.sequence()
            self.close("}", opened)
        else:
            latex, web = self.atom()
        self.leave(copies)
        return latex.strip(PAD), web

    def option(self, copies: int = 1) -> Piece | None:
        if not self.accept("["):
            return None
        opened = self.at - 1
        latex, web = self.nested(opened, "]", copies)
        self.close("]", opened)
        # Braces hide a table's cells from a table around it; TeX would strip a lone pair.
        if "\\begin" in latex:
            latex = f"{{}}{{{latex}}}"
        elif "]" in latex or FILLED in latex:
            latex = f"{{{latex}}}"
        return latex, f"{{{web}}}"

    def inner_formula(self, at: int) -> Piece:
        """Mathematics within text."""
        font, self.font = self.font, ""
        if self.tokens[at] == "\\ensuremath":
            piece = self.argument(at)
        else:
            piece = self.nested(at)
            self.close("$" if self.tokens[at] == "$" else "\\)", at)
        self.font = font
        return piece

    def atom(self) -> Piece:
        at = self.at
        token = self.tokens[at]
        self.at += 1
        if piece := SYMBOLS.get(token):
            return in_font(self.font, token, at, piece) if self.font else piece
        if token == "{":
            latex, web = self.nested(at)
            self.close("}", at)
            return latex if _SINGLE_LETTER.fullmatch(latex) else f"{{{latex}}}", f"{{{web}}}"
        if command := self._rules.atoms.get(token):
            return command(self, token, at)
        if token[0] == SLOT and token[1:]:
            return self._slot(int(token[1:]), at)
        if token in _PRIMES:
            return "\\prime " * _PRIMES[token], "\\prime " * _PRIMES[token]
        if len(token) == 1 and not token.isascii():
            if (spelling := characters.spelling(token)) is not None:
                return self._respell(spelling, at)
            if token.isalpha() and not characters.script(token)[0]:
                return f"\\text{{{token}}}", self.web.insert(f"<mtext>{token}</mtext>")
        if token == '"':
            return '\\text{"}', self.web.insert('<mtext>"</mtext>')
        raise self.unexpected(at)

    def _slot(self, index: int, at: int) -> Piece:
        filled, style = f"{FILLED}{index}{FILLED}", _SLOT_STYLES.get(self.font)
        attribute = f' class="{style}"' if style else ""
        if not self.is_number(index):
            latex = f"\\text{style}{{{filled}}}" if style else filled
            return f"\\textnormal{{{latex}}}", self.web.insert(
                f"<mtext{attribute}>{filled}</mtext>"
            )
        piece = f"{{{filled}}}", self.web.insert(f"<mn{attribute}>{filled}</mn>")
        before = [token for token in self.tokens[max(at - 2, 0) : at] if token != " "]
        divides = before[-1:] in (["/"], ["\\div"]) and slots.has_exponent(self.slots[index].text)
        return _bracketed(piece) if divides else piece

    def _needs_brackets(self, base: str, power: str) -> bool:
        """Whether a value would be misread under this power, as −3.5² would."""
        value = _LONE_VALUE.fullmatch(base)
        if not value or not self.is_number(int(value[1])) or _NO_POWER.fullmatch(power):
            return False
        text = self.slots[int(value[1])].text
        return slots.is_signed(text) or slots.has_exponent(text)

    def _respell(self, source: str, at: int) -> Piece:
        """Reads `source` in place of the token at `at`."""
        tokens, after = self.tokens, self.at
        self.tokens, self.at = (*tokenize(source), ""), 0
        try:
            latex, web = self.nested(0)
        except Mistake as mistake:
            raise Mistake(at, mistake.message, mistake.hint) from None
        self.tokens, self.at = tokens, after
        if source in SYMBOLS and not self.font:
            return SYMBOLS[source]
        return (f"{{{latex}}}", f"{{{web}}}") if "^" in source or not source else (latex, web)

    def _scripts(self, token: str) -> Piece:
        """An atom with its subscript and superscript."""
        lacks_base = token in _SCRIPT_SIGNS or (not token.isascii() and characters.script(token)[0])
        latex, web = ("{}", "{}") if lacks_base else self.atom()
        while (following := self.peek()) == "\\xspace":
            self.at += 1
        if following in ("\\limits", "\\nolimits") and is_operator(token):
            self.at += 1
            latex += following + WORD_END
            web += "" if token.endswith(("brace", "bracket")) else following + " "
        elif following not in _SCRIPT_SIGNS and following.isascii():
            return latex, web
        scripts: dict[str, Piece] = {}
        primes = 0
        while (sign := self.peek()) in _SCRIPT_SIGNS or not sign.isascii():
            at = self.at
            if sign in _PRIMES and "^" not in scripts:
                primes += _PRIMES[sign]
                self.at += 1
                continue
            if sign in _SCRIPT_SIGNS:
                self.at += 1
                piece = ("", "") if sign in _PRIMES else self.argument(at)
                sign = "_" if sign == "_" else "^"
            elif sign := characters.script(sign)[0]:
                letters = ""
                while (found := characters.script(self.tokens[self.at]))[0] == sign:
                    letters += found[1]
                    self.at += 1
                piece = self._respell(letters, at)
            else:
                break
            if sign in scripts:
                kind = "superscript" if sign == "^" else "subscript"
                raise Mistake(at, f"double {kind}", f"use braces, as in {{x{sign}a}}{sign}b")
            scripts[sign] = piece
        if "^" in scripts and FILLED in latex and self._needs_brackets(latex, scripts["^"][1]):
            latex, web = _bracketed((latex, web))
        padded = latex.endswith(PAD)
        latex, web = latex.rstrip(PAD) + "'" * primes, web + "'" * primes
        for sign in sorted(scripts) if primes else scripts:
            small = scripts[sign][0].replace(PAD, "")
            latex += sign + small if len(small) == 1 and small.isalnum() else f"{sign}{{{small}}}"
            web += f"{sign}{{{scripts[sign][1]}}}"
        return latex + PAD * (padded or bool(scripts and token in known.OPERATORS)), web
