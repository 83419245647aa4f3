"""Reports every mistake and each entry's readiness. It publishes nothing."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from headword.commands.building import add_options, prints, request_of
from headword.driver.build import make, prepare
from headword.driver.driver import Driver
from headword.driver.plan import Plan
from headword.engine.progress import Progress
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Checked, Diagnostic, Problem, Span, distinct, has_errors
from headword.model.module_names import hidden_modules
from headword.model.page import Readiness
from headword.model.walk import plain, plain_blocks
from headword.outputs.book import book_engine
from headword.outputs.entry_page import rendered
from headword.outputs.goals import SITE
from headword.resolve.mentions import Mention
from headword.stages import leads, link, load, standing
from headword.stages.engines import engine_for
from headword.stages.label_tally import label_warnings
from headword.stages.whole import all_languages
from headword.terminal import Terminal, count, report_problems, tally


class _Findings(NamedTuple):
    diagnostics: list[Diagnostic]
    readiness: Sequence[Readiness] = ()
    drafts: Sequence[str] = ()
    wanted: Mapping[str, list[Span]] = {}
    suggestions: Sequence[Mention] = ()
    translations: Sequence[standing.Standing] = ()


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, may_skip_pdfs=True)
    parser.add_argument("--no-run", action="store_true", help="run no demo, TikZ file or template")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--suggest", action="store_true", help="list mentions that could be links")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _inspect(view: View, key: str, printed: bool) -> Checked[Readiness]:
    """As far as that needs no template."""
    page, found = link.page(view, key)
    if not printed:
        return Checked(page.shortfall, found)
    lines = (page.term.name, page.summary, *(reference.text for reference in page.references))
    text = "".join(map(plain, lines)) + "".join(map(plain_blocks, (page.body, *page.notes)))
    return Checked(page.shortfall, found + engine_for(view, text, [key], "typst").diagnostics)


def _check_language(driver: Driver, view: View) -> Checked[list[Readiness]]:
    keys, printed = load.keys(view).value, prints(driver, view)
    found, readiness = list[Diagnostic](), {}
    if driver.request.trusted:
        for key, page in view.attempt(rendered, keys).items():
            if not isinstance(page, Problem):
                found += engine_for(view, page.unusual, [key]).diagnostics if printed else ()
                readiness[key] = page.readiness
        with suppress(Problem):  # its source has reported it
            found += book_engine(view).diagnostics if printed else ()
    for key in (key for key in keys if key not in readiness):
        readiness[key], more = _inspect(view, key, printed)
        found += more
    found += link.preface(view).diagnostics + link.reading_paths(view).diagnostics
    return Checked([readiness[key] for key in sorted(keys)], found)


def _check(driver: Driver, suggest: bool, view: View) -> _Findings:
    found, languages = prepare(driver, view, ())[1], all_languages(view)
    if driver.request.trusted:
        found += make(view, Plan(driver, view, SITE, None))  # its first round has no PDFs
    checked = [_check_language(driver, language) for language in languages]
    translations = [each for language in languages for each in standing.of_all(language)]
    found += (fault for language in checked for fault in language.diagnostics)
    found += (reason for translation in translations for reason in translation.behind)
    found += hidden_modules(view.names(paths.DEMOS)) + label_warnings(view)
    wanted, suggestions = leads.wanted_terms(view), leads.suggested_links(view) if suggest else ()
    return _Findings(
        distinct(found), checked[0].value, load.drafts(view), wanted, suggestions, translations
    )


def _as_json(findings: _Findings) -> str:
    result = {
        "diagnostics": [
            {**d.span._asdict(), "severity": d.severity, "message": d.message, "hint": d.hint}
            for d in findings.diagnostics
        ],
        "entries": [
            {"key": r.key, "readiness": r.score, "missing": r.missing} for r in findings.readiness
        ],
        "drafts": findings.drafts,
        "wanted": [
            {"name": name, "places": [span._asdict() for span in places]}
            for name, places in findings.wanted.items()
        ],
        "suggestions": [
            {**m.span._asdict(), "text": m.text, "key": m.key} for m in findings.suggestions
        ],
        "translations": [
            {"path": t.path, "confirmed": t.is_confirmed, "behind": bool(t.behind)}
            for t in findings.translations
        ],
    }
    return json.dumps(result, indent=1, ensure_ascii=False)


def _print(findings: _Findings, root: str) -> None:
    terminal, width = Terminal(False), max((len(row.key) for row in findings.readiness), default=0)
    for row in findings.readiness:
        draft = "  draft" * (row.key in findings.drafts)
        missing = f"  missing: {', '.join(row.missing)}" if row.missing else ""
        print(f"{row.key:<{width}} {row.score:>3}/100{draft}{missing}")
    for name, places in findings.wanted.items():
        terminal.note(f"wanted: {name} ({', '.join(f'{s.path}:{s.line}' for s in places)})")
    for (path, line, column), text, key in findings.suggestions:
        terminal.note(f"{path}:{line}:{column}: suggestion: [[{text}]] would link to '{key}'")
    for what, files in (
        ("never confirmed", [t.path for t in findings.translations if not t.is_confirmed]),
        ("summary not translated", [t.path for t in findings.translations if t.inherits_summary]),
    ):
        if files:
            terminal.note(f"{what}: {', '.join(files)}")
    report_problems(findings.diagnostics, root)
    problems = tally(findings.diagnostics) or "no problems"
    print(f"Checked {count(len(findings.readiness), 'entry')}: {problems}.")


def run(arguments: Namespace) -> int:
    request = request_of(arguments)._replace(trusted=not arguments.no_run, drafts=True)
    progress = Progress() if arguments.json else Terminal(arguments.explain)
    with Driver(request, progress) as driver, driver.turn():
        try:
            findings = driver.run(partial(_check, driver, arguments.suggest))
        except Problem as error:
            findings = _Findings(distinct(error.diagnostics))
        finally:
            driver.save()
    if arguments.json:
        print(_as_json(findings))
    else:
        _print(findings, request.root)
    found = findings.diagnostics
    return int(has_errors(found) or (arguments.strict and bool(found)))
