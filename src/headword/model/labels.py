"""The words of figures and tables in another language.

A label has gaps, `{}`, where the demo's text has a number or a formula. So a translator never
types a result, and cannot contradict the code.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec import Struct

from headword.model import paths
from headword.model.fonts import Face
from headword.model.numbers import ENGLISH, NumberSymbols

FILE_NAME = re.compile(r"labels\.([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*)\.ya?ml")
GAP = "{}"
NUMBER = r"[-+−]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+−]?\d+)?%?"
_FORMULA = r"(?<!\\)\$(?:[^$\\\n]|\\.)+\$"
# As in an entry, and unlike matplotlib: "$5 to $10" is text.
_FORMULA_IN_TABLE = r"(?<!\\)\$(?!\s)(?:[^$\\\n]|\\.)+(?<!\s)\$(?!\d)"
_WORDS_IN_FORMULA = re.compile(r"\\text(?:rm|it|bf)?\{[^{}]*?[^\W\d_]{2}")
_WORD = re.compile(r"[^\W\d_⁰¹²³⁴-⁹₀-₉]{2}|[\u0590-\u1cff\u3040-\ud7af]")
# Not the end of a name such as F1 or v2.1, and a hyphen after a word is no sign.
_NUMBER_IN_TEXT = re.compile(rf"(?<![A-Za-z\d_.]){NUMBER}")
_DIGITS = re.compile(r"(?<![A-Za-z\d_.])(?:\d+(?:[.,]\d+)*|\.\d+)%?")
_AS_PYTHON_PRINTS = re.compile(r"(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.\d+)?%?")
_IN_FORMULA = re.compile(r"\\hspace\{[^}]*\}|(?<![\d.])(\d+(?:\{,\}\d{3})*(?:\.\d+)?)(?!\.?\d)")
_BETWEEN_DECIMALS = re.compile(
    r"(?<![\d.])(\d+\.\d+),(?=\s?[-+−]?\d)|(\d),(?=\s[-+−]?\d+\.\d++(?!\.\d))"
)
# One reader's thousands are another's decimals.
AMBIGUOUS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)")


class Wording(Struct, frozen=True):
    """How one language writes a demo's texts. `labels` go by their `plain_key`.

    With `keeps_ambiguous`, 1.250 and 1,250 stay as they are: the demo has its own notation.
    """

    labels: Mapping[str, str] = {}
    symbols: NumberSymbols = ENGLISH
    right_to_left: bool = False
    fonts: tuple[Face, ...] = ()
    keeps_ambiguous: bool = False


def source(language: str) -> str:
    return f"{paths.DEMOS}/labels.{language}.yaml"


def parts(text: str, formula: str = _FORMULA) -> Iterator[tuple[str, bool]]:
    """The text in pieces, and whether each is a formula."""
    pieces = re.split(f"({formula})", text)
    return ((piece, at % 2 == 1) for at, piece in enumerate(pieces) if piece)


def plain_key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def gaps_in(label: str) -> list[re.Match[str]]:
    """Outside formulas, a gap may have a number, which says whose place it takes."""
    formulas = [found.span() for found in re.finditer(_FORMULA, label)]
    return [
        gap
        for gap in re.finditer(r"\{(\d{0,2})\}", label)
        if not gap[1] or not any(start < gap.start() < end for start, end in formulas)
    ]


class Translator:
    """In a table, formulas keep their decimal points: they are set like any in an entry."""

    def __init__(self, wording: Wording, in_table: bool = False) -> None:
        self.wording, self._in_table = wording, in_table
        self._formula = _FORMULA_IN_TABLE if in_table else _FORMULA
        self._matches: dict[str, tuple[str, tuple[str, ...]] | None] = {}

    def __call__(self, text: str, has_numbers: bool = True) -> str:
        """The dots in a date are no decimal points: then `has_numbers` is false."""
        return "\n".join(self._written(piece, has_numbers) for piece in self._pieces(text))

    def keys_for(self, text: str) -> list[str]:
        """The labels that translate it."""
        return [found[0] for piece in self._pieces(text) if (found := self._match(piece))]

    def untranslated(self, text: str) -> list[str]:
        """Its lines that have words and no label. Where no line has one, they stay together."""
        left = [p for p in self._pieces(text) if not self._match(p) and self._has_words(p)]
        return left if len(left) < 2 or self.keys_for(text) else [text]

    def with_gaps(self, text: str) -> str:
        """The label that would translate it, whatever its numbers are."""

        def opened(piece: str, is_formula: bool) -> str:
            if not is_formula:
                return _NUMBER_IN_TEXT.sub(GAP, piece)
            if _WORDS_IN_FORMULA.search(piece):
                return re.sub(rf"(?<![\w.^{{]){NUMBER}", GAP, piece)
            return GAP if re.search(r"\d", piece) else piece

        return "".join(opened(*part) for part in parts(text, self._formula))

    def _pieces(self, text: str) -> list[str]:
        return [text] if self._match(text) else text.split("\n")

    def _has_words(self, text: str) -> bool:
        return any(
            (_WORDS_IN_FORMULA if is_formula else _WORD).search(piece)
            for piece, is_formula in parts(text, self._formula)
        )

    @cached_property
    def _patterns(self) -> list[tuple[str, str]]:
        """The label that spells out most comes first."""
        # In a formula, {} may also be just that.
        fill = rf"({NUMBER}|{self._formula}|\{{\}})"
        keys = sorted(self.wording.labels, key=lambda key: (-len(key.replace(GAP, "")), key))
        return [(key, fill.join(map(re.escape, key.split(GAP)))) for key in keys if GAP in key]

    def _match(self, text: str) -> tuple[str, tuple[str, ...]] | None:
        if text not in self._matches:
            self._matches[text] = next(self._candidates(plain_key(text)), None)
        return self._matches[text]

    def _candidates(self, text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        if text in self.wording.labels:
            yield text, (GAP,) * text.count(GAP)
        for key, pattern in self._patterns:
            is_near = all(piece in text for piece in key.split(GAP))
            if is_near and (found := re.fullmatch(pattern, text)):
                yield key, found.groups()

    def _written(self, text: str, has_numbers: bool) -> str:
        if not (found := self._match(text)):
            return self._numbers(text) if has_numbers else text
        label, fills = self.wording.labels[found[0]], found[1]
        formulas = [formula.span() for formula in re.finditer(self._formula, label)]
        # Spaces around a text hold it away from what it points at.
        written, done = text[: len(text) - len(text.lstrip(" "))], 0
        for at, gap in enumerate(gaps_in(label)):
            fill = fills[int(gap[1]) - 1 if gap[1] else at]
            if any(start < gap.start() < end for start, end in formulas):
                fill = re.sub(r"(?<!\\)%", r"\\%", fill.strip("$"))
                fill = fill.replace(",", "{,}") if re.fullmatch(NUMBER, fill) else fill
                fill = self._in_formula(fill) if has_numbers else fill
            elif has_numbers:
                fill = self._numbers(fill)
            written, done = written + label[done : gap.start()] + fill, gap.end()
        return written + label[done:] + text[len(text.rstrip(" ")) :]

    def _numbers(self, text: str) -> str:
        if self.wording.symbols == ENGLISH:
            return text
        return "".join(
            self._in_formula(piece) if is_formula else self._in_text(piece)
            for piece, is_formula in parts(text, self._formula)
        )

    def _in_text(self, text: str) -> str:
        return _DIGITS.sub(lambda found: self._number(found[0]), self._listed(text))

    def _in_formula(self, formula: str) -> str:
        def written(found: re.Match[str]) -> str:
            if not found[1]:
                return found[0]
            number = self._number(found[1].replace("{,}", ","))
            return number.replace(",", "{,}").replace("\xa0", r"\,")

        return formula if self._in_table else _IN_FORMULA.sub(written, self._listed(formula))

    def _listed(self, text: str) -> str:
        mark = self.wording.symbols.list_mark
        return _BETWEEN_DECIMALS.sub(lambda found: (found[1] or found[2]) + mark, text)

    def _number(self, number: str) -> str:
        is_kept = self.wording.keeps_ambiguous and AMBIGUOUS.match(number)
        if is_kept or not _AS_PYTHON_PRINTS.fullmatch(number):
            return number
        return self.wording.symbols.write(number)
