"""A formula's MathML as Typst markup that looks like LaTeX's result."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring

from headword.formulas.plain import ACCENTS
from headword.formulas.vocabulary import COLOURS
from headword.model.formula import Filled, Formula, join_parts
from headword.writers.typst.math_markup import NOTHING, classes_of, joined, space, string, symbols
from headword.writers.typst.math_tables import is_set_by_row, matrix, row_by_row

_INVISIBLE = ("", "\u2061", "\u2063")
_LARGE = frozenset("∑∏∐⋂⋃⨆⋁⋀⨀⨁⨂⨄⨉")
_BRACKETS = frozenset("()[]{}|‖⟨⟩⌊⌋⌈⌉/\\↑↓↕⇑⇓⇕⟮⟯⎰⎱")
_UNSPACED = frozenset(".!&¬⋯⋮⋱")
_TEXT_STYLES = {
    "bf": "math.bold({})",
    "it": "math.italic({})",
    "sc": "smallcaps({})",
    "sf": "math.sans({})",
    "tt": "math.mono({})",
}
# Just under TeX's sizes from \big to \Bigg, as Typst takes the next larger glyph.
_BIG = {"1.2em": "1.19em", "1.623em": "1.79em", "2.047em": "2.39em", "2.470em": "2.99em"}
_BRACES = {"⏞": "overbrace", "⏟": "underbrace", "⎴": "overbracket", "⎵": "underbracket"}
# The arrows that grow with a label, each with the form that can.
_ARROWS = dict(zip("⟶⟵⟷⟹⟸⟺⟼", "→←↔⇒⇐⇔↦", strict=True)) | {sign: sign for sign in "↩↪↼↽⇀⇁⇌⇋"}
_BELOW = {"\u20d7": "\u20ef", "\u20d6": "\u20ee", "\u20e1": "\u034d"}
# How a class of the web's is drawn around BODY.
_DRAWN = {
    "boxed": "#box(stroke: 0.4pt, inset: 3pt, $ BODY $);",
    "cancel": "cancel(BODY, stroke: #0.4pt)",
    "bcancel": "cancel(BODY, stroke: #0.4pt, inverted: #true)",
    "xcancel": "cancel(BODY, stroke: #0.4pt, cross: #true)",
    "cancelto": '#context { let body = text(top-edge: "bounds", bottom-edge: "bounds", $BODY$);'
    " let size = measure(body); "
    "let (x, y) = (size.width + 0.3em.to-absolute(), size.height + 0.3em.to-absolute()); "
    "let arrow = box(width: calc.norm(x.pt(), y.pt()) * 1pt, height: 0pt, { "
    "place(line(length: 100%, stroke: 0.4pt + text.fill)); "
    "place(right + horizon, polygon(fill: text.fill, (0pt, 0pt), (4pt, 1.3pt), (0pt, 2.6pt))) }); "
    "box({ body; place(center + horizon, dx: 0.1em, dy: -0.1em, "
    "rotate(-calc.atan2(x.pt(), y.pt()), arrow)) }); h(0.25em) };",
    **{
        lap: "#context { let body = $BODY$.body; let width = measure($#body$).width; "
        f"h(-{share} * width); body; h(-{1 - share} * width) }};"
        for lap, share in (("llap", 1), ("clap", 0.5), ("rlap", 0))
    },
}


def typst_math(
    formula: Formula,
    wrap: Callable[[Filled], str] = lambda filled: filled.markup,
    prefix: str = "",
) -> str:
    """`wrap` gets each slot as content markup. A numbered row has the label <prefix + anchor>."""
    root = fromstring(join_parts(formula.mathml, lambda f: f'<a n="{f.slot}">{f.markup}</a>'))
    writer = _Writer(wrap, formula.display)
    if not formula.display:
        return writer.long(root) if classes_of(root) else f"${writer.row(root)}$"
    if len(root) == 1 and root[0].tag == "mtable" and is_set_by_row(root[0]):
        return row_by_row(writer, root[0], prefix)
    return f"$ {writer.row(root)} $"


def _runs(nodes: Iterable[Element]) -> Iterator[list[Element]]:
    """Each node alone, but together the relations and spaces that make one sign, such as ⫫."""
    row, start = list(nodes), 0
    while start < len(row):
        end = start + 1
        while row[end - 1].get("rspace") == "0" and row[start].get("lspace") is None:
            after = next((at for at in range(end, len(row)) if row[at].tag != "mspace"), end)
            if after == end or row[after].get("lspace") != "0" or row[start].text == ",":
                break
            end = after + 1
        yield row[start:end]
        start = end


class _Writer:
    def __init__(self, wrap: Callable[[Filled], str], display: bool) -> None:
        self.wrap, self.display = wrap, display

    def row(self, nodes: Iterable[Element]) -> str:
        return joined(
            self.node(run[0]) if len(run) == 1 else self._composed(run) for run in _runs(nodes)
        )

    def _composed(self, run: list[Element]) -> str:
        parts = (
            f'class("normal", {symbols(node.text)})' if node.text else self.node(node)
            for node in run
        )
        return f'class("relation", {joined(parts)})'

    def long(self, stretches: Element) -> str:
        """Typst breaks after operators by itself, but at a comma only between two formulas."""
        pieces: list[list[Element]] = [[]]
        for stretch in stretches:
            pieces[-1] += stretch
            if [node.text for node in stretch if node.text or len(node)][-1:] in ([","], [";"]):
                pieces.append([])
        return "#h(0.167em, weak: true)".join(f"${self.row(piece)}$" for piece in pieces if piece)

    def argument(self, node: Element) -> str:
        return self.node(node) or '""'

    def node(self, node: Element) -> str:
        match node.tag:
            case "mi":
                markup = self._identifier(node)
            case "mn" | "mtext":
                markup = self.text(node)
            case "mo":
                markup = self._operator(node)
            case "mspace" if classes_of(node):
                size = f"width: {node.get('width')}, height: {node.get('height')}"
                return f"#context box({size}, fill: text.fill);"
            case "mmultiscripts":
                base, _, below, above = map(self.argument, node)
                markup = f"attach({base}, tl: {above}, bl: {below})"
            case "mspace":
                margin = re.search(r"margin-left:(.*?);", node.get("style", ""))
                gap = space(margin[1] if margin else node.get("width"))
                # Typst would drop the space around an operator beside it, where TeX adds both.
                return gap and NOTHING + gap + NOTHING
            case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
                markup = self._scripts(node)
            case "mfrac":
                above, below = map(self.argument, node)
                markup = f"frac({above}, {below})"
                if node.get("linethickness") == "0":
                    markup = f"vec(delim: #none, gap: #0.3em, {above}, {below})"
            case "msqrt":
                markup = f"sqrt({self.row(node) or string('')})"
            case "mroot":
                markup = f"root({self.argument(node[1])}, {self.argument(node[0])})"
            case "mphantom":
                markup = f"std.hide({self.row(node) or string('')})"
            case "mtable":
                return matrix(self, node)
            case _:
                markup = self._group(node)
        if markup and node.tag in ("mi", "mo") and "bf" in classes_of(node):
            markup = f"bold({markup})"
        if markup and (large := node.get("displaystyle")):
            level = {"1": "script", "2": "sscript"}.get(node.get("scriptlevel", ""), "inline")
            return f"{'display' if large == 'true' else level}({markup}, cramped: #false)"
        return markup

    def _identifier(self, node: Element) -> str:
        text = (node.text or "").replace("\ufe00", "")
        if "scr" in classes_of(node):
            letters = f"scr({symbols(unicodedata.normalize('NFKC', text))})"
            return f"bold({letters})" if "BOLD" in unicodedata.name(text[0]) else letters
        if len(text) > 1:
            return f"#{string(text)};"
        if node.get("mathvariant"):
            return f"upright({symbols(text)})"
        if text.isalpha():
            return f"italic({text})" if "Α" <= text <= "Ω" else text
        return f'class("normal", {symbols(text)})' if text.strip() else NOTHING * (not text)

    def text(self, node: Element) -> str:
        if (
            node.tag == "mn"
            and not (len(node) or classes_of(node))
            and re.fullmatch(r"\d+(\.\d+)?", node.text or "", re.A)
        ):
            return node.text or ""
        content = self._content(node)
        for style in classes_of(node):
            content = _TEXT_STYLES[style].format(content)
        return f"#{content};"

    def _content(self, node: Element) -> str:
        """An expression for the text of a token element, with its slots."""
        if not len(node):
            return string(node.text or "")
        parts = [f"#{string(node.text)};"] if node.text else []
        for child in node:
            if child.tag == "span":
                parts.append(f"#{self._content(child)};")
            elif child.tag == "a":
                parts.append(self.wrap(Filled(int(child.attrib["n"]), f"#{self._content(child)};")))
            else:
                parts.append(f'#math.attach("", t: {string(child.text or "")});')
            if child.tail:
                parts.append(f"#{string(child.tail)};")
        return f"[{''.join(parts)}]"

    def _operator(self, node: Element) -> str:
        text = node.text or ""
        left, right = node.get("lspace"), node.get("rspace")
        if text in _INVISIBLE:
            return space(left) + space(right)
        symbol = symbols(text)
        if len(text) > 1:
            symbol = f'class("relation", #symbol({string(text)});)'
        if size := node.get("minsize"):
            symbol = f"stretch({symbol}, size: #{_BIG.get(size, size)})"
        if text in _BRACKETS and text not in "↑↓↕⇑⇓⇕":
            if text in "|‖/\\" or size:
                symbol = f'class("{"opening" if text in "([{⟨" else "normal"}", {symbol})'
            return joined((space(left), symbol, space(right)))
        # Typst's own spacing suits large operators and runs of relations such as :=.
        if text in _LARGE or text in "∫∬∭⨌∮" or "0.2778em" in (left, right):
            return symbol
        if (left and right) or text in _UNSPACED or (text == "," and right == "0"):
            return joined((space(left), f'class("normal", {symbol})', space(right)))
        return symbol

    def _scripts(self, node: Element) -> str:
        base, *scripts = node
        body, sign = self.argument(base), scripts[0].text or ""
        if node.get("accent") or node.get("accentunder") or sign in _BRACES:
            return self._accent(node, body, sign)
        places = {"msub": "b", "munder": "b", "msup": "t", "mover": "t"}.get(node.tag, "bt")
        if "cancelto" in classes_of(base):
            return f"attach({body}, tr: {self.argument(scripts[0])})"
        if node.tag.startswith("ms"):
            body = f"scripts({body})" if base.tag == "mo" or len(base) else body
        elif arrow := _ARROWS.get(base.text or ""):
            body = f"limits(stretch({arrow}, size: #(100% + 0.8em)))"
        else:
            movable = base.text in _LARGE and base.get("movablelimits") != "false"
            body = f"limits({body}, inline: #false)" if movable else f"limits({body})"
        attached = (
            f"{place}: {self.argument(s)}" for place, s in zip(places, scripts, strict=True)
        )
        return f"attach({body}, {', '.join(attached)})"

    def _accent(self, node: Element, body: str, sign: str) -> str:
        side = "over" if node.tag == "mover" else "under"
        wide = node[1].get("stretchy") != "false"
        if sign in _BRACES:
            return f"{_BRACES[sign]}({body})"
        if wide and sign in ("‾", "_"):
            return f"{side}line({body})"
        mark = (side == "under" and _BELOW.get(sign)) or ACCENTS.get(sign, sign)
        size = "" if wide or not unicodedata.combining(mark[0]) else ", size: #0%"
        return f"accent({body}, #{string(mark[0])}{size})"

    def _group(self, node: Element) -> str:
        classes, children = classes_of(node), list(node)
        if len(children) >= 2 and all(map(_is_fence, (children[0], children[-1]))):
            markup = self._fenced(children)
        else:
            markup = self.row(children)
        if "cancelto" in classes and self.display:
            # It is measured as a formula of its own, which would be set small.
            markup = f"display({markup or NOTHING})"
        if classes and classes[0] in _DRAWN:
            return _DRAWN[classes[0]].replace("BODY", markup or NOTHING)
        if "painted" in classes:
            fill, frame = re.findall(r"#\w+", node.attrib["style"])
            paint = f'fill: rgb("{fill}"), stroke: 0.4pt + rgb("{frame}")'
            return f"#box({paint}, inset: (x: 3pt), outset: (y: 3pt), ${markup}$);"
        if lift := node.get("voffset"):
            return f"#box(baseline: -1 * {lift}, ${markup}$);"
        if size := node.get("mathsize"):
            return f"std.text(size: #({size} * 1em), {markup})"
        if classes and markup:
            return f'std.text(fill: #rgb("{COLOURS[classes[0]]}"), {markup})'
        if node.get("width") == "0" or node.get("height") == "0":
            return markup if node.get("height") else f"#box(width: 0pt, ${markup}$);"
        pads = dict(re.findall(r"padding-(left|right):(.*?);", node.get("style", "")))
        return joined((space(pads.get("left")), markup or NOTHING, space(pads.get("right"))))

    def _fenced(self, children: list[Element]) -> str:
        first, *inside, last = children
        if (
            len(inside) == 1
            and inside[0].get("linethickness") == "0"
            and (first.text, last.text) == ("(", ")")
        ):
            return f"binom({', '.join(map(self.argument, inside[0]))})"
        parts = [
            f'class("normal", mid({symbols(child.text or "")}))'
            if _is_fence(child) and child.get("stretchy") == "true"
            else self.node(child)
            for child in inside
        ]
        left, right = (
            "zws" if fence.text in _INVISIBLE else symbols(fence.text or "")
            for fence in (first, last)
        )
        fenced = f"lr({joined((left, *parts, right))})"
        return joined((space(first.get("lspace")), fenced, space(last.get("rspace"))))


def _is_fence(node: Element) -> bool:
    """Whether this is a bracket of \\left, \\middle or \\right."""
    stretches = node.get("stretchy") != "false" and not node.get("minsize")
    return node.tag == "mo" and stretches and (node.text in _BRACKETS or node.text == "\u2063")
