"""Gives a figure its sliders, and resolves for every frame what follows them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from headword.model import paths, syntax, tree
from headword.model.cells import Scalar
from headword.model.demos import DemoResult, DemoValue
from headword.model.diagnostics import Span
from headword.model.numbers import NumberSymbols
from headword.model.sweeps import Sweep, results_at
from headword.model.walk import plain, walk
from headword.resolve.inlines import InlineResolver
from headword.resolve.outline import demo_figure
from headword.resolve.tables import with_formulas
from headword.resolve.values import format_value, with_power_of_ten, without_noise

_OPENING, _CLOSING = "([“‘„‚«»（「『", ".,;:!?)]”’“‘»«-،؛؟、。，）」』"


class _Shown(NamedTuple):
    """A sweep, and the position of its panel."""

    demo: str
    name: str
    sweep: Sweep
    given: DemoValue
    panel: int


class SweptFigure:
    """Sweeps with the same parameters form a group, which has one set of sliders."""

    def __init__(self, resolver: InlineResolver, source: syntax.FigureSource) -> None:
        self._resolver, self._lookup, self._source = resolver, resolver.lookup, source
        groups: dict[object, list[_Shown]] = {}
        for shown in self._sweeps():
            parameters = tuple((p.name, p.keys, p.start) for p in shown.sweep.parameters)
            groups.setdefault(parameters, []).append(shown)
        self._groups = [*groups.values()]

    def caption(self, nodes: tree.Inlines) -> tree.Inlines:
        if not self._groups:
            return self._resolver.inlines(nodes)
        resolved: list[tree.Inline] = []
        for part in _with_punctuation(nodes):
            start = self._resolver.inlines(part, self._resolver.starts_sentence(resolved))
            if (group := self._followed(part)) is None:
                resolved += start
            else:
                resolved.append(tree.Varying(group, self._frames(group, part), start))
        return tuple(resolved)

    def with_controls(self, figure: tree.Figure) -> tree.Figure:
        if not self._groups:
            return figure
        controls = tuple(self._controls(number, figure) for number in range(len(self._groups)))
        words, setting = self._resolver.words, list[tree.Inline]()
        for slider in (slider for group in controls for slider in group.sliders):
            setting += [tree.Text(f"{self._resolver.symbols.list_mark} ")] if setting else []
            value = slider.texts[slider.start]
            setting += words.inlines("sweep.equals", label=slider.label, value=value)
        note = words.inlines("sweep.shown", setting=tuple(setting))
        spaced = tree.Setting((tree.Text(" "), *note) if figure.caption else note)
        return replace(figure, caption=(*figure.caption, spaced), controls=controls)

    def _sweeps(self) -> Iterator[_Shown]:
        for panel, image in enumerate(self._source.images):
            if target := demo_figure(image.target):
                demo, name = target[0] or self._lookup.demo, target[1]
                result = self._lookup.dictionary.result(demo)
                if isinstance(result, DemoResult) and name in result.sweeps:
                    yield _Shown(demo, name, result.sweeps[name], result.values[name], panel)

    def _followed(self, nodes: tree.Inlines) -> int | None:
        """The group whose results are quoted. A value that names its setting stays put."""
        followed = {
            number: node.span
            for node in walk(nodes)
            if isinstance(node, syntax.ValueRef) and len(node.index) == 1
            for number, group in enumerate(self._groups)
            if any((s.demo, s.name) == (node.demo or self._lookup.demo, node.name) for s in group)
        }
        if len(followed) > 1:
            message = "this mixes the values of sweeps that have separate sliders"
            hint = "give each its own formula or emphasis, or give the sweeps the same parameters"
            self._lookup.report([*followed.values()][-1], message, hint)
        return next(iter(followed), None)

    def _frames(self, group: int, nodes: tree.Inlines) -> list[tree.Inlines]:
        """Stops at the first mistake, which names its setting unless the start has it too."""
        lookup, sweep = self._lookup, self._groups[group][0].sweep
        known, frames = len(lookup.diagnostics), []
        for setting in sweep.settings():
            lookup.settings = {(shown.demo, shown.name): setting for shown in self._groups[group]}
            frames.append(self._resolver.inlines(nodes))
            if faults := lookup.diagnostics[known:]:
                where = ", ".join(setting)
                lookup.diagnostics[known:] = [
                    fault._replace(message=f"{fault.message} (at {where})")
                    for fault in faults
                    if fault not in lookup.diagnostics[:known]
                ]
                break
        lookup.settings = {}
        return frames

    def _controls(self, number: int, figure: tree.Figure) -> tree.Controls:
        group, reels = self._groups[number], []
        for shown in group:
            alt = self._source.images[shown.panel].alt
            alts = map(plain, self._frames(number, alt)) if self._followed(alt) == number else ()
            picture = figure.panels[shown.panel].picture
            reels.append(tree.Reel(picture.web, shown.sweep.frames, tuple(alts)))
        letters = (figure.panels[shown.panel].letter for shown in group)
        return tree.Controls(
            tuple(self._sliders(group[0])),
            tuple(reels),
            ", ".join(filter(None, letters)) if len(self._groups) > 1 else "",
        )

    def _sliders(self, shown: _Shown) -> Iterator[tree.Slider]:
        start, span = shown.sweep.start, Span(paths.demo_source(shown.demo), shown.given.line)
        for at, parameter in enumerate(shown.sweep.parameters):
            settings = ((*start[:at], key, *start[at + 1 :]) for key in parameter.keys)
            cells = (results_at(shown.given.value, s)[parameter.name] for s in settings)
            values = [shown.given.shown(cell) for cell in cells]
            known = len(faults := self._lookup.diagnostics)
            label = self._resolver.inlines(with_formulas(shown.given.shown(parameter.label), span))
            where = f"in the label of '{parameter.name}' of the sweep '{shown.name}'"
            faults[known:] = [
                fault._replace(span=span, message=f"{where}: {fault.message}")
                for fault in faults[known:]
            ]
            yield tree.Slider(label, _scale(values, self._resolver.symbols), parameter.start)


def with_all_results(
    demo: str, name: str, result: DemoResult, alt: str, symbols: NumberSymbols
) -> syntax.FigureSource:
    """For the demo's own page, where no author has written a caption."""
    sweep, given = result.sweeps[name], result.values[name]
    span, caption = Span(paths.demo_source(demo), given.line), list[tree.Inline]()
    frames = [results_at(given.value, setting) for setting in sweep.settings()]
    for label in [*frames[0]][len(sweep.parameters) :]:
        floats = [abs(cell) for frame in frames if isinstance(cell := frame[label], float)]
        spec = "" if not floats else ".3f" if 0.1 <= max(floats) < 1e5 else ".4g"
        caption += [tree.Text(f"{symbols.list_mark} ")] if caption else []
        caption += (
            tree.Text(f"{label}\xa0=\xa0"),
            syntax.ValueRef(span, demo, name, spec, (label,)),
        )
    image = syntax.ImageRef(span, f"demo:{demo}/{name}", (), alt=(tree.Text(alt),))
    return syntax.FigureSource(span, (image,), tuple(caption))


def _with_punctuation(nodes: tree.Inlines) -> list[tree.Inlines]:
    """Each node as a part. A formula takes the punctuation that no line may break away from it."""
    parts: list[tree.Inlines] = [(), *((node,) for node in nodes), ()]
    for at, node in enumerate(nodes, 1):
        if isinstance(node, syntax.MathSource):
            match parts[at - 1]:
                case (tree.Text(text),) if (rest := text.rstrip(_OPENING)) != text:
                    parts[at - 1], parts[at] = (
                        (tree.Text(rest),),
                        (tree.Text(text[len(rest) :]), node),
                    )
            match parts[at + 1]:
                case (tree.Text(text),) if (rest := text.lstrip(_CLOSING)) != text:
                    parts[at] += (tree.Text(text.removesuffix(rest)),)
                    parts[at + 1] = (tree.Text(rest),)
    return [part for part in parts if part and part != (tree.Text(""),)]


def _scale(values: Sequence[Scalar], symbols: NumberSymbols) -> tuple[str, ...]:
    """A slider's values in one style, with enough digits to tell them apart."""
    numbers = [without_noise(float(value)) for value in values if not isinstance(value, str)]
    sizes = [abs(number) for number in numbers if number] or [1]
    exact = [n for n in range(4) if all(round(number, n) == number for number in numbers)]
    if max(sizes) < 1e15 and exact[:1] == [0]:
        specs = [".0f"]
    elif max(sizes) < min(1e6, 500 * min(sizes)) and min(sizes) >= 1e-3:
        specs = [
            f".{places}f" for places in range(exact[0] if exact else 2 + (min(sizes) < 0.03), 16)
        ]
    else:
        specs = [f".{digits}g" for digits in range(3, 18)]

    def written(value: Scalar, spec: str) -> str:
        if isinstance(value, str):
            return " ".join(value.split())
        # Through a number again, so that 1000 is not written 1e+03.
        if "g" in spec:
            return symbols.write(with_power_of_ten(format_value(float(f"{value:{spec}}"))))
        return symbols.write(format_value(value, spec))

    choices = (tuple(written(value, spec) for value in values) for spec in specs)
    return next((c for c in choices if len({*c}) == len(c)), tuple(map(str, values)))
