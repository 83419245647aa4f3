"""Rules for figures, their panels and their captions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from headword.importer.latex.labels import Label
from headword.importer.latex.pictures import IMAGE_SUFFIXES, copy_file, save_picture, share_of_width
from headword.importer.latex.project import PICTURE_SETTINGS, read_setting
from headword.importer.latex.prose import Prose, Rule
from headword.importer.latex.tables import Tabular, finish_table
from headword.importer.latex.tokens import Stream, Token, Tokens, braced, made, options, source
from headword.importer.markdown import GLUE, Block, Paragraph, Piece, fenced, inline, plain, tidy
from headword.model.diagnostics import Problem

_LETTER = r"\(?[a-z]\)"


@dataclass
class Drawing(Block):
    """TikZ source or else the name of an image, before it is known which figure it is part of."""

    at: Token
    tikz: Tokens = ()
    image: str = ""
    width: float | None = None
    caption: list[Piece] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)


@dataclass
class Caption(Block):
    pieces: list[Piece]
    numbered: bool


@dataclass
class Box(Block):
    """A minipage or a subfigure within a float."""

    at: Token
    blocks: list[Block]
    tokens: Tokens
    width: float | None
    labels: list[Label]


def _place(prose: Prose, drawing: Drawing) -> None:
    if prose.in_float:
        prose.add_block(drawing)
    else:
        _figure(prose, [drawing], [], [])


def _tikz(prose: Prose, at: Token, stream: Stream) -> None:
    if at.text == r"\tikz":
        given = stream.optional()
        body = stream.argument() if stream.comes("{") else [*stream.until(";"), *made(";", at)]
        stream = Stream([*made(f"[{source(given)}]" if given else "", at), *body])
    name = "tikzpicture" if at.text == r"\tikz" else at.text
    tokens = [*made(rf"\begin{{{name}}}", at), *stream.rest(), *made(rf"\end{{{name}}}", at)]
    _place(prose, Drawing(at, tokens))


def _image(prose: Prose, at: Token, stream: Stream) -> None:
    _, given, name = stream.arguments("som")
    settings = options(given)
    try:
        image = copy_file(prose.entry, name, at, is_image=True)
        if image.endswith(IMAGE_SUFFIXES):
            for option in settings.keys() & {"trim", "viewport", "angle", "page"}:
                prose.warn(at, f"the image option '{option}' is left out", f"edit {image} itself")
            _place(prose, Drawing(at, image=image, width=share_of_width(settings.get("width"))))
            return
        prose.warn(at, f"cannot show the image '{image}'", "convert it to PDF, SVG, PNG or JPEG")
    except Problem as error:
        prose.warn(at, error.diagnostics[0].message, error.diagnostics[0].hint)
    prose.keep(f"{at.text}{{{source(name)}}}")


def _setting(prose: Prose, at: Token, stream: Stream) -> None:
    prose.entry.settings.append(read_setting(at, stream))


def _resized(prose: Prose, at: Token, stream: Stream) -> None:
    prose.read(stream.arguments("smmm")[3])


def _caption(prose: Prose, at: Token, stream: Stream) -> None:
    starred = stream.take("*")
    tokens = stream.arguments("mom" if at.text == r"\captionof" else "om")[-1]
    # A caption that prints its own number, as in "Table \thetable", gets ours instead.
    own = [i for i, token in enumerate(tokens) if token.text in (r"\thetable", r"\thefigure")]
    pieces = prose.inline(tokens[own[0] + 1 :] if own else tokens)
    if own and pieces and not pieces[0].markup:
        pieces[0] = replace(pieces[0], text=pieces[0].text.lstrip(".: "))
    if prose.in_float:
        prose.add_block(Caption(pieces, at.text != r"\subcaption" and (bool(own) or not starred)))
    else:
        prose.add_block(Paragraph(pieces))


def _box(prose: Prose, at: Token, stream: Stream) -> None:
    caption: Tokens | None = None
    width: Tokens = ()
    if at.text in (r"\subfloat", r"\subfigure"):
        first, second, tokens = stream.arguments("oom")
        caption = second or first
    elif at.text == r"\subcaptionbox":
        _, _, caption, width, _, tokens = stream.arguments("somoom")
    else:
        width = stream.arguments("ooom")[3]
        tokens = stream.argument() if at.text == r"\parbox" else stream.rest()
    if caption:
        tokens = [*tokens, *made(r"\subcaption", at), *braced(caption, at)]
    if not prose.in_float:
        _container(prose, at, Stream(tokens))
        return
    child = prose.child(in_float=True)
    child.read(tokens)
    prose.add_block(Box(at, child.finish(), tokens, share_of_width(width), child.loose))


def _container(prose: Prose, at: Token, body: Stream) -> None:
    """Outside of floats, \\captionof makes a figure or table of what stands with it."""
    tokens = body.rest()
    if not prose.in_float and any(token.text == r"\captionof" for token in tokens):
        _float(prose, at, Stream(braced(tokens, at)))
    else:
        prose.end_paragraph()
        prose.read(tokens)
        prose.end_paragraph()


def _float(prose: Prose, at: Token, body: Stream) -> None:
    body.arguments("omom" if at.text.startswith("wrap") else "o")
    child = prose.child(in_float=True)
    child.read(body.rest())
    prose.end_paragraph()
    _arrange(prose, child.finish(), child.loose)


def _flat(blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from _flat(block.blocks) if isinstance(block, Box) else [block]


def _labels_in(blocks: list[Block]) -> list[Label]:
    boxes = [block for block in blocks if isinstance(block, Box)]
    return [label for box in boxes for label in (*box.labels, *_labels_in(box.blocks))]


def _arrange(prose: Prose, blocks: list[Block], labels: list[Label]) -> None:
    """Make one figure or table of a float's content."""
    captions = [block for block in blocks if isinstance(block, Caption)]
    if len(captions) > 1 and sum(caption.numbered for caption in captions) > 1:
        end = blocks.index(captions[0]) + 1
        end += not any(isinstance(block, Drawing | Tabular | Box) for block in blocks[:end])
        _arrange(prose, blocks[:end], labels[:1])
        _arrange(prose, blocks[end:], labels[1:])
        return
    caption = tidy(piece for block in captions for piece in (*block.pieces, Piece(" ")))
    parts: list[Block] = []
    for block in blocks:
        inner = list(_flat([block]))
        is_whole = any(isinstance(part, Caption) and part.numbered for part in inner)
        if isinstance(block, Box) and is_whole and block.at.text in ("minipage", r"\parbox"):
            _arrange(prose, block.blocks, block.labels)
        elif not isinstance(block, Caption):
            parts.append(block)
    if any(isinstance(block, Drawing) for block in _flat(parts)):
        panels, others = _panels(prose, parts, labels)
        _figure(prose, panels, caption, labels)
    else:
        labels, others = [*labels, *_labels_in(parts)], list(_flat(parts))
        if table := next((block for block in others if isinstance(block, Tabular)), None):
            finish_table(prose, table, caption, labels)
        else:
            others.append(Paragraph(caption))
            prose.entry.label(labels)
    prose.blocks += [Paragraph(b.pieces) if isinstance(b, Caption) else b for b in others]


def _panels(
    prose: Prose, parts: list[Block], labels: list[Label]
) -> tuple[list[Drawing], list[Block]]:
    """The pictures, each with the text of its box as its caption, and whatever else there is."""
    if joint := _as_one_picture(parts):
        labels += _labels_in(parts)
        return [joint], []
    panels: list[Drawing] = []
    others: list[Block] = []
    for part in parts:
        inner = list(_flat([part]))
        drawings = [block for block in inner if isinstance(block, Drawing)]
        texts = [block for block in inner if isinstance(block, Paragraph | Caption)]
        words = tidy(piece for block in texts for piece in (*block.pieces, Piece(" ")))
        if isinstance(part, Box) and drawings:
            if words and not words[-1].markup:
                words[-1] = replace(words[-1], text=re.sub(rf"(^| ){_LETTER}$", "", words[-1].text))
            if words and not words[0].markup:
                words[0] = replace(words[0], text=re.sub(rf"^{_LETTER} ", "", words[0].text))
            drawings[-1].caption, drawings[-1].labels = tidy(words), _labels_in([part])
            for drawing in drawings:
                drawing.width = drawing.width and drawing.width * (part.width or 1)
            inner = [block for block in inner if not isinstance(block, Paragraph | Caption)]
        elif isinstance(part, Box):
            labels += _labels_in([part])
            if re.fullmatch(rf"(?:{_LETTER} ?)+", plain(words)):
                prose.warn(part.at, f"the loose panel letters '{plain(words)}' are left out")
                continue
            prose.warn(part.at, "a panel of text cannot stand in a figure", "it now follows it")
        panels += drawings
        others += [block for block in inner if not isinstance(block, Drawing)]
    return panels, others


def _as_one_picture(parts: list[Block]) -> Drawing | None:
    """TikZ pictures and formulas with no captions, and so no letters from us, are drawn as one."""
    rows: list[list[Tokens]] = [[]]
    filled = 0.0
    for part in parts:
        inner = list(_flat([part]))
        drawings = [block for block in inner if isinstance(block, Drawing) and block.tikz]
        pieces = [p for block in inner if isinstance(block, Paragraph) for p in block.pieces]
        is_inert = all(isinstance(block, Paragraph) for block in inner) and not any(
            piece.kind in ("term", "citation", "other") for piece in pieces
        )
        width = (part.width or 0.5) if isinstance(part, Box) else 0
        if filled + width > 1.01:
            rows, filled = [*rows, []], 0
        filled += width
        if len(drawings) == len(inner):
            rows[-1] += [drawing.tikz for drawing in drawings]
        elif isinstance(part, Box) and is_inert:
            begin = made(rf"\begin{{minipage}}[b]{{{width * 15:.1f}cm}}", part.at)
            rows[-1].append([*begin, *part.tokens, *made(r"\end{minipage}", part.at)])
        else:
            return None
    at = next(block.at for block in _flat(parts) if isinstance(block, Drawing))
    tokens: list[Token] = []
    for row in rows:
        tokens += made("\n\\\\\n" * bool(tokens), at)
        for index, cell in enumerate(row):
            tokens += [*made("\n\\qquad\n" * bool(index), at), *cell]
    return Drawing(at, tokens)


def _figure(prose: Prose, panels: list[Drawing], caption: list[Piece], labels: list[Label]) -> None:
    entry, shown = prose.entry, []
    prose.end_paragraph()
    for panel in panels:
        try:
            panel.image = panel.image or save_picture(entry, panel.tikz)
            shown.append(panel)
        except Problem as error:
            prose.warn(panel.at, error.diagnostics[0].message, "the picture is kept as code")
            prose.blocks += [fenced(source(panel.tikz, True), "latex"), Paragraph(panel.caption)]
    if not shown:
        prose.blocks.append(Paragraph(caption))
        entry.label(labels)
        return
    if len(shown) > len(ascii_lowercase):
        _figure(prose, shown[: len(ascii_lowercase)], [], [])
        _figure(prose, shown[len(ascii_lowercase) :], caption, labels)
        return
    if len(shown) == 1:
        gap = ". " if caption and plain(shown[0].caption)[-1:].isalnum() else " "
        caption = tidy([*shown[0].caption, Piece(gap), *caption])
        labels = [*labels, *shown[0].labels]
    is_numbered = caption or labels or len(shown) > 1
    number = entry.count("fig") if is_numbered else ""
    name = entry.label(labels, "fig", number)
    if len(shown) == 1:
        markup = _image_markup(shown[0], caption, name)
    else:
        lines = [f"{GLUE}::: {{#{name or f'fig-{number}'}}}"]
        for panel, letter in zip(shown, ascii_lowercase, strict=False):
            own = entry.label(panel.labels, "fig", number + letter)
            lines.append(_image_markup(panel, panel.caption, own))
        markup = "\n".join([*lines, *([GLUE, inline(caption)] if caption else []), f"{GLUE}:::"])
    prose.blocks.append(Paragraph([Piece("", markup, "other")]))


def _image_markup(panel: Drawing, caption: list[Piece], name: str) -> str:
    given = [f"#{name}"] if name else []
    given += [f"width={max(1, round(100 * panel.width))}%"] if panel.width else []
    attributes = f"{{{GLUE.join(given)}}}" if given else ""
    return f"![{inline(caption)}](images/{panel.image}){attributes}"


COMMANDS: dict[str, Rule] = {
    **dict.fromkeys(PICTURE_SETTINGS, _setting),
    **dict.fromkeys((r"\caption", r"\subcaption", r"\captionof"), _caption),
    **dict.fromkeys((r"\subfloat", r"\subfigure", r"\subcaptionbox", r"\parbox"), _box),
    **dict.fromkeys((r"\includegraphics", r"\includesvg"), _image),
    r"\resizebox": _resized,
    r"\tikz": _tikz,
}
ENVIRONMENTS: dict[str, Rule] = {
    **dict.fromkeys(("figure", "table", "wrapfigure", "wraptable"), _float),
    **dict.fromkeys(("minipage", "subfigure", "subtable"), _box),
    **dict.fromkeys(("tikzpicture", "tikzcd", "circuitikz", "forest"), _tikz),
    "center": _container,
}
