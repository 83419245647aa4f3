"""Finds what one entry's references name, and reports those that name nothing."""

import re
from collections.abc import Iterable, Mapping

from headword.model import cells, limits, paths, syntax
from headword.model.bibliography import Reference
from headword.model.demos import DemoResult, DemoValue, Quoted
from headword.model.diagnostics import WHERE_USED, Diagnostic, Span, did_you_mean
from headword.model.entry import Target
from headword.model.page import Term
from headword.model.picture import Picture
from headword.model.spelling import sort_order
from headword.model.sweeps import one_result
from headword.model.tree import BlockMarker
from headword.resolve.dictionary import Dictionary
from headword.resolve.numbering import Numbering
from headword.resolve.outline import demo_figure
from headword.resolve.shown import misplaced_table


def labelled(label: str, labels: Mapping[str, Target]) -> Target | None:
    """By its label or, for a heading, by its words. Formulas are not among those."""
    words = sort_order(re.sub(r"\$.*?\$", "", label))
    headings = (t for t in labels.values() if t.title and sort_order(t.number) == words)
    return labels.get(label) or next(headings, None)


class Lookup:
    """Each method returns None after a mistake, or where a demo's result is not at hand."""

    def __init__(
        self, dictionary: Dictionary, key: str, demo: str, numbering: Numbering | None = None
    ) -> None:
        self.dictionary, self.key, self.demo, self.numbering = dictionary, key, demo, numbering
        self.diagnostics: list[Diagnostic] = []
        # Of the sweeps, by demo and name, that are quoted at another setting than their start.
        self.settings: dict[tuple[str, str], cells.Address] = {}

    def report(self, span: Span, message: str, hint: str = "") -> None:
        self.diagnostics.append(Diagnostic(span, message, hint))

    def unknown(
        self, span: Span, message: str, name: str, known: Iterable[str], advice: str
    ) -> None:
        is_early = len(self.diagnostics) < limits.HINTS_PER_FILE
        self.report(span, message, did_you_mean(name, known, advice) if is_early else advice)

    def term(self, span: Span, name: str) -> Term | None:
        keys = self.dictionary.meaning(name).keys
        if len(keys) == 1:
            return self.dictionary.term(keys[0])
        if keys:
            self.report(span, f"'{name}' names several entries", f"link by key: {', '.join(keys)}")
        elif not self.dictionary.draft(name):
            known = self.dictionary.known("names")
            advice = f"add it with 'headword new KEY', or write [[?{name}]] until then"
            self.unknown(span, f"no entry is called '{name}'", name, known, advice)
        return None

    def target(self, node: syntax.LabelRef) -> tuple[str, Target] | None:
        key = self.dictionary.meaning(node.key).address if node.key else self.key
        labels: Mapping[str, Target]
        if self.numbering and not node.key:
            labels = self.numbering.labels
        elif key:
            labels = self.dictionary.labels(key)
        else:
            known = self.dictionary.known("keys")
            self.unknown(node.span, f"no entry has the key '{node.key}'", node.key, known, "")
            return None
        if not (found := labelled(node.label, labels)):
            owner = f"the entry '{key}'" if key else "this text"
            advice = f"put {{#{node.label}}} on what it names"
            if not node.key:
                advice += f", or write @KEY/{node.label} if that is in another entry"
            known = [*labels, *(target.number for target in labels.values() if target.title)]
            message = f"{owner} has no label '{node.label}'"
            self.unknown(node.span, message, node.label, known, advice)
            return None
        return key, found

    def reference(self, work: syntax.CitedWork, narrative: bool) -> Reference | None:
        found = self.dictionary.reference(work.key.lower())
        if isinstance(found, Reference):
            return found
        if found:
            self.diagnostics += found
            return None
        message = f"no record '{work.key}' in {paths.BIBLIOGRAPHY}"
        advice = f"write '\\@{work.key}' if it is no citation"
        self.unknown(work.span, message, work.key, self.dictionary.known("records"), advice)
        if narrative and (last := self.diagnostics[-1]).hint != advice:
            self.diagnostics[-1] = Diagnostic(last.span, message, f"{last.hint} Or {advice}")
        return None

    def script_exists(self, span: Span, demo: str) -> bool:
        if not (exists := self.dictionary.has_demo(demo)):
            message = f"there is no demo {paths.demo_source(demo)}"
            self.unknown(span, message, demo, self.dictionary.known("demos"), "")
        return exists

    def _offering(self, span: Span, demo: str, kind: str, name: str) -> DemoResult | None:
        """The demo's result, if it has run and has handed over this value or figure."""
        if not self.script_exists(span, demo):
            return None
        result = self.dictionary.result(demo)
        known = getattr(result, f"{kind}s", None)
        if known is not None and name not in known:
            message = f"{self.dictionary.source(demo)} has no {kind} '{name}'"
            self.unknown(span, message, name, known, f'call demo.{kind}("{name}", …) there')
            return None
        return result if isinstance(result, DemoResult) else None

    def value(self, node: syntax.ValueRef) -> Quoted | None:
        if not (result := self._offering(node.span, node.demo or self.demo, "value", node.name)):
            return None
        given = result.values[node.name]
        try:
            if sweep := result.sweeps.get(node.name):
                shown = self.settings.get((node.demo or self.demo, node.name), ())
                cell = one_result(node.name, sweep, given.value, node.index, shown)
            else:
                cell = cells.one_cell(node.name, given.value, node.index)
            return Quoted(given.shown(cell), given.block)
        except cells.AddressError as error:
            self.unknown(node.span, str(error), error.part, error.known, error.advice)
            return None

    def table(self, span: Span, demo: str, name: str) -> DemoValue | None:
        result = self._offering(span, demo, "table", name)
        return result.values[name] if result else None

    def picture(self, node: syntax.ImageRef) -> Picture | None:
        if mistake := misplaced_table(node, self.demo, self.dictionary.result):
            self.report(node.span, *mistake)
            return None
        if not (figure := demo_figure(node.target)):
            picture, faults = self.dictionary.picture(node.target)
            for fault in faults:
                here = fault._replace(span=node.span)
                self.diagnostics.append(here if fault.span == WHERE_USED else fault)
            return picture
        result = self._offering(node.span, figure[0] or self.demo, "figure", figure[1])
        return result.figures[figure[1]] if result else None

    def block(self, node: syntax.BlockRef) -> str | None:
        demo = node.demo or self.demo
        if not self.script_exists(node.span, demo):
            return None
        names, name = self.dictionary.blocks(demo), re.sub(r"\s+", "-", node.name)
        if names is not None and name not in names:
            message = f"{self.dictionary.source(demo)} has no block '{node.name}'"
            self.unknown(node.span, message, name, names, f"start one with '# %% {node.name}'")
        return name if names and name in names else None

    def marker(self, node: syntax.BlockRef) -> BlockMarker | None:
        demo, block = node.demo or self.demo, self.block(node)
        return BlockMarker(demo, block, self.dictionary.file(demo)) if block else None
