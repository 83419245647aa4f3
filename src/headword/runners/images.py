"""An author's image, checked and converted for the web and for print."""

import io
import posixpath
import re
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from xml.etree import ElementTree

from msgspec.structs import replace

from headword.model.diagnostics import Span, problem
from headword.model.manuscript import Manuscript
from headword.model.picture import Picture
from headword.model.spelling import slug
from headword.runners.launcher import Launcher
from headword.runners.svg_labels import with_families, with_plain_labels
from headword.runners.typst import render
from headword.store.observations import digest

MOST_PIXELS = 50_000_000

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".svg": "SVG", ".pdf": "PDF"}
_FORMATS |= {".gif": "GIF", ".webp": "WebP"}
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "PDF": rb"\s*%PDF-",
    "GIF": rb"GIF8",
    "WebP": rb"(?s)RIFF....WEBP",
    "SVG": rb"(?s)(\xef\xbb\xbf)?\s*(?=<).{0,65536}?<(\w+:)?svg",
}
_SHEET = """#set document(date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image("%s")
"""
_PREVIEW = """#set page(width: 1200pt, height: 630pt, margin: 36pt, fill: white)
#image("picture.svg", width: 100%, height: 100%, fit: "contain")
"""
_ACTIVE_ELEMENTS = {"script", "iframe", "embed", "object", "handler", "meta", "form"}
_OUTSIDE_STYLE = re.compile(r"@import|url\(\s*+['\"]?+\s*+(?!#|data:)", re.I)
# The first two are matched so that what only looks like a comment in them is kept.
_COMMENT = re.compile(rb"(<!\[CDATA\[.*?\]\]>|<\?.*?\?>)|<!--.*?-->", re.S)


def site_stem(path: str) -> str:
    """A readable name that is safe in URLs and TeX. The digest keeps similar names apart."""
    name = slug(posixpath.splitext(posixpath.basename(path))[0])[:60] or "image"
    return f"images/{name}-{digest(path)[:8]}"


def prepare_image(
    path: str,
    data: bytes,
    span: Span,
    fonts: Sequence[str] = (),
    families: Mapping[str, str] | None = None,
) -> tuple[Picture, dict[str, bytes]]:
    """The picture, and its files by site path.

    For the text of an SVG, `fonts` are files, and `families` the characters of each family in them.
    """
    claimed = _FORMATS.get(posixpath.splitext(path)[1].lower())
    if not claimed:
        raise problem(
            span, f"'{path}' is in no known format", "use PNG, JPEG, WebP, GIF, SVG, PDF or .tikz"
        )
    actual = next((name for name, start in _SIGNATURES.items() if re.match(start, data)), None)
    if actual != claimed:
        hint = f"it holds {actual} data; change its extension" if actual else "save it again"
        raise problem(span, f"'{path}' is not in the {claimed} format", hint)
    if claimed in ("PNG", "JPEG", "GIF", "WebP"):
        return _raster(path, data, claimed, span)
    if claimed == "PDF":
        # Typst writes the first page anew, upright and in a form that pdflatex can read too.
        pdf, svg = _convert(path, "picture.pdf", data, span, ("pdf", "svg"))
        svg = _unwrap(svg)
        return vector_picture(path, _without_type_3(path, pdf, svg, span), svg)
    _check(path, data, span)
    if b"<!--" in data:
        # The first check gave the author's line numbers; this one is of what is published.
        data = _COMMENT.sub(rb"\1", data)
        _check(path, data, span)
    plain, lost = with_plain_labels(data)
    plain = with_families(plain, families) if families else plain
    pdf, svg = _convert(path, "picture.svg", plain, span, ("pdf", "svg"), fonts)
    picture, files = vector_picture(path, pdf, data, _size(svg))
    return replace(picture, loses_html=lost), files


def _without_type_3(path: str, pdf: bytes, svg: bytes, span: Span) -> bytes:
    """Publishers refuse such fonts. The same drawing as an SVG has outlines in their place."""
    if not re.search(rb"/Subtype\s*/Type3", pdf):
        return pdf
    return _convert(path, "picture.svg", svg, span, ("pdf",))[0]


def vector_picture(
    path: str, pdf: bytes, svg: bytes, size: tuple[float, float] | None = None
) -> tuple[Picture, dict[str, bytes]]:
    stem = site_stem(path)
    photograph = re.search(rb"<(\w+:)?image\b", svg) is not None
    picture = Picture(f"{stem}.svg", f"{stem}.pdf", *(size or _size(svg)), line_art=not photograph)
    return picture, {picture.web: svg, picture.print: pdf}


def pdf_to_svg(path: str, pdf: bytes, span: Span, launcher: Launcher) -> bytes:
    return _unwrap(_convert(path, "picture.pdf", pdf, span, ("svg",), launcher=launcher)[0])


def preview_png(svg: bytes, fonts: Sequence[str] = ()) -> bytes:
    """The picture on a white card of 1200 by 630 pixels, for link previews."""
    files = {"picture.svg": svg}
    return render(Manuscript(_PREVIEW), files, Span("entries"), ("png",), fonts=fonts)[0]


def _convert(
    path: str,
    name: str,
    data: bytes,
    span: Span,
    formats: tuple[str, ...],
    fonts: Sequence[str] = (),
    launcher: Launcher | None = None,
) -> list[bytes]:
    sheet, failure = Manuscript(_SHEET % name), f"cannot read '{path}'"
    return render(
        sheet, {name: data}, span, formats, fonts=fonts, failure=failure, launcher=launcher
    )


def _unwrap(sheet: bytes) -> bytes:
    """Typst puts the drawing of a PDF into its SVG as a data address, with sizes in points."""
    inner = re.search(rb'"data:image/svg\+xml;base64,([^"]*)"', sheet)
    if not inner:
        return sheet
    svg = re.sub(rb">\s+<", b"><", b64decode(inner[1]))
    return re.sub(rb' (width|height)="([\d.]+)"', rb' \1="\2pt"', svg, count=2)


def _size(svg: bytes) -> tuple[float, float]:
    width, height = re.findall(rb' (?:width|height)="([\d.]+)pt"', svg[:500])[:2]
    return round(float(width), 2), round(float(height), 2)


def _check(path: str, data: bytes, span: Span) -> None:
    """Refuses an SVG that runs code or loads other files."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise problem(span, f"cannot read '{path}': {error}", "save it again") from None
    if not root.tag.startswith("{http://www.w3.org/2000/svg}"):
        hint = 'add xmlns="http://www.w3.org/2000/svg" to its svg element'
        raise problem(span, f"browsers would not show '{path}'", hint)
    active, outside = False, b"<?xml-stylesheet" in data
    for element in root.iter():
        tag = element.tag.rpartition("}")[2].lower()
        active |= tag in _ACTIVE_ELEMENTS
        outside |= tag == "style" and bool(_OUTSIDE_STYLE.search(element.text or ""))
        for attribute, value in element.attrib.items():
            name = attribute.rpartition("}")[2].lower()
            active |= name.startswith("on") or "javascript:" in "".join(value.lower().split())
            loads = name in ("href", "src") and tag != "a"
            outside |= loads and not value.startswith(("#", "data:"))
            outside |= bool(_OUTSIDE_STYLE.search(value))
    if active:
        raise problem(span, f"'{path}' holds a script", "export it as a plain SVG")
    if outside:
        raise problem(span, f"'{path}' loads another file", "export it with everything embedded")


def lettering(svg: bytes) -> str:
    """The text that print has to draw."""
    texts = ElementTree.fromstring(with_plain_labels(svg)[0]).iterfind(".//{*}text")
    return "".join(part for text in texts for part in text.itertext())


def _raster(path: str, data: bytes, kind: str, span: Span) -> tuple[Picture, dict[str, bytes]]:
    from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, PngImagePlugin
    from PIL.GifImagePlugin import GifImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    reader: Callable[[io.BytesIO], Image.Image] = {
        "PNG": PngImagePlugin.PngImageFile,
        "JPEG": JpegImagePlugin.JpegImageFile,
        "GIF": GifImageFile,
        "WebP": WebPImageFile,
    }[kind]
    try:
        image: Image.Image = reader(io.BytesIO(data))
        if image.width * image.height > MOST_PIXELS or max(image.size) > 30_000:
            limits = f"{MOST_PIXELS // 1_000_000} megapixels and 30,000 pixels a side"
            raise problem(span, f"'{path}' is beyond the limits of {limits}", "scale it down")
        reader(io.BytesIO(data)).verify()
        image.load()
        turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
    except (
        OSError,
        SyntaxError,
        ValueError,
        IndexError,
        EOFError,
        Image.DecompressionBombError,
    ) as error:
        raise problem(span, f"'{path}' is damaged: {error}", "save it again") from None
    if kind in ("GIF", "WebP"):  # the web gets the file, which may move, and print its first frame
        still, web = io.BytesIO(), f"{site_stem(path)}.{kind.lower()}"
        ImageOps.exif_transpose(image).convert(
            "RGBA" if image.has_transparency_data else "RGB"
        ).save(still, "PNG")
        picture, files = _raster(path, still.getvalue(), "PNG", span)
        return replace(picture, web=web), files | {web: data}
    stated = float(min(image.info.get("dpi", (72,))))
    dpi = stated if 72.5 < stated < 5000 else 96.0
    # pdflatex ignores EXIF rotation, and cannot scale what claims to be metres wide.
    if turned or not max(image.size) < 100 * stated:
        image = ImageOps.exif_transpose(image)
        rewritten, profile = io.BytesIO(), image.info.get("icc_profile")
        density = (max(dpi, max(image.size) / 50),) * 2
        image.save(rewritten, kind, quality=92, dpi=density, icc_profile=profile)
        data = rewritten.getvalue()
    name = f"{site_stem(path)}.{'png' if kind == 'PNG' else 'jpg'}"
    width, height = (round(pixels * 72 / dpi, 2) for pixels in image.size)
    return Picture(name, name, width, height, line_art=False), {name: data}
