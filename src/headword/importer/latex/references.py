"""The project's .bib files as one, and what the build would make of each cited key."""

import re
from collections.abc import Collection

from headword.importer.latex.project import Project
from headword.importer.original import Original
from headword.model import paths
from headword.model.bibliography import Work
from headword.model.diagnostics import Problem, Span
from headword.model.spelling import sort_order
from headword.readers.bibliography.read import read_bibliography
from headword.readers.bibliography.records import BibFile


def _title(work: Work) -> str:
    return sort_order(work.text["title"])


class References:
    """`text` is for references.bib. Of a translation's records, it has those that are cited
    and that the dictionary lacks."""

    def __init__(self, project: Project, cited: Collection[str], original: Original | None) -> None:
        self._texts: dict[str, str] = {}
        for name, span in project.bibliographies:
            try:
                path = project.folder.find(name, span, (".bib", ""))
                self._texts[path] = project.folder.text(path, span).rstrip() + "\n"
            except Problem as error:
                project.report.warn(span, error.diagnostics[0].message, error.diagnostics[0].hint)
        self.text = "".join(self._texts.values())
        self._bibliography = read_bibliography(self.text, "", cited)
        self._shared = read_bibliography(original.bibliography if original else "", "", cited)
        if original:
            self._compare(project)
            self.text = self._new_records()

    def _compare(self, project: Project) -> None:
        for key, work in self._bibliography.works.items():
            if (shared := self._shared.works.get(key)) and _title(shared) != _title(work):
                message = f"the record '{key}' has another title in {paths.BIBLIOGRAPHY}"
                hint = "that one is cited; give this one a key of its own if it is another work"
                project.report.warn(project.bibliographies[0][1], message, hint)

    def _new_records(self) -> str:
        """With their parents, and with each @string written out."""
        records = {r.key.lower(): r for r in reversed(BibFile(self.text, "").records)}
        known = {key.lower() for key in self._shared.keys}
        waiting, written = sorted(self._bibliography.works), []
        while waiting:
            if (key := waiting.pop(0)) in known or key not in records:
                continue
            known.add(key)
            record = records[key]
            fields = "".join(f"  {name} = {{{value}}},\n" for name, value in record.fields.items())
            written.append(f"@{record.kind}{{{record.key},\n{fields}}}\n")
            for link in ("crossref", "xdata"):
                waiting += str(record.fields.get(link, "")).lower().replace(",", " ").split()
            waiting += re.findall(r"xdata=(.+?)-[a-z]+", fields.lower())
        return "\n".join(written)

    def _place(self, span: Span) -> str:
        line = span.line
        for path, text in self._texts.items():
            if line <= (length := text.count("\n")):
                return f"{path}:{line}"
            line -= length
        return "the end of the bibliography"

    def fault(self, key: str) -> str:
        if self._shared.aliases.get(key.lower(), key.lower()) in self._shared.works:
            return ""
        name = self._bibliography.aliases.get(key.lower(), key.lower())
        if name in self._bibliography.works:
            return ""
        if flaws := self._bibliography.flaws.get(name):
            return (
                f"the record '{key}' is flawed at {self._place(flaws[0].span)}: {flaws[0].message}"
            )
        return f"the bibliography has no record '{key}'"
