"""dictionary.yaml, from the title block and the language of the LaTeX project."""

import re
from pathlib import Path

from headword.importer.front import Front, as_yaml
from headword.importer.project import Project
from headword.importer.prose import Prose
from headword.importer.tokens import Stream, Tokens, name_of, split
from headword.model.languages import BABEL_NAMES
from headword.readers.config import FORMAT
from headword.readers.names import read_person

_CODES = {name: code for code, names in BABEL_NAMES.items() for name in names.split()}


def language_of(project: Project) -> str:
    """As in babel, the last language that is named is the main one."""
    codes = [_CODES[name.lower()] for name in project.languages if name.lower() in _CODES]
    return codes[-1] if codes else "en"


def _bare(prose: Prose, tokens: Tokens) -> str:
    """The words, without the notes and the marks that point to affiliations."""
    stream, kept = Stream(tokens), []
    for token in stream:
        if token.text in (r"\thanks", r"\footnote", r"\inst", r"\textsuperscript"):
            stream.argument()
        elif token.text == "$":
            formula = stream.until("$")
            kept += [token, *formula, token] * (not name_of(formula).lstrip("{}").startswith("^"))
        else:
            kept.append(token)
    return prose.plain(kept)


def _authors(prose: Prose, tokens: Tokens) -> list[str]:
    """A line is an affiliation unless it is the first, or the list of names runs on into it."""
    people: list[str] = []
    for author in split(tokens, r"\and", r"\And", r"\AND"):
        text = ""
        for line in map(Stream, split(author, r"\\")):
            line.optional()
            text += " " + _bare(prose, line.rest())
            if not re.search(r"(?:,|&| and| und| et)\s*$", text):
                break
        people += filter(None, map(str.strip, re.split(r",|&| and | und | et ", text)))
    return people


def configuration(prose: Prose) -> str:
    project = prose.entry.glossary.project

    def text(name: str) -> str:
        return _bare(prose, project.front.get(name, [()])[0])

    authors: list[str | dict[str, str]] = []
    for name in (
        name for given in project.front.get("author", ()) for name in _authors(prose, given)
    ):
        try:
            read_person(name)
            authors.append(name)
        except ValueError:
            authors.append({"organization": name})
    dates = project.front.get("date", [()])[0]
    years = [token.text for token in dates if re.fullmatch("[0-9]{4}", token.text)]
    front: Front = {
        "format": FORMAT,
        "title": text("title") or Path(project.main).stem,
        "description": text("subtitle"),
        "year": int(years[0]) if years else "",
        "language": prose.rules.language,
        "authors": authors,
    }
    return as_yaml(front)
