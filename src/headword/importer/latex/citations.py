"""Rules for the citation commands of LaTeX, natbib and biblatex."""

import re
from dataclasses import replace

from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.tokens import Stream, Token, Tokens, names
from headword.importer.markdown import Piece, escape, one_line
from headword.model.kinds import PREFIX_PATTERN

_STYLES = {
    "brackets": ("cite", "citep", "citealp", "parencite", "autocite", "smartcite", "supercite"),
    "narrative": ("citet", "citealt", "textcite", "citeauthor", "fullcite", "citetitle"),
    "year": ("citeyear", "citeyearpar", "citedate"),
    "note": ("footcite", "footfullcite", "footcitetext"),
}
_STYLE_OF = {
    rf"\{spelling}{several}": style
    for style, commands in _STYLES.items()
    for name in commands
    for spelling in (name, name.capitalize())
    for several in ("", "s")
}
CITATIONS = frozenset(_STYLE_OF)
_APPROXIMATE = (r"\citeauthor", r"\fullcite", r"\citetitle", r"\footfullcite")

Work = tuple[Tokens, str, Tokens]


def read_works(at: Token, stream: Stream) -> list[Work]:
    """Each cited key with the notes before and after it."""
    stream.take("*")
    several = at.text.endswith("cites")
    works: list[Work] = []
    opening, closing = _notes(stream, "(", ")") if several else ([], [])
    while not works or (several and stream.peek() in ("[", "{")):
        before, after = _notes(stream, "[", "]")
        keys = names(stream.argument()) or [""]
        for index, key in enumerate(keys):
            is_last = index == len(keys) - 1
            works.append((before if index == 0 else [], key, after if is_last else []))
    gap = [at._replace(kind="space", text=" ")]
    works[0] = ([*opening, *gap, *works[0][0]], *works[0][1:])
    works[-1] = (*works[-1][:2], [*works[-1][2], *gap, *closing])
    return works


def _notes(stream: Stream, opening: str, closing: str) -> tuple[Tokens, Tokens]:
    first = stream.optional(opening, closing)
    second = stream.optional(opening, closing)
    return ([], first or []) if second is None else (first or [], second)


def cite(prose: Prose, at: Token, stream: Stream) -> None:
    style = _STYLE_OF[at.text]
    if at.text.lower() in _APPROXIMATE:
        prose.warn(at, f"{at.text} became a citation by author and year")
    if at.text in (r"\parencite", r"\autocite") and stream.comes("*"):
        style = "year"
    writer = prose.child() if style == "note" else prose
    for index, (before, key, after) in enumerate(read_works(at, stream)):
        if fault := prose.entry.glossary.check_citation(key):
            prose.warn(at, fault, "the citation is kept as text")
        if fault or not prose.links:
            words = ", ".join(
                filter(None, (f"{prose.plain(before)} {key}".strip(), prose.plain(after)))
            )
            writer.write(f"{' ' * bool(index)}[{words}]")
            continue
        prefix, locator = (_note(prose, tokens) for tokens in (before, after))
        handle = f"@{key}" if re.fullmatch(r"\w+(?:[:.-]\w+)*", key, re.ASCII) else f"@{{{key}}}"
        if re.match(PREFIX_PATTERN, key):
            handle = f"@{{{key}}}"
        if style == "narrative":
            if not locator and re.match(r"[\w-]", stream.peek()):
                handle = f"@{{{key}}}"
            writer.write(", " * bool(index))
            markup = f"{prefix} {handle}".strip() + (f" [{locator}]" if locator else "")
            writer.add(Piece("", markup, "citation"))
        else:
            work = f"{prefix} {'-' * (style == 'year')}{handle}".strip()
            _bracket(writer, f"{work}, {locator}" if locator else work)
    if style == "note":
        prose.entry.notes.append(writer.finish())
        prose.take_back(r"\s+")
        prose.add(Piece("", f"[^{len(prose.entry.notes)}]", "citation"))
    elif stream.peek() == ")":
        _merge_parentheses(prose, stream)


def _note(prose: Prose, tokens: Tokens) -> str:
    return one_line(prose.inline(tokens)).replace("\xa0", " ")


def _bracket(prose: Prose, work: str) -> None:
    """Numbers are cited as "[1], [2]", and authors as "(Doe, 2020; Roe, 2018)"."""
    gap = prose.take_back(r",?\s*")
    last = prose.pieces[-1] if prose.pieces else Piece("")
    if last.kind == "citation" and re.match(r"\[(?!\^)", last.markup):
        prose.pieces[-1] = replace(last, markup=f"{last.markup[:-1]}; {work}]")
    else:
        follows_word = last.text[-1:].isalnum()
        prose.write(gap.replace("\xa0", " ") or " " * follows_word)
        prose.add(Piece("", f"[{work}]", "citation"))


def _merge_parentheses(prose: Prose, stream: Stream) -> None:
    """Of "(see [1])" make "(see Doe, 2020)" rather than "(see (Doe, 2020))"."""
    last = prose.pieces.pop()
    is_bracketed = last.kind == "citation" and last.markup.startswith("[")
    if is_bracketed and (opening := prose.take_back(r"\([^();@]{0,40}")):
        stream.take(")")
        prefix = escape(" ".join(opening[1:].split()))
        last = replace(last, markup=f"[{f'{prefix} {last.markup[1:]}'.lstrip()}")
    prose.pieces.append(last)


def _uncited(prose: Prose, at: Token, stream: Stream) -> None:
    message = rf"\nocite{{{stream.name()}}} is left out"
    prose.warn(at, message, "an entry lists only the works that it cites")


COMMANDS: dict[str, Rule] = {**dict.fromkeys(CITATIONS, cite), r"\nocite": _uncited}
