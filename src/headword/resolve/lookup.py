"""Finds what one entry's references name, and reports those that name nothing."""

import re
from collections.abc import Iterable

from headword.model import limits, paths, syntax
from headword.model.bibliography import Reference
from headword.model.demos import DemoValue
from headword.model.diagnostics import WHERE_USED, Diagnostic, Span, did_you_mean
from headword.model.entry import Target
from headword.model.page import Term
from headword.model.picture import Picture
from headword.resolve.library import Library
from headword.resolve.outline import demo_figure


class Lookup:
    """Each method returns None after a mistake, or where a demo's result is not at hand."""

    def __init__(self, library: Library, key: str, demo: str) -> None:
        self.library, self.key, self.demo = library, key, demo
        self.diagnostics: list[Diagnostic] = []

    def report(self, span: Span, message: str, hint: str = "") -> None:
        self.diagnostics.append(Diagnostic(span, message, hint))

    def unknown(
        self, span: Span, message: str, name: str, known: Iterable[str], advice: str
    ) -> None:
        is_early = len(self.diagnostics) < limits.HINTS_PER_FILE
        self.report(span, message, did_you_mean(name, known, advice) if is_early else advice)

    def term(self, span: Span, name: str) -> Term | None:
        keys = self.library.names.candidates(name)
        if len(keys) == 1:
            return self.library.terms[keys[0]]
        if keys:
            self.report(span, f"'{name}' names several entries", f"link by key: {', '.join(keys)}")
        else:
            known, advice = self.library.names.spellings(), "add it with 'headword new KEY'"
            self.unknown(span, f"no entry is called '{name}'", name, known, advice)
        return None

    def target(self, node: syntax.LabelRef) -> tuple[str, Target] | None:
        outlines = self.library.outlines
        key = self.library.names.former.get(node.key, node.key or self.key)
        if key not in outlines:
            self.unknown(node.span, f"no entry has the key '{key}'", key, outlines, "")
            return None
        labels = outlines[key].labels
        if node.label not in labels:
            message = f"the entry '{key}' has no label '{node.label}'"
            advice = f"put {{#{node.label}}} after what it names"
            self.unknown(node.span, message, node.label, labels, advice)
            return None
        return key, labels[node.label]

    def reference(self, work: syntax.CitedWork, narrative: bool) -> Reference | None:
        bibliography, key = self.library.bibliography, work.key.lower()
        if key in bibliography.references:
            return bibliography.references[key]
        if key in bibliography.flaws:
            self.diagnostics += bibliography.flaws[key]
            return None
        message = f"no record '{work.key}' in {paths.BIBLIOGRAPHY}"
        advice = f"write '\\@{work.key}' if it is no citation"
        self.unknown(work.span, message, work.key, bibliography.keys, advice)
        if narrative and (last := self.diagnostics[-1]).hint != advice:
            self.diagnostics[-1] = Diagnostic(last.span, message, f"{last.hint} Or {advice}")
        return None

    def script_exists(self, span: Span, demo: str) -> bool:
        if demo not in self.library.scripts:
            message = f"there is no demo {paths.demo_source(demo)}"
            self.unknown(span, message, demo, self.library.scripts, "")
        return demo in self.library.scripts

    def _offered(self, span: Span, demo: str, kind: str, name: str) -> bool:
        """Whether the demo has run and has handed over this value or figure."""
        if not self.script_exists(span, demo):
            return False
        result = self.library.results.get(demo)
        known = getattr(result or self.library.declared.get(demo), f"{kind}s", None)
        if known is not None and name not in known:
            message = f"{paths.demo_source(demo)} has no {kind} '{name}'"
            self.unknown(span, message, name, known, f'call demo.{kind}("{name}", …) there')
            return False
        return result is not None

    def value(self, node: syntax.ValueRef) -> DemoValue | None:
        demo = node.demo or self.demo
        if self._offered(node.span, demo, "value", node.name):
            return self.library.results[demo].values[node.name]
        return None

    def picture(self, node: syntax.ImageRef) -> Picture | None:
        if not (figure := demo_figure(node.target)):
            for fault in self.library.picture_faults.get(node.target, ()):
                here = fault._replace(span=node.span)
                self.diagnostics.append(here if fault.span == WHERE_USED else fault)
            return self.library.pictures.get(node.target)
        demo, name = figure[0] or self.demo, figure[1]
        if self._offered(node.span, demo, "figure", name):
            return self.library.results[demo].figures[name]
        return None

    def block(self, node: syntax.BlockRef) -> str | None:
        demo = node.demo or self.demo
        if not self.script_exists(node.span, demo) or not (script := self.library.scripts[demo]):
            return None
        names = [block.name for block in script.blocks]
        if (name := re.sub(r"\s+", "-", node.name)) in names:
            return name
        message = f"{script.path} has no block '{node.name}'"
        self.unknown(node.span, message, name, names, f"start one with '# %% {node.name}'")
        return None
