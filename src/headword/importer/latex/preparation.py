"""Brings out the structure that an entry's macros and \\input files hide."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from headword.importer.latex.citations import CITATIONS
from headword.importer.latex.definitions import DEFINERS, Definitions
from headword.importer.latex.labels import REFERENCES
from headword.importer.latex.project import Project
from headword.importer.latex.records import Record
from headword.importer.latex.terms import USES
from headword.importer.latex.tokens import Stream, Token, Tokens, braced, levels, name_of, tokenize
from headword.model.diagnostics import Problem

MAX_INPUTS = 200
_STRUCTURE = (
    *USES, *CITATIONS, *REFERENCES, r"\label", r"\[", r"\]", r"\includegraphics", r"\input",
    r"\item", r"\caption", r"\nonumber", r"\notag", r"\index",
)  # fmt: skip


def prepare(project: Project, clashing: Collection[str]) -> list[Record]:
    """The records, with only such macros left in them as a formula or a picture can keep.

    They cannot keep the `clashing` ones, which mean something else in the dictionary.
    """
    known = project.definitions.all
    lopsided = {
        name
        for name, definition in known.items()
        if [0, *(level for level, _ in levels(definition.body))][-1]
    }
    unfit = {*lopsided, *clashing}
    structural = unfit | project.definitions.reaching((*_STRUCTURE, *unfit))
    # The rules know these better than a project's own variant of their looks.
    for name in (*USES, *CITATIONS, *REFERENCES):
        if name in known and known[name].at.text in (r"\renewcommand", r"\RenewDocumentCommand"):
            structural.discard(name)
            del known[name]
    return [
        replace(
            record,
            fields={
                name: _expanded(tokens, structural, project)
                for name, tokens in record.fields.items()
            },
        )
        for record in project.records
    ]


def _expanded(tokens: Tokens, structural: set[str], project: Project) -> list[Token]:
    definitions = Definitions(project.report, project.definitions)
    stream, result, inputs = Stream(tokens), list[Token](), 0
    for token in stream:
        if token.kind != "command":
            result.append(token)
        elif token.text in structural and not (result and _defines(result[-2:])):
            stream.skip_spaces()
            if not definitions.expand(token.text, token, stream):
                result.append(token._replace(kind="builtin"))
        elif token.text in (r"\begin", r"\end") and stream.comes("{"):
            argument = stream.argument()
            name = f"{token.text[1:]}{{{name_of(argument)}}}"
            if name not in definitions.all or not definitions.expand(name, token, stream):
                result += [token, *braced(argument, token)]
        elif token.text == r"\input" and stream.comes("{"):
            argument = stream.argument()
            inputs += 1
            if (content := _file(project, argument, token, inputs)) is None:
                result += [token._replace(kind="builtin"), *braced(argument, token)]
            stream.push(content or ())
        else:
            result.append(token)
    return result


def _defines(before: Iterable[Token]) -> bool:
    return any(token.text in DEFINERS for token in before)


def _file(project: Project, name: Tokens, at: Token, inputs: int) -> list[Token] | None:
    if inputs > MAX_INPUTS:
        message = f"an entry includes more than {MAX_INPUTS} files"
        project.report.warn(at.span, message, "does one include itself?")
        return None
    try:
        path = project.folder.find(project.file_name(name), at.span, (".tex", ""))
        return tokenize(project.folder.text(path, at.span).strip(), path)
    except Problem as error:
        project.report.warn(at.span, error.diagnostics[0].message, error.diagnostics[0].hint)
        return None
