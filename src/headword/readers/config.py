"""dictionary.yaml."""

import copy
import posixpath
import re
from typing import NamedTuple

from msgspec.structs import replace

from headword.model import paths
from headword.model.citation_style import BUILT_IN_STYLES
from headword.model.config import Config, ReadingPath
from headword.model.diagnostics import Diagnostic, Problem, Span, did_you_mean, has_errors, problem
from headword.model.options import COLAB_PATTERN, ENGINES, normal_base_url
from headword.readers import look, translations
from headword.readers.fields import Fields
from headword.readers.fonts import read_fonts
from headword.readers.source import Lines
from headword.readers.yaml_tree import Mapping, Scalar, read_yaml

FORMAT = 1
_SETTINGS = (name for name in Config.__struct_fields__ if name not in ("original", "archive"))
KEYS = ("format", *(name.replace("reading_paths", "start") for name in _SETTINGS))
_DEFAULTS = Config("")


class Settings(NamedTuple):
    """`places` has the value of each "key:", and the items of the file's lists."""

    config: Config
    places: dict[str, Span]
    diagnostics: list[Diagnostic]


def read_config(text: str, translation: str = "") -> Settings:
    """The main settings or those of a translation, with the faults of all."""
    diagnostics: list[Diagnostic] = []
    try:
        root = read_yaml(text, Lines(text).locator(paths.CONFIG), diagnostics)
        _require_known_format(Fields(root, None, []))
        fields = Fields(root, KEYS, diagnostics)
    except Problem as error:
        raise Problem(*diagnostics, *error.diagnostics) from None
    if "title" not in fields.nodes and not has_errors(diagnostics):
        diagnostics.append(Diagnostic(fields.span, "no title", "add a line 'title: …'"))
    main, places = _config(fields, text)
    declared = translations.declared(fields, KEYS, main.language)
    found = {"": (main, places)}
    for tag, nodes in declared.items():
        merged = copy.copy(fields)
        merged.nodes = nodes
        config, own_places = _config(merged, text)
        found[tag] = replace(config, original=main.language), own_places
    config, places = found.get(translation, found[""])
    faults = list(dict.fromkeys(diagnostics))
    return Settings(replace(config, translations=tuple(declared)), places, faults)


def _config(fields: Fields, text: str) -> tuple[Config, dict[str, Span]]:
    year = fields.matching("year", r"[0-9]{4}", "2026")
    doi = fields.matching("doi", r"(?i)(https?://(dx\.)?doi\.org/|doi: ?)?10\.\S+/\S+", "10.1234/x")
    steps = _reading_paths(fields)
    start = {scalar.text: scalar.span for path in steps.values() for scalar in path}
    private = {_pattern(fields, scalar): scalar.span for scalar in fields.scalars("private_data")}
    fonts = read_fonts(fields)
    config = Config(
        title=fields.text("title"),
        edition=fields.text("edition"),
        year=int(year) if year else None,
        description=fields.text("description"),
        language=translations.language(fields) or _DEFAULTS.language,
        authors=fields.people("authors"),
        editors=fields.people("editors"),
        publisher=fields.text("publisher"),
        license=fields.text("license"),
        doi=doi[doi.find("10.") :],
        isbn=re.sub(r"(?i)^ISBN:? ?", "", fields.text("isbn")),
        base_url=_base_url(fields),
        colab=fields.matching("colab", COLAB_PATTERN, "owner/repository/blob/gh-pages").rstrip("/"),
        citation_prefix=fields.matching(
            "citation_prefix", r"[A-Za-z0-9_:.-]+", "letters, digits and hyphens"
        ),
        reading_paths=tuple(ReadingPath(n, tuple(s.text for s in on)) for n, on in steps.items()),
        pdf_engine=fields.matching(
            "pdf_engine", f"(?i){'|'.join(ENGINES)}", "auto, latex or typst"
        ).lower()
        or _DEFAULTS.pdf_engine,
        demo_timeout=_positive(fields, "demo_timeout") or _DEFAULTS.demo_timeout,
        bibliography_style=_bibliography_style(fields) or _DEFAULTS.bibliography_style,
        private_data=tuple(private),
        accent=look.read_accent(fields, text),
        logo=look.read_logo(fields),
        paper=look.read_paper(fields),
        repository=look.read_repository(fields),
        readiness=fields.flag("readiness", default=True),
        smart=fields.flag("smart"),
        fonts=tuple(fonts),
        pdf=fields.flag("pdf", default=True),
    )
    values = {f"{key}:": node.span for key, node in fields.nodes.items()}
    return config, values | fonts | private | start


def _require_known_format(fields: Fields) -> None:
    if (version := fields.text("format")) not in ("", str(FORMAT)):
        raise problem(
            fields.nodes["format"].span,
            f"this version of headword reads format {FORMAT}, not '{version}'",
            "a dictionary in a later format needs a later headword",
        )


def _reading_paths(fields: Fields) -> dict[str, list[Scalar]]:
    if not isinstance(node := fields.nodes.get("start"), Mapping):
        return {"": fields.scalars("start")}
    named = Fields(node, None, fields.diagnostics)
    for name in (name for name in named.keys if name not in named.nodes):
        hint = f"list them, as in {name}: [mean, median]"
        fields.diagnostics.append(Diagnostic(named.keys[name], f"'{name}' has no entries", hint))
    return {name: named.scalars(name) for name in named.nodes}


def _pattern(fields: Fields, scalar: Scalar) -> str:
    """Below the demos' folder, also if it is typed from the root or with backslashes."""
    pattern = posixpath.normpath(scalar.text.replace("\\", "/")).removeprefix(f"{paths.DEMOS}/")
    if re.match(r"/|\.\.(/|$)|[A-Za-z]:", pattern):
        hint = "write it as data/patients/*; a file elsewhere is never published"
        fields.report(scalar, f"'{scalar.text}' is not below {paths.DEMOS}/", hint)
    return pattern


def _bibliography_style(fields: Fields) -> str:
    if not (typed := fields.text("bibliography_style")):
        return ""
    node, path = fields.nodes["bibliography_style"], posixpath.normpath(typed.replace("\\", "/"))
    if typed.lower() in BUILT_IN_STYLES:
        return typed.lower()
    if re.match(r"/|\.\./|[A-Za-z]+:", path):
        hint = "copy the .csl file in: a build must not depend on anything outside"
        fields.report(node, f"'{typed}' is not in the dictionary's folder", hint)
    elif not path.lower().endswith(".csl"):
        advice = "write author-year, numeric, or the path of a .csl file"
        hint = did_you_mean(typed, BUILT_IN_STYLES, advice)
        fields.report(node, f"'{typed}' is not a bibliography style", hint)
    else:
        return path
    return ""


def _base_url(fields: Fields) -> str:
    try:
        return normal_base_url(text) if (text := fields.text("base_url")) else ""
    except ValueError as error:
        fields.report(fields.nodes["base_url"], str(error))
        return ""


def _positive(fields: Fields, key: str) -> float | None:
    number = fields.number(key)
    if number is not None and number <= 0:
        fields.report(fields.nodes[key], f"'{key}' must be above 0")
        return None
    return number
