"""Whose work a Glosario file is. The file itself names neither authors nor a licence."""

import re
from collections.abc import Collection
from pathlib import Path

from headword.importer.articles import Converted, Front
from headword.importer.folder import Folder
from headword.importer.markdown import escape, wrap
from headword.importer.report import Report
from headword.model import paths
from headword.model.diagnostics import Span

# Other glossaries use the format too. One that has these slugs is Glosario or was made from it.
_GLOSARIO_SLUGS = {"68_95_997_rule", "abandonware", "two_hard_problems"}
_CREDIT = (
    "Converted from Glosario, the multilingual glossary of The Carpentries and its contributors."
)
_PREFACE = (
    "The terms and their translations come from [Glosario](https://github.com/carpentries/glosario),"
    " by The Carpentries and its many contributors, under"
    " [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/). They were converted from {name}."
    " Mistyped links were mended, and links to no term became text."
)
_NOTICE = re.compile(r"(?i)(?:licen[cs]e|copying|authors|contributors|citation)(?:\.\w+)?")
_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)")


def credit(main: Path, slugs: Collection[str], report: Report) -> Converted:
    """The settings and the files that carry it."""
    folder = Folder(main.parent)
    names = sorted(
        f.name for f in main.parent.iterdir() if _NOTICE.fullmatch(f.name) and f.is_file()
    )
    files = {name: folder.read(name, Span(main.name)) for name in names}
    settings: Front = {}
    if _GLOSARIO_SLUGS.issubset(slugs):
        authors = [{"organization": "The Carpentries and the contributors to Glosario"}]
        settings = {"title": "Glosario", "description": _CREDIT, "authors": authors}
        settings["license"] = "CC BY 4.0"
        files[paths.PREFACE] = f"{wrap(_PREFACE.format(name=escape(main.name)))}\n".encode()
    else:
        if found := _CREATIVE_COMMONS.search(b" ".join(files.values()).decode("latin-1")):
            settings["license"] = f"CC {found[1].upper()} {found[2]}"
        report.notes.append(f"The file names no title or authors: add them to {paths.CONFIG}.")
    if names:
        report.notes.append(f"Copied from beside the glossary: {', '.join(names)}.")
    return Converted(settings, [], files)
