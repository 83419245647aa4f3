"""The .bib files of bib2gls, read into the records that it would write for LaTeX."""

import re
from collections.abc import Mapping

from headword.importer.latex.definitions import DEFINERS, Definitions
from headword.importer.latex.records import Record
from headword.importer.latex.tokens import Stream, Token, Tokens, made, name_of, options, tokenize
from headword.importer.markdown import GLUE
from headword.importer.report import Report
from headword.model.diagnostics import Span
from headword.readers.bibliography import records as bib

Fields = dict[str, Tokens]

_KEY = re.compile(r"^@\w+\{[^\s,{}=]+(?: +[^\s,{}=]+)+(?=,)", re.MULTILINE)
_SINGLE = {"entry", "symbol", "number", "index", "indexplural", "abbreviation", "acronym"}
# Such a record also defines an entry "dual.KEY". Its fields are on the left, and come from those
# on the right. For us the two are one entry.
_ABBREVIATED = {"name": "long", "text": "long", "plural": "longplural"}
_SWAPPED = {"name": "symbol", "plural": "symbolplural", "symbol": "name"}
_NAMED = {"name": "name", "text": "text", "plural": "plural"}
_SHORT = {name: name for name in ("short", "shortplural", "long", "longplural")}
_DUALS = {
    "dualentry": {"name": "description", "plural": "descriptionplural", "description": "name"},
    "dualabbreviationentry": _ABBREVIATED,
    "dualentryabbreviation": _ABBREVIATED,
    "dualsymbol": _SWAPPED,
    "dualnumber": _SWAPPED,
    "dualindexentry": _NAMED,
    "dualindexsymbol": _SWAPPED,
    "dualindexnumber": _SWAPPED,
    "dualindexabbreviation": _SHORT,
    "tertiaryindexabbreviationentry": _SHORT,
    "dualabbreviation": {name: f"dual{name}" for name in _SHORT},
    "dualacronym": {name: f"dual{name}" for name in _SHORT},
}


class EntryFile:
    """`given` are the options of \\GlsXtrLoadResources."""

    def __init__(self, text: str, path: str, given: Mapping[str, Tokens], report: Report) -> None:
        # convertgls2bib leaves the spaces in a key, at which BibTeX would stop.
        text = _KEY.sub(lambda found: found[0].replace(" ", GLUE), text)
        self.file, self.given, self.report = bib.BibFile(text, path), given, report

    def define(self, definitions: Definitions) -> None:
        for value in self.file.preambles:
            stream = Stream(self._tokens(value))
            for token in stream:
                if token.text in DEFINERS:
                    definitions.define(token, stream)

    def records(self) -> list[Record]:
        kinds = self._aliases("entry-type-aliases")
        records, unknown = [], dict[str, list[Span]]()
        for found in self.file.records:
            found.key = found.key.replace(GLUE, " ")
            kind, span = kinds.get(found.kind, found.kind), self.file.span(found.offset)
            if error := found.error:
                self.report.lost(error.span, f"{error.message}, so it is left out", error.hint)
            elif kind in _SINGLE or kind in _DUALS:
                records.append(self._record(found, kind, Token("command", f"@{kind}", *span)))
            else:
                unknown.setdefault(kind, []).append(span)
        for kind, spans in unknown.items():
            hint = "write @entry, or import the .tex file that has entry-type-aliases"
            message = f"@{kind} is no type of glossary entry; {len(spans)} left out"
            self.report.lost(spans[0], message, hint)
        # A child without a name takes its parent's, which may stand further down.
        return sorted(records, key=lambda r: "parent" in r.fields and "name" not in r.fields)

    def _record(self, found: bib.Record, kind: str, at: Token) -> Record:
        renamed = self._aliases("field-aliases")
        ignored = name_of(self.given.get("ignore-fields")).lower().replace(",", " ").split()
        fields: Fields = {
            renamed.get(name, name): self._tokens(value)
            for name, value in found.fields.items()
            if name not in ignored
        }
        for name, value in found.repeated:
            message = f"'{found.key}' has the field '{name}' twice"
            self.report.warn(self.file.span(value.offset), message, "the first is taken")
        key = [at._replace(kind="word", text=found.key)]
        if kind == "indexplural":
            text = fields.setdefault("text", key)
            fields.setdefault("name", fields.get("plural") or [*text, *made("s", at)])
        elif "index" in kind and "short" not in fields:
            fields.setdefault("name", key)
        prefix = name_of(self.given.get("label-prefix"))
        aliases = {prefix + found.key: fields} if prefix else {}
        if kind in _DUALS:
            dual = {name: fields[own] for name, own in _DUALS[kind].items() if own in fields}
            for start in ("dual.", name_of(self.given.get("dual-prefix"))):
                aliases[start + found.key] = dual or fields
        # A type that goes with a selection of the records need not be that of this one.
        is_selected = "match" in self.given or "not-match" in self.given
        glossary = fields.get("type") or (None if is_selected else self.given.get("type"))
        return Record(at, found.key, re.sub("^same as .*", "", name_of(glossary)), fields, aliases)

    def _aliases(self, option: str) -> dict[str, str]:
        given = options(self.given.get(option))
        return {name.lower(): name_of(value).lower() for name, value in given.items()}

    def _tokens(self, value: bib.Value) -> list[Token]:
        for offset, message in value.flaws:
            hint = "it is left out; put text in braces"
            self.report.warn(self.file.span(offset), message, hint)
        path, line, column = self.file.span(value.offset)
        return [
            token._replace(
                line=line + token.line - 1, column=token.column + column * (token.line == 1)
            )
            for token in tokenize("".join(value.pieces), path)
        ]


def link_commands(at: Token, stream: Stream) -> list[Token]:
    """The definitions for which \\glsxtrnewgls or \\glsxtrnewglslike stands."""
    prefix = name_of(stream.arguments("om")[1])
    commands = ("gls", "glspl", "Gls", "Glspl") if at.text.endswith("like") else ("gls",)
    latex = (rf"\newcommand{{{stream.name()}}}[2][]{{\{c}{{{prefix}#2}}}}" for c in commands)
    return made("".join(latex), at)
