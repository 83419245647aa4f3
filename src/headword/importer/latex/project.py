"""One pass over a LaTeX project, in the order in which TeX would read it."""

import posixpath
import re
from contextlib import suppress
from pathlib import Path

from headword.importer.folder import Folder
from headword.importer.latex.bib2gls import EntryFile, link_commands
from headword.importer.latex.definitions import DEFINERS, Definitions
from headword.importer.latex.records import ENTRY_COMMANDS, Record, read_record
from headword.importer.latex.tokens import (
    BLANK,
    Stream,
    Token,
    Tokens,
    balanced,
    name_of,
    names,
    options,
    source,
    split,
    tokenize,
)
from headword.importer.report import Report
from headword.model.diagnostics import Problem, Span

MAX_FILES = 20_000
MAX_NESTING = 50
PICTURE_SETTINGS = {
    r"\usetikzlibrary": "m",
    r"\usepgflibrary": "m",
    r"\usepgfplotslibrary": "m",
    r"\tikzset": "m",
    r"\tikzstyle": "",
    r"\pgfplotsset": "m",
    r"\pgfkeys": "m",
    r"\pgfdeclarelayer": "m",
    r"\pgfsetlayers": "m",
    r"\pgfmathsetmacro": "mm",
    r"\pgfmathsetseed": "m",
    r"\pgfmathdeclarefunction": "mmm",
    r"\pgfplotscreateplotcyclelist": "mm",
    r"\pgfplotstableread": "omm",
    r"\definecolor": "mmm",
    r"\colorlet": "mm",
    r"\newlength": "m",
}
_INPUTS = (r"\input", r"\include", r"\subfile", r"\loadglsentries", r"\import", r"\subimport")
_FILECONTENTS = re.compile(r"\\begin\{filecontents\*?\}(?:\[.*?\])?\{(.*?)\}.*\n((?s:.*))\\end")


def read_setting(at: Token, stream: Stream) -> list[Token]:
    """The whole of a command that sets up pictures, as it was typed."""
    signature = PICTURE_SETTINGS[at.text] or "mo"
    text = at.text
    for letter in signature:
        if letter == "m":
            text += f"{{{source(stream.argument())}}}"
        else:
            equals = "=" * stream.take("=")
            text += "" if (option := stream.optional()) is None else f"{equals}[{source(option)}]"
    return [token._replace(path=at.path, line=at.line) for token in tokenize(text)]


class _FileStream(Stream):
    """An argument that is never closed must not take the rest of the file with it."""

    def __init__(self, tokens: Tokens, report: Report) -> None:
        super().__init__(tokens)
        self.report = report

    def group(self, opening: Token) -> list[Token]:
        tokens = self.until("}")
        if self.closed:
            return tokens
        hint = "it is taken to end before the next line that starts with a command"
        self.report.warn(opening.span, "this brace is never closed", hint)
        rest = Stream(tokens)
        tokens = rest.before(lambda token: token.kind == "command" and token.column == 1)
        self.push(rest.rest())
        return balanced(tokens)


class Project:
    """What the files declare. `glossaries` maps each type to its title."""

    def __init__(self, main: Path, report: Report, within: Path | None = None) -> None:
        self.main = main.name
        self.report = report
        self.folder = Folder(main.parent, within)
        self.definitions = Definitions(report)
        self.records: list[Record] = []
        self.glossaries: dict[str, Tokens] = {}
        self.theorems: dict[str, Tokens] = {}
        self.unnumbered_theorems: set[str] = set()
        self.front: dict[str, list[Tokens]] = {}
        self.packages: dict[str, Tokens] = {}
        self.languages: list[str] = []
        self.bibliographies: list[tuple[str, Span]] = []
        self.graphics_folders = [""]
        self.picture_settings: list[Tokens] = []
        self._reading: list[str] = []
        self._files_read = 0
        self._in_document = self._ended = False
        self._prose: dict[str, Span] = {}
        self._entry_files: set[str] = set()
        if main.suffix.lower() == ".bib":
            self._entry_file(self.main, Span(self.main), {})
        else:
            self._read(self.main, Span(self.main), "", "")
        for span in self._prose.values():
            hint = "only entries are converted; move what you need into preface.md"
            report.warn(span, "this file's text outside of entries is not imported", hint)

    def _read(self, path: str, span: Span, glossary: str, base: str) -> None:
        stream = _FileStream(tokenize(self.folder.text(path, span), path), self.report)
        self._reading.append(path)
        self._files_read += 1
        level, heading, previous = 0, "", "\n"
        for token in stream:
            if self._ended or token.text == r"\endinput":
                break
            if token.text == "}" and not level:
                self.report.warn(token.span, "this brace closes nothing", "it is left out")
            level = max(0, level + (token.text == "{") - (token.text == "}"))
            if token.kind == "comment" and "\n" in previous and "\\" not in token.text:
                heading = token.text.strip("% \t\n")
            elif token.text in DEFINERS:
                self.definitions.define(token, stream, heading)
            elif token.text in ENTRY_COMMANDS:
                if record := read_record(token, stream, glossary, level, self.report):
                    self.records.append(record)
            elif token.text in _INPUTS:
                self._input(token, stream, glossary, base)
            elif token.kind == "command":
                if not self.definitions.branch(token, stream):
                    self._command(token, stream, base)
            elif token.kind == "verbatim" and (file := _FILECONTENTS.match(token.text)):
                self.folder.written[posixpath.normpath(file[1])] = file[2].encode()
            elif token.kind == "word" and self._in_document and not level:
                self._prose.setdefault(path, token.span)
            heading = heading if token.kind in BLANK else ""
            previous = token.text
        self._reading.pop()

    def _input(self, at: Token, stream: Stream, glossary: str, base: str) -> None:
        glossary = name_of(stream.optional()) or glossary
        if at.text in (r"\import", r"\subimport"):
            base = posixpath.join(base if at.text == r"\subimport" else "", stream.name())
        if stream.comes("{"):
            name = self.file_name(stream.argument())
        else:
            stream.skip_spaces()
            name = self.file_name(stream.before(lambda token: token.kind in BLANK))
        try:
            path = self.folder.find(name, at.span, (".tex", ""), (base, ""))
            if path in self._reading:
                self.report.warn(at.span, f"'{path}' includes itself", "it is read once")
            elif len(self._reading) > MAX_NESTING or self._files_read > MAX_FILES:
                limit = f"{MAX_FILES:,} files or {MAX_NESTING} levels"
                self.report.lost(at.span, f"the project includes more than {limit}")
            else:
                self._read(path, at.span, glossary, base)
        except Problem as error:
            self.report.diagnostics.update(error.diagnostics)

    def _resources(self, at: Token, given: dict[str, Tokens], base: str) -> None:
        files = [self.file_name(file) for file in split(given.get("src", ()), ",")]
        for name in list(filter(None, files)) or [Path(self.main).stem]:
            try:
                path = self.folder.find(name, at.span, (".bib", ""), (base, ""))
                self._entry_file(path, at.span, given)
            except Problem as error:
                self.report.diagnostics.update(error.diagnostics)

    def _entry_file(self, path: str, span: Span, given: dict[str, Tokens]) -> None:
        """A file that is loaded again, for another selection, has nothing new."""
        if path not in self._entry_files:
            self._entry_files.add(path)
            file = EntryFile(self.folder.text(path, span), path, given, self.report)
            file.define(self.definitions)
            self.records += file.records()

    def file_name(self, tokens: Tokens) -> str:
        """With the macros in it expanded."""
        stream, parts = Stream(tokens), []
        for token in stream:
            if token.text == r"\jobname":
                parts.append(Path(self.main).stem)
            elif token.text not in self.definitions.all:
                parts.append("" if token.kind == "comment" else token.text.strip("{}"))
            elif self.definitions.expand(token.text, token, stream):
                stream.skip_spaces()
        return "".join(parts).strip()

    def _command(self, at: Token, stream: Stream, base: str) -> None:
        name = stream.name() if at.text in (r"\begin", r"\end") else ""
        match at.text[1:]:
            case "begin" if name == "document":
                self._in_document = True
            case "begin" if name == "thebibliography":
                stream.environment(name)
                hint = "write its items into entries/references.bib"
                self.report.warn(at.span, "a thebibliography list is not imported", hint)
            case "end":
                self._ended = name == "document" and len(self._reading) == 1
            case "usepackage" | "RequirePackage" | "documentclass":
                self._packages(at, *stream.arguments("om"))
            case "setmainlanguage" | "setdefaultlanguage":
                self.languages.append(name_of(stream.arguments("om")[1]))
            case "title" | "subtitle" | "date":
                self.front[at.text[1:]] = [stream.arguments("om")[1]]
            case "author":
                self.front.setdefault("author", []).append(stream.arguments("om")[1])
            case "bibliography" | "addbibresource":
                files = split(stream.arguments("om")[1], ",")
                self.bibliographies += [(self.file_name(file), at.span) for file in files]
            case "graphicspath":
                self.graphics_folders += re.findall(r"\{(.*?)\}", source(stream.argument()))
            case "newglossary":
                signature = "mm" if stream.take("*") else "ommmm"
                found = stream.arguments(signature)
                self.glossaries[name_of(found[signature.index("m")])] = found[-1]
            case "printglossary" | "printnoidxglossary" | "printunsrtglossary" | "printacronyms":
                given = options(stream.optional())
                default = "acronym" if at.text == r"\printacronyms" else "main"
                if "title" in given:
                    self.glossaries[name_of(given.get("type")) or default] = given["title"]
            case "newtheorem":
                is_starred = stream.take("*")
                name_tokens, _, title, _ = stream.arguments("momo")
                self.theorems[name_of(name_tokens)] = title
                if is_starred:
                    self.unnumbered_theorems.add(name_of(name_tokens))
            case "IfFileExists" | "InputIfFileExists":
                file, then, otherwise = stream.arguments("mmm")
                try:
                    self.folder.find(self.file_name(file), at.span, (".tex", ""), (base, ""))
                except Problem:
                    stream.push(otherwise)
                    return
                if at.text == r"\InputIfFileExists":
                    then += [at._replace(text=r"\input"), *tokenize(f"{{{source(file)}}}", at.path)]
                stream.push(then)
            case "GlsXtrLoadResources":
                self._resources(at, options(stream.optional()), base)
            case "glsxtrresourcefile" | "glsbibdata":
                given_options, files_named = stream.arguments("om")
                self._resources(at, {"src": files_named} | options(given_options), base)
            case "glsxtrnewgls" | "glsxtrnewglslike":
                stream.push(link_commands(at, stream))
            case _ if at.text in PICTURE_SETTINGS:
                self.picture_settings.append(read_setting(at, stream))
            case _ if at.text in self.definitions.all:
                reached = self.definitions.needed_by([at.text])
                used = {token.text for name in reached for token in self.definitions.all[name].body}
                if not used.isdisjoint((*ENTRY_COMMANDS, *_INPUTS, *DEFINERS)):
                    self.definitions.expand(at.text, at, stream)
            case _ if stream.peek() == "[":
                stream.before(lambda token: token.kind == "command" or token.text == "]")

    def _packages(self, at: Token, given: Tokens, packages: Tokens) -> None:
        for package in names(packages):
            if at.text == r"\documentclass" or package == "babel":
                main = options(given).get("main")
                self.languages += [*names(given), name_of(main)]
            suffix = ".cls" if at.text == r"\documentclass" else ".sty"
            if package not in self.packages:
                self.packages[package] = given
                # Only the project's own packages are here; the others belong to TeX.
                path = ""
                with suppress(Problem):
                    path = self.folder.find(package + suffix, at.span)
                try:
                    if path and len(self._reading) <= MAX_NESTING:
                        self._read(path, at.span, "", "")
                except Problem as error:
                    self.report.diagnostics.update(error.diagnostics)
