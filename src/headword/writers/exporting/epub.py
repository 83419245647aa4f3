"""An EPUB 3 book, with a file for each entry."""

import posixpath
import re
import uuid
from collections.abc import Callable, Collection, Mapping
from datetime import date
from typing import NamedTuple

from headword.model.anthology import Anthology
from headword.model.direction import direction
from headword.model.page import Page
from headword.model.picture import Picture
from headword.model.walk import walk
from headword.writers.archive import archive
from headword.writers.exporting.epub_prose import EpubProse, entry_file, picture_file
from headword.writers.exporting.mathml3 import plain_css
from headword.writers.print_matter import names
from headword.writers.templates import Templates

_FOLDER, _PACKAGE, _CONTENTS = "EPUB", "package.opf", "contents.xhtml"
_CONTAINER = f"""<?xml version="1.0" encoding="utf-8"?>
<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0">
<rootfiles>
<rootfile full-path="{_FOLDER}/{_PACKAGE}" media-type="application/oebps-package+xml"/>
</rootfiles>
</container>
"""
_TYPES = {
    ".xhtml": "application/xhtml+xml",
    ".css": "text/css",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
}
# The text takes the reader's font, but few of those can set a formula.
_FOR_FORMULAS = (
    "static/fonts/stix-two-math.woff2",
    "static/fonts/stix-script.woff2",
    "static/fonts/LICENSE.txt",
)
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_DOCTYPE = re.compile(rb"""(<!DOCTYPE\s+svg)\s+PUBLIC\s+(?:"[^"]*"\s*|'[^']*'\s*){2}""")
_BARE_PATH = re.compile(rb"<path(?=[\s/>])(?![^>]*\sd\s*=)")
_ID = re.compile(rb'(<[^<>]*?\s)id="([^"]*)"')


class Parts(NamedTuple):
    """Only the whole dictionary has a `preface`. The functions read pictures and the theme."""

    preface: Page | None
    logo: Picture | None
    pictures: Callable[[Collection[str]], Mapping[str, bytes]]
    theme: Callable[[str], bytes]


def _documents(anthology: Anthology, parts: Parts, templates: Templates) -> dict[str, bytes]:
    """In reading order."""
    config = anthology.config
    preface = parts.preface if parts.preface and parts.preface.body else None
    plan: dict[str, tuple[str, Page | None]] = {"title.xhtml": ("title", None)}
    plan |= {"preface.xhtml": ("entry", preface)} if preface else {}
    plan |= {_CONTENTS: ("contents", None)}
    plan |= {entry_file(page.key): ("entry", page) for page in anthology.pages}
    documents = {}
    for path, (template, page) in plan.items():
        root = "../" * path.count("/")
        text = templates.render(
            f"html/epub-{template}.html",
            config=config,
            direction=direction(config.language),
            root=root,
            html=EpubProse(templates, anthology, root, page).html,
            page=page,
            pages=anthology.pages,
            preface=preface,
            logo=parts.logo and picture_file(parts.logo),
            names=lambda people: names(people, templates.words),
        )
        documents[path] = _xml(text)
    return documents


def _shown(anthology: Anthology, logo: Picture | None) -> set[str]:
    nodes = walk((logo, *(page.body for page in anthology.pages)))
    return {picture_file(node) for node in nodes if isinstance(node, Picture) and node.web}


def _xml(text: str) -> bytes:
    return _NOT_IN_XML.sub("\ufffd", text).encode()


def _svg(data: bytes) -> bytes:
    """EPUB forbids what matplotlib writes: an outside DTD, a path without `d`, an id twice."""
    seen: set[bytes] = set()

    def once(found: re.Match[bytes]) -> bytes:
        is_repeated = found[2] in seen
        seen.add(found[2])
        return found[1] if is_repeated else found[0]

    return _ID.sub(once, _BARE_PATH.sub(b'<path d=""', _DOCTYPE.sub(rb"\1", data, 1)))


def _modified(anthology: Anthology) -> date:
    """The format demands a date, and no build reads the clock."""
    dates = [page.card.updated for page in anthology.pages if page.card.updated]
    return max(dates, default=date(anthology.config.year or 1980, 1, 1))


def write(anthology: Anthology, parts: Parts, templates: Templates) -> bytes:
    config, documents = anthology.config, _documents(anthology, parts, templates)
    files = documents | {name: parts.theme(name) for name in _FOR_FORMULAS}
    files["static/math.css"] = plain_css(
        parts.theme("static/math.css").decode("utf-8-sig")
    ).encode()
    files["static/epub.css"] = templates.render("epub/epub.css").encode()
    for path, data in parts.pictures(_shown(anthology, parts.logo)).items():
        files[path] = _svg(data) if path.endswith(".svg") else data
    manifest = [
        {
            "path": path,
            "type": _TYPES[posixpath.splitext(path)[1].lower()],
            "properties": ["nav"] * (path == _CONTENTS)
            + ["mathml"] * (path in documents and b"<math " in data),
            "is_read": path in documents,
        }
        for path, data in files.items()
    ]
    # A reader keeps bookmarks by this, so the whole dictionary keeps its name as it grows.
    chosen = "" if parts.preface else " ".join(anthology.items)
    name = f"{anthology.identity}/{config.edition}/{chosen}"
    files[_PACKAGE] = _xml(
        templates.render(
            "html/epub-package.xml",
            config=config,
            direction=direction(config.language),
            identifier=uuid.uuid5(uuid.NAMESPACE_URL, name).urn,
            modified=_modified(anthology),
            manifest=manifest,
        )
    )
    members = {f"{_FOLDER}/{path}": data for path, data in files.items()}
    members["META-INF/container.xml"] = _CONTAINER.encode()
    return archive(members, after=archive({"mimetype": b"application/epub+zip"}))
