"""Which files in entries/ are entries and translations, and which only look so."""

import re
from collections import defaultdict
from collections.abc import Collection

from headword.engine.view import View
from headword.model import limits, paths
from headword.model.diagnostics import Checked, Diagnostic, Span, did_you_mean, warning
from headword.model.entry import KEY_PATTERN
from headword.model.spelling import slug
from headword.readers.translations import TAG_PATTERN, normal_tag
from headword.stages.settings import settings

_KEY = rf"(?=[^.]{{1,{limits.KEY_CHARACTERS}}}\.)({KEY_PATTERN})"
_ENTRY = re.compile(rf"{_KEY}(?:\.({TAG_PATTERN}))?\.md")
_PREFACE = re.compile(rf"(preface)\.({TAG_PATTERN})\.md")
_NO_ENTRIES = ("README.md", "LICENSE.md")
_NEARLY_AN_ENTRY = re.compile(r"(?i).*\.(md|markdown|qmd|md\.txt)")


def list_entries(view: View, tags: Collection[str]) -> Checked[dict[str, tuple[str, ...]]]:
    """The keys of each translation, and under "" those of the originals."""
    found, diagnostics = defaultdict[str, list[str]](list), []
    names = dict.fromkeys(view.names(paths.ENTRIES))
    for name in names:
        span = Span(f"{paths.ENTRIES}/{name.rstrip('/')}")
        if not (entry := _ENTRY.fullmatch(name)):
            diagnostics += _lookalike(view, name, span)
        elif (tag := entry[2] or "") and tag not in tags:
            diagnostics.append(_undeclared(view, span, entry[1], tag, tags))
        elif tag and f"{entry[1]}.md" not in names:
            originals = (other[:-3] for other in names if other.count(".") == 1)
            hint = did_you_mean(entry[1], originals, "write the original first")
            message = f"this translates {paths.entry_source(entry[1])}, which does not exist"
            diagnostics.append(Diagnostic(span, message, hint))
        else:
            found[tag].append(entry[1])
    for preface in filter(None, map(_PREFACE.fullmatch, view.names(".") if tags else ())):
        if preface[2] not in tags:
            diagnostics.append(_undeclared(view, Span(preface[0]), preface[1], preface[2], tags))
    return Checked({tag: tuple(keys) for tag, keys in found.items()}, diagnostics)


def _undeclared(view: View, span: Span, stem: str, typed: str, tags: Collection[str]) -> Diagnostic:
    tag = normal_tag(typed)
    if tag.lower() == settings(view).config.language.lower():
        message = f"'{tag}' is the dictionary's own language, whose files have no tag"
        return Diagnostic(span, message, f"its place is {stem}.md")
    if meant := next((other for other in tags if other.lower() == tag.lower()), ""):
        message = f"{paths.CONFIG} spells this language '{meant}'"
        return Diagnostic(span, message, f"rename it to {stem}.{meant}.md")
    hint = f"add 'translations: {{{tag}: {{title: …}}}}', or rename it to {stem}-{slug(tag)}.md"
    return Diagnostic(span, f"'{tag}' is not among the translations in {paths.CONFIG}", hint)


def _lookalike(view: View, name: str, span: Span) -> list[Diagnostic]:
    if _NEARLY_AN_ENTRY.fullmatch(name) and name not in _NO_ENTRIES:
        message = "an entry's file is named <key>.md, in lower-case letters, digits and hyphens"
        key_like = slug(name.partition(".")[0])[: limits.KEY_CHARACTERS].rstrip("-")
        return [Diagnostic(span, message, f"rename it to {key_like or 'some-key'}.md")]
    if name != "images/" and any(inner.endswith(".md") for inner in view.names(span.path)):
        return [warning(span, "entries in a folder of their own are not read", "move them up")]
    return []
