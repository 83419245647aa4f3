"""A macro as the notation page shows it."""

import re

from headword.formulas.convert import convert, example_letters, example_of
from headword.model import tree
from headword.model.diagnostics import Problem
from headword.model.entry import Entry
from headword.model.formula import Macro
from headword.model.numbers import number_symbols
from headword.model.page import Symbol, Term
from headword.resolve.dictionary import Dictionary
from headword.resolve.page import resolve_comment


def meaning_of(macro: Macro) -> str:
    """Its comment, in which "#1" becomes what stands for that argument in the example."""
    default = [] if macro.default is None else [macro.default]
    arguments = dict(enumerate([*default, *example_letters(macro)], 1))

    def stand_in(found: re.Match[str]) -> str:
        if not (tex := arguments.get(int(found[1]))):
            return found[0]
        in_math = macro.meaning.count("$", 0, found.start()) % 2
        return f"{{{tex}}}" if in_math else f"${tex}$"

    return re.sub(r"#([1-9])\b", stand_in, macro.meaning)


def symbol_of(
    macro: Macro, comment: Entry, used_by: tuple[Term, ...], dictionary: Dictionary
) -> Symbol:
    """A macro that is no formula by itself, such as one for a column break, shows no symbol."""
    usage, symbols = example_of(macro), number_symbols(dictionary.words.language)
    try:
        formula = convert(usage, macro.span, dictionary.macros, symbols=symbols)
        example: tree.Inlines = (tree.Math(formula),)
    except Problem:
        example = ()
    meaning: tree.Inlines
    match resolve_comment(comment, dictionary)[0]:
        case (tree.Paragraph(_, meaning),):
            pass
        case _:
            meaning = (tree.Text(macro.meaning),) if macro.meaning else ()
    return Symbol(usage, example, meaning, used_by, macro.name, macro.section)
