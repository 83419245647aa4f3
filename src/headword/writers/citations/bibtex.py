"""BibTeX and biblatex records: the escaping, for templates that choose the fields."""

import re
import unicodedata
from functools import lru_cache

from headword.formulas.latex_names import command_for
from headword.model.config import Person
from headword.model.languages import BABEL_NAMES, is_english, primary
from headword.writers.citations.facts import Facts
from headword.writers.citations.phrasing import join

# BibTeX counts even an escaped brace, so a literal one goes by its name.
_SPECIALS = str.maketrans(
    {mark: "\\" + mark for mark in "&%$#_"}
    | {
        "\\": r"\textbackslash{}",
        "{": r"\textbraceleft{}",
        "}": r"\textbraceright{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)
_BRACES = {r"\{": r"\ensuremath{\lbrace}", r"\}": r"\ensuremath{\rbrace}"}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        "`'^~=u.\"rHvdck",
        strict=True,
    )
)
# A lone Greek letter is a symbol, but a word must not become a row of symbols.
_GREEK = "[\u0386-\u03ce\u1f00-\u1ffc]"
_GREEK_WORD = re.compile(rf"((?:{_GREEK} )?{_GREEK}{{2,}}(?: {_GREEK}+)*)")
_PUNCTUATION = {"–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''"}


@lru_cache(maxsize=4)
def record_fields(facts: Facts) -> dict[str, object]:
    """What templates/citation/ is given."""
    title = re.sub(r"\\.", lambda match: _BRACES.get(match[0], match[0]), facts.title_latex)
    title, names = _commands(title), BABEL_NAMES.get(primary(facts.language), "")
    return {
        "key": facts.key,
        "is_entry": bool(facts.dictionary),
        # Classic styles lower-case titles, the commands in them included.
        "title": _protect(title) if title != title.lower() else title,
        "dictionary": escape(facts.dictionary),
        "author": " and ".join(map(_name, facts.authors)),
        "editor": " and ".join(map(_name, facts.editors)),
        "editor_names": [escape(str(person)) for person in facts.editors],
        "edition": escape(facts.long_edition),
        "bare_edition": escape(facts.bare_edition),
        "year": facts.year,
        "date": facts.day.isoformat() if facts.day else facts.year,
        "publisher": escape(facts.publisher),
        "publisher_list": _one_item(escape(facts.publisher)),
        "doi": re.sub(r"[{}\\]", lambda match: f"%{ord(match[0]):X}", facts.doi),
        "isbn": escape(facts.isbn),
        "license": escape(facts.license),
        "url": facts.url,
        "langid": "" if is_english(facts.language) else names.partition(" ")[0],
    }


@lru_cache(maxsize=256)
def escape(text: str) -> str:
    return _commands(re.sub(r"([-',])(?=\1)", r"\1{}", text.translate(_SPECIALS)))


@lru_cache(maxsize=256)
def _name(person: Person) -> str:
    family = escape(person.family)
    if person.organization:
        return _protect(family)
    words = person.family.split()
    # Unprotected, BibTeX would find a particle or a given name in these.
    if any(word[0].islower() for word in words) or (len(words) > 1 and not person.given):
        family = _protect(family)
    # BibTeX shortens a name to its first byte unless that opens a command.
    given = re.sub(r"(?<![^ -])[^\x00-\x7f]", r"{\\relax \g<0>}", escape(person.given))
    suffix = _one_item(escape(person.suffix))
    surname = join(" ", _one_item(escape(person.particle)), _one_item(family))
    return join(", ", surname, suffix, _one_item(given) or (suffix and "{}"))


def _one_item(latex: str) -> str:
    return _protect(latex) if re.search(r"(?i),|(?:^| )and(?: |$)", latex) else latex


def _protect(latex: str) -> str:
    """In braces. BibTeX would take a group that opens with a command for one accented letter."""
    return f"{{{{}}{latex}}}" if latex.startswith("\\") else f"{{{latex}}}"


def _commands(latex: str) -> str:
    if latex.isascii():
        return latex
    parts = _GREEK_WORD.split(unicodedata.normalize("NFC", latex))
    parts[::2] = ("".join(c if c.isascii() else _command(c) for c in part) for part in parts[::2])
    return "".join(parts)


@lru_cache(maxsize=1024)
def _command(character: str) -> str:
    """The character as classic BibTeX sorts and shortens it, or itself if TeX has no such name."""
    parts = unicodedata.normalize("NFD", character)
    base, marks = parts[0], parts[1:]
    if base.isascii() and base.isalpha() and all(mark in _ACCENTS for mark in marks):
        for mark in marks:
            accent = _ACCENTS[mark]
            base = r"\i" if base == "i" and accent not in "dck" else base
            base = f"\\{accent}{{{base}}}" if accent.isalpha() or base[1:] else f"\\{accent}{base}"
        return f"{{{base}}}"
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    if character in "șȘțȚ":
        return f"{{\\textcommabelow {base}}}"
    if unicodedata.name(character, "").startswith("CYRILLIC"):
        return character
    command = command_for(character)
    return f"{{{command}}}" if command else character
