"""Authors' images, checked and converted."""

import io
import re

import pypdf
import pytest
from PIL import Image

from headword.model.diagnostics import Problem, Span
from headword.runners.images import prepare_image, preview_png
from support import ENGINES, Project

HERE = Span("entries/a.md", 7, 3)


def raster(kind, size=(96, 48), mode="RGB", **options):
    data = io.BytesIO()
    Image.effect_noise(size, 40).convert(mode).save(data, kind, **options)
    return data.getvalue()


def svg(content='<rect width="200" height="100" fill="red"/>'):
    start = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">'
    return f"{start}{content}</svg>".encode()


def pdf_of(data):
    picture, files = prepare_image("images/a.svg", data, HERE)
    return files[picture.print]


def test_a_raster_image_is_published_unchanged_under_a_safe_name():
    data = raster("PNG")
    picture, files = prepare_image("images/Loss curve #1.v2.png", data, HERE)
    assert re.fullmatch(r"images/loss-curve-1-v2-\w{8}\.png", picture.web)
    assert files == {picture.print: data}
    assert (picture.width, picture.height, picture.line_art) == (72, 36, False)


def test_similar_names_stay_apart():
    names = ["images/a b.png", "images/a-b.png", "images/A B.png", "images/x/a b.png", "图.png"]
    assert len({prepare_image(name, raster("PNG"), HERE)[0].web for name in names}) == len(names)


def test_a_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    picture, files = prepare_image("images/a.JPG", raster("JPEG", exif=exif), HERE)
    upright = Image.open(io.BytesIO(files[picture.print]))
    assert (upright.size, upright.getexif().get(0x0112, 1)) == ((48, 96), 1)
    assert picture.height == 2 * picture.width


def test_an_svg_prints_as_vectors_with_its_text():
    data = svg('<text y="50" font-family="Arial">Margin η</text>')
    picture, files = prepare_image("images/a.svg", data, HERE)
    page = pypdf.PdfReader(io.BytesIO(files[picture.print])).pages[0]
    assert files[picture.web] == data
    assert "Margin η" in page.extract_text()
    assert not page.images
    assert (picture.width, picture.height) == (150, 75)
    assert prepare_image("images/a.svg", data, HERE)[1] == files


def test_the_comments_of_an_svg_are_not_published():
    kept = "<text><![CDATA[<!-- shown -->]]></text>"
    data = b"<!-- secret -->" + svg(f"<!-- secret\n<![CDATA[ -->{kept}<!-- secret -->")
    picture, files = prepare_image("images/a.svg", data, HERE)
    assert files[picture.web] == svg(kept)


def test_a_pdf_is_drawn_for_the_web_as_its_viewer_shows_it():
    writer, turned = pypdf.PdfWriter(io.BytesIO(pdf_of(svg()))), io.BytesIO()
    writer.pages[0].rotate(90)
    writer.write(turned)
    picture, files = prepare_image("images/a.pdf", turned.getvalue(), HERE)
    assert picture.height == 2 * picture.width
    card = Image.open(io.BytesIO(preview_png(files[picture.web]))).convert("RGB")
    assert card.size == (1200, 630)
    assert (card.getpixel((600, 315)), card.getpixel((300, 315))) == ((255, 0, 0), (255, 255, 255))


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.png", raster("JPEG"), "it holds JPEG data; change its extension"),
        ("a.jpg", raster("WEBP"), "it holds WebP data; change its extension"),
        ("a.bmp", raster("BMP"), "no known format"),
        ("a.png", b"", "not in the PNG format"),
        ("a.png", raster("PNG")[:-200], "damaged"),
        ("a.jpg", raster("JPEG")[:-200], "damaged"),
        ("a.png", raster("PNG", (30_001, 1)), "30,000 pixels a side"),
        ("a.pdf", b"%PDF-1.7\nnothing", "cannot read"),
        ("a.svg", svg("<g>"), "mismatched tag"),
        ("a.svg", b"<svg/>", "xmlns"),
        ("a.svg", svg("<script>1</script>"), "holds a script"),
        ("a.svg", svg('<g onload="1"/>'), "holds a script"),
        ("a.svg", svg('<a href="java&#10;script:1"/>'), "holds a script"),
        ("a.svg", svg('<image href="photo.png"/>'), "loads another file"),
        ("a.svg", svg("<style>@import 'more.css';</style>"), "loads another file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_image_is_located(name, data, words):
    with pytest.raises(Problem) as raised:
        prepare_image(f"images/{name}", data, HERE)
    (found,) = raised.value.diagnostics
    assert found.span == HERE
    assert words in f"{found.message} {found.hint}"


@pytest.mark.parametrize("engine", ENGINES)
def test_every_format_reaches_the_pdf(tmp_path, engine):
    images = {
        "loss curve.png": raster("PNG", mode="RGBA"),
        "one dpi.jpg": raster("JPEG", (400, 40), dpi=(1, 1)),
        "press.jpeg": raster("JPEG", mode="CMYK"),
        "drawn.svg": svg('<text y="50">fromsvg</text><g fill="url( \'#none\')"/>'),
        "drawn.pdf": pdf_of(svg('<text y="50">frompdf</text>')),
    }
    project = Project(tmp_path)
    for name, data in images.items():
        project.write(f"entries/images/{name}", data)
    project.entry("a", "\n\n".join(f"![Shown.](<images/{name}>)" for name in images))
    project.build("entry", "a", "--engine", engine)
    assert (
        sum(len(page.images) for page in pypdf.PdfReader(project.site / "terms/a.pdf").pages) == 3
    )
    assert all(word in project.pdf_text("terms/a.pdf") for word in ("fromsvg", "frompdf"))
