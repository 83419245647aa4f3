"""dictionary.yaml, from the title block and the language of the LaTeX project."""

import re

from headword.importer.articles import Front, person
from headword.importer.latex.project import Project
from headword.importer.latex.prose import Prose
from headword.importer.latex.tokens import Stream, Tokens, name_of, split
from headword.model.languages import BABEL_NAMES

_CODES = {name: code for code, names in BABEL_NAMES.items() for name in names.split()}


def language_of(project: Project, default: str) -> str:
    """As in babel, the last language that is named is the main one."""
    codes = [_CODES[name.lower()] for name in project.languages if name.lower() in _CODES]
    return codes[-1] if codes else default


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


def configuration(prose: Prose) -> Front:
    project = prose.entry.glossary.project

    def text(name: str) -> str:
        return _bare(prose, project.front.get(name, [()])[0])

    given = project.front.get("author", ())
    authors = [person(name) for names in given for name in _authors(prose, names)]
    dates = project.front.get("date", [()])[0]
    years = [token.text for token in dates if re.fullmatch("[0-9]{4}", token.text)]
    return {
        "title": text("title"),
        "description": text("subtitle"),
        "year": int(years[0]) if years else "",
        "language": prose.rules.language,
        "authors": authors,
    }
