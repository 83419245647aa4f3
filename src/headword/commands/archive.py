"""Builds the site under the name of an edition, and keeps what readers cite of it for good."""

import os
import posixpath
import re
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from pathlib import Path

from msgspec import json

from headword.commands import citation_file
from headword.commands.building import add_options, request_of
from headword.commands.moved_values import NO_LOCK, unapproved
from headword.driver.build import build, prepare
from headword.driver.driver import Driver
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import (
    Checked,
    Diagnostic,
    Problem,
    Span,
    UsageError,
    as_warnings,
    distinct,
    has_errors,
    warning,
)
from headword.model.editions import (
    FOLDER,
    FORMAT,
    GIT_FILES,
    NAME_RULE,
    RECORD,
    SUMS,
    Edition,
    Record,
    inside,
    is_name,
)
from headword.outputs.goals import ARCHIVE
from headword.stages import editions, index, load, theme
from headword.stages.whole import all_languages
from headword.store.files import is_scratch
from headword.store.signals import uninterrupted
from headword.terminal import Terminal, count, report_problems, shown, tally
from headword.writers.citations.cff import cff

_WORKSHOP = f"{paths.CACHE}/edition"
_DOWNLOADS = (".zip", ".ipynb", ".tex", ".pdf", "search-index.js")
_LINK = re.compile(rb"""(?:href|src)=["']([^"'#?]+)""")
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def _name(text: str) -> str:
    if not is_name(text):
        raise ArgumentTypeError(f"'{text}' cannot be part of an address; {NAME_RULE}")
    if is_scratch(text) or _DEVICE.fullmatch(text):
        raise ArgumentTypeError(f"some systems would not keep a folder named '{text}'")
    return text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("edition", type=_name, metavar="NAME", help="as in 2026 or v1.0")
    add_options(parser, may_skip_pdfs=True)


def run(arguments: Namespace) -> int:
    root, name = arguments.root, arguments.edition
    with Driver(request_of(arguments), Terminal(arguments.explain)) as driver, driver.turn():
        _require_unused(root, name)
        shutil.rmtree(workshop := os.path.join(root, _WORKSHOP), ignore_errors=True)
        driver.publish_in(f"{_WORKSHOP}/site")
        try:
            (files, citation), found = driver.run(lambda view: _make(driver, view))
        except Problem as error:
            files, citation, found = {}, "", distinct(error.diagnostics)
        finally:
            shutil.rmtree(workshop, ignore_errors=True)
            driver.save()
        if report_problems(found, root):
            print(f"Nothing was archived: {tally(found)}.", file=sys.stderr)
            return 1
        _store(Path(root), name, files)
        size = f"{count(len(files), 'file')}, {sum(map(len, files.values())) / 1e6:.1f} MB"
        print(f"Archived {shown(root, inside(name))}: {size}.")
        if citation_file.renew(root, citation):
            print(
                f"Wrote {citation_file.FILE}. Commit both; 'headword site' publishes the edition."
            )
        else:
            print(f"{citation_file.FILE} is your own, and stays; see 'headword cite --format cff'.")
            print("Commit the edition; 'headword site' publishes it.")
    return 0


def _require_unused(root: str, name: str) -> None:
    """In any case of its letters, which some disks ignore."""
    folder = os.path.join(root, FOLDER)
    for taken in os.listdir(folder) if os.path.lexists(folder) else ():
        if taken.lower() == name.lower():
            raise UsageError(
                f"{inside(taken)} exists, and an edition is never overwritten; choose another name"
            )


def _make(driver: Driver, view: View) -> Checked[tuple[dict[str, bytes], str]]:
    """The archive's files, and the text of CITATION.cff."""
    found = [] if has_errors(prepare(driver, view, ())[1]) else unapproved(view)
    found = as_warnings(found) if found == [NO_LOCK] else found
    if has_errors(found) or has_errors(found := found + build(driver, view, ARCHIVE).diagnostics):
        raise Problem(*found)
    built = {p: Path(view.root, driver.site, p).read_bytes() for p in driver.publisher.files}
    files, record = _without_downloads(view, built), _record(view)
    files[RECORD] = json.format(json.encode(record), indent=1) + b"\n"
    files[SUMS] = editions.checksums(files)
    files |= {file: text.encode() for file, text in GIT_FILES.items()}
    citation = cff(index.citable_work(view), theme.words(view).value)
    return Checked((files, citation), distinct([*found, *_doubts(view, record.edition, files)]))


def _without_downloads(view: View, files: dict[str, bytes]) -> dict[str, bytes]:
    """But for the books, and for what a dictionary's own templates still lead to."""
    needed = {paths.below(language.variant, paths.BOOK) for language in all_languages(view)}
    for page in (path for path in files if path.endswith(".html")):
        links = (posixpath.join(page, "..", link.decode()) for link in _LINK.findall(files[page]))
        needed.update(map(posixpath.normpath, links))
    if theme.theme_files(view)["static/search.js"]:
        needed.update(path for path in files if path.endswith("search-index.js"))
    return {p: data for p, data in files.items() if p in needed or not p.endswith(_DOWNLOADS)}


def _record(view: View) -> Record:
    config = load.config(view)
    number = 1 + max((a.record.edition.number for a in editions.archives(view)), default=0)
    year = index.citable_work(view).year
    terms = {
        paths.below(language.variant, paths.term_file(key)): index.term(language, key).value.text
        for language in all_languages(view)
        for key in index.order(language)
    }
    return Record(
        FORMAT, Edition(config.archive, number, config.edition, year, config.translations), terms
    )


def _doubts(view: View, edition: Edition, files: dict[str, bytes]) -> Iterator[Diagnostic]:
    """What can be mended only until the edition is published."""
    again = f"then delete {inside(edition.name)} and archive it again, before it is published"
    if not load.config(view).base_url:
        message = "without 'base_url', the citations of this edition have no address"
        yield warning(Span(paths.CONFIG), message, f"set it or give --base-url; {again}")
    for earlier in (archive.record.edition for archive in editions.archives(view)):
        if earlier.label == edition.label:
            place = load.settings(view).places.get("edition:", Span(paths.CONFIG))
            message = f"{inside(earlier.name)} is also cited as the edition '{edition.label}'"
            yield warning(place, message, f"change 'edition'; {again}")
    if b'class="archived"' not in files[paths.FRONT_PAGE]:
        message = "with your templates, the archived pages do not point to the current ones"
        hint = f'put {{% include "html/archived.html" %}} before <main>; {again}'
        yield warning(Span(f"{paths.TEMPLATES}/html/base.html"), message, hint)


def _store(root: Path, name: str, files: dict[str, bytes]) -> None:
    """It appears whole or not at all. What a crash leaves is hidden from builds."""
    aside = root / FOLDER / ".unfinished"
    shutil.rmtree(aside, ignore_errors=True)
    try:
        for path, data in files.items():
            (aside / path).parent.mkdir(parents=True, exist_ok=True)
            (aside / path).write_bytes(data)
        with uninterrupted():
            aside.rename(root / inside(name))
    finally:
        shutil.rmtree(aside, ignore_errors=True)
