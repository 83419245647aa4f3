"""A formula's source, checked and turned into MathML, LaTeX and plain text."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from headword.formulas import displays
from headword.formulas.breaks import inline_stretches, is_long, with_list_breaks
from headword.formulas.commands import RULES
from headword.formulas.cursor import FILLED, PAD, WORD_END
from headword.formulas.decimals import with_marks
from headword.formulas.equations import numbered_rows
from headword.formulas.expansion import expand, trace
from headword.formulas.parser import Parser
from headword.formulas.plain import plain_text
from headword.formulas.slots import latex_text, mathml_text, number
from headword.formulas.tokens import Mistake, Token, offsets, tokenize
from headword.formulas.unknown import explain
from headword.formulas.vocabulary import COMMANDS
from headword.model.diagnostics import Problem, Span, problem
from headword.model.formula import Filled, Formula, Macro, Macros, Number, Parts, Slot, join_parts
from headword.model.numbers import ENGLISH, NumberSymbols

_WORD_END = re.compile(f"{WORD_END}(?=[a-zA-Z])")
_PADS = re.compile(f" ?{PAD}+ ?")


def convert(
    source: str,
    span: Span,
    macros: Macros,
    *,
    display: bool = False,
    slots: Sequence[Slot] = (),
    numbers: Sequence[Number] = (),
    symbols: NumberSymbols = ENGLISH,
    siunitx: str = "",
) -> Formula:
    """`source` has no delimiters. `numbers` is in step with `equations(source, macros)`.

    A numeric slot's text is as Python writes it. `symbols` go for those and for typed decimals.
    """
    slots = tuple(slots)
    try:
        tokens, used = expand(tokenize(source, slots), macros, siunitx)
        formula = _typeset(tokens, display, slots, tuple(numbers), symbols)
    except Mistake as mistake:
        raise _locate(mistake, source, slots, span, macros, siunitx) from None
    return replace(formula, macros=tuple(sorted(used))) if used else formula


@lru_cache
def siunitx_words(to: str, last: str) -> str:
    """The options that set the words within a range and before the last number of a list."""
    to, last = latex_text(to), latex_text(last)
    return f"range-phrase={{{to}}},list-final-separator={{{last}}},list-pair-separator={{{last}}}"


def example_letters(macro: Macro) -> str:
    """A letter for each argument that a macro needs."""
    return "abcdefghi"[: macro.arguments - (macro.default is not None)]


def example_of(macro: Macro) -> str:
    """Source that shows a macro in use."""
    return f"\\{macro.name}" + "".join(f"{{{letter}}}" for letter in example_letters(macro))


@lru_cache(maxsize=4096)
def _typeset(
    tokens: tuple[str, ...],
    display: bool,
    slots: tuple[Slot, ...],
    numbers: tuple[Number, ...],
    symbols: NumberSymbols,
) -> Formula:
    parser = Parser(RULES, tokens, slots, display, symbols)
    if display:
        rows = numbered_rows(tokens)
        whole = numbers[0] if numbers and not rows else None
        latex, mathml = displays.display(parser, dict(zip(rows, numbers, strict=False)), whole)
        if rows and numbers and len(rows) != len(numbers):
            raise Mistake(
                0, f"the display has {len(rows)} numbered rows for {len(numbers)} numbers"
            )
    else:
        latex, body = _inline(parser)
        mathml = f"<math>{body}</math>"
        if is_long(body, sum(len(slot.text) for slot in slots)):
            if (loose := with_list_breaks(tokens)) is not tokens:
                latex, body = _inline(Parser(RULES, loose, slots, display, symbols))
            mathml = f'<math class="long">{inline_stretches(body, parser.list_marks)}</math>'
    if symbols.decimal != ".":
        mathml = with_marks(mathml, symbols)
    if WORD_END in latex:
        latex = _WORD_END.sub(" ", latex).replace(WORD_END, "")
    if PAD in latex:
        latex = _PADS.sub(" ", latex.replace(f":{PAD}=", f"{PAD}:="))
    if not slots:
        text = plain_text(mathml)
        return Formula((mathml,), (latex,), text, display, numbers, (), parser.ends_proof)
    filling = [
        (slot.numeric and number(slot.text, symbols))
        or (latex_text(slot.text), mathml_text(slot.text))
        for slot in slots
    ]
    web_parts = _parts(mathml, [markup for _, markup in filling])
    latex_parts = _parts(latex, [markup for markup, _ in filling])
    text = plain_text(join_parts(web_parts))
    return Formula(web_parts, latex_parts, text, display, numbers, (), parser.ends_proof)


def _inline(parser: Parser) -> tuple[str, str]:
    latex, web = parser.sequence()
    parser.finish()
    return f"\\({latex}\\)", parser.web.render(web)


def _parts(markup: str, filling: Sequence[str]) -> Parts:
    return tuple(
        Filled(int(part), filling[int(part)]) if index % 2 else part
        for index, part in enumerate(markup.split(FILLED))
    )


def _locate(
    mistake: Mistake, source: str, slots: tuple[Slot, ...], span: Span, macros: Macros, siunitx: str
) -> Problem:
    token, starts = mistake.where, offsets(source, slots)
    if isinstance(token, int):
        tokens, _ = trace(tokenize(source, slots), macros, siunitx=siunitx)
        token = tokens[token] if token < len(tokens) else Token("", len(starts))
    offset = starts[token.origin] if token.origin < len(starts) else len(source)
    message, hint = mistake.message, mistake.hint
    if message.startswith("unknown command"):
        names = {*COMMANDS, *(f"\\{name}" for name in macros)}
        message, hint = explain(token.text, names)
    if macro := token.macro:
        message += f" in the macro '\\{macro.name}' ({macro.span.path}, line {macro.span.line})"
    return problem(span.after(source[:offset]), message, hint)
