"""Curly quotes and dashes, for `smart: true`."""

import re
from typing import NamedTuple

from markdown_it.token import Token

from headword.model.east_asian import is_wide
from headword.model.tree import LineBreak
from headword.model.words import Words

_QUOTE, _DASH = re.compile("[\"']"), re.compile("(?<!-)-{2,3}(?!-)")
_DASHES = {"--": "–", "---": "—"}
_SINGLE_CLOSER = re.compile(r"\S'(?!\w)")
_ELISION = re.compile(r"\d\ds\b|\d\d\b(?!['.,]?\d|')|n'|(?:tis|twas|em|til)\b(?!')")
_LONGEST_QUOTATION = 2000


class Quotes(NamedTuple):
    """The opening and the closing mark that each typed one becomes."""

    double: tuple[str, str] = ("“", "”")
    single: tuple[str, str] = ("‘", "’")


def quotes_of(words: Words) -> Quotes:
    def around(key: str) -> tuple[str, str]:
        opening, _, closing = words(key, text="\0").partition("\0")
        return opening, closing

    return Quotes(around("punctuation.quoted"), around("punctuation.quoted_within"))


def smarten(text: str, quotes: Quotes) -> str:
    return _smarten_part(text, 0, _marks(text, quotes))


def smarten_tokens(tokens: list[Token], quotes: Quotes) -> None:
    """A quote takes its side from what surrounds it, across emphasis, code and formulas."""
    parts = [_reads_as(token) for token in tokens]
    marks, start, is_address = _marks("".join(parts), quotes), 0, False
    for token, part in zip(tokens, parts, strict=True):
        if token.type == "text" and not is_address:
            token.content = _smarten_part(part, start, marks)
        is_address = token.type == "link_open" and token.markup == "autolink"
        start += len(part)


def _reads_as(token: Token) -> str:
    if token.type in ("text", "text_special"):
        return token.content
    if token.type.endswith("break") or isinstance(token.meta.get("node"), LineBreak):
        return " "
    return "" if token.nesting else "x"


def _smarten_part(part: str, start: int, marks: dict[int, str]) -> str:
    if marks:
        part = "".join([marks.get(at, sign) for at, sign in enumerate(part, start)])
    return _DASH.sub(lambda found: _DASHES[found[0]], part)


def _marks(text: str, quotes: Quotes) -> dict[int, str]:
    """What to print at the place of each quote, and of a space that its mark brings along."""
    marks, is_open = {}, {'"': False, "'": False}
    for found in _QUOTE.finditer(text):
        at, sign = found.start(), found[0]
        opening, closing = quotes.double if sign == '"' else quotes.single
        before, after = text[max(at - 1, 0) : at], text[at + 1 : at + 2]
        is_spaced = sign == '"' and opening[-1:].isspace()
        # Where no space tells the side, as in Japanese and in French, the quotes take turns.
        takes_turns = (
            any(map(is_wide, before + after))
            or (sign == '"' and before in ("'", "’") and text[at - 2 : at - 1].isalpha())
            or (is_spaced and not before.isdigit())
        )
        if takes_turns and not is_open[sign] and text.find(sign, at + 1) > 0:
            opens = True
        else:
            opens = not (takes_turns and is_open[sign]) and _opens(text, at)
        if not opens and not is_open[sign] and (sign == "'" or before.isdigit()):
            marks[at] = "’" if sign == "'" else "”"  # an apostrophe, or inches
        elif not opens and sign == "'" and after.isalnum() and not takes_turns:
            marks[at] = "’"
        else:
            marks[at], is_open[sign] = opening if opens else closing, opens
            if is_spaced and (after if opens else before).isspace():
                marks[at + 1 if opens else at - 1] = ""
    return marks


def _opens(text: str, at: int) -> bool:
    before, after = text[max(at - 4, 0) : at].rstrip("\"'")[-1:], text[at + 1 : at + 2]
    if not after.strip():
        return False
    starts_word = before.isspace() or before in "([{“‘„«¿¡"
    if not starts_word and not (before in "-–—/=:" and after.isalnum()):
        return False
    if text[at] == '"':
        return True
    # An apostrophe may start a word too: the '90s.
    is_closed = _SINGLE_CLOSER.search(text, at + 1, at + _LONGEST_QUOTATION)
    return bool(is_closed) and not _ELISION.match(text, at + 1)
