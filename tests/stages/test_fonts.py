"""The settings fonts and pdf, with tiny fonts that are made here."""

import io
import re

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

from headword.model.writing import tex_patterns, writing_of
from headword.runners import fonts as font_runner
from headword.stages import engines, fonts
from headword.writers.typst.escape import markup
from support import REPOSITORY, Project

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">\n<text y="20">図</text></svg>'
)


def font(family, letters, style="Regular", width=900):
    """Each letter is a triangle."""
    names = {ord(letter): f"u{ord(letter):x}" for letter in sorted(set(letters))}
    order, pen = [".notdef", *names.values()], TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((0, 700)), pen.lineTo((700, 0)), pen.closePath()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (width, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": family + style})
    builder.setupOS2(usWeightClass=700 if style == "Bold" else 400, fsType=0)
    builder.setupPost()
    return builder.font


def saved(*faces):
    collection, file = TTCollection(), io.BytesIO()
    collection.fonts = faces
    (collection if len(faces) > 1 else faces[0]).save(file)
    return file.getvalue()


def letters_of(language, more):
    catalogue = REPOSITORY / f"templates/locales/{language}.yaml"
    return [letter for letter in more + catalogue.read_text() if letter > "\u0530"]


def configure(project, text):
    return project.write("dictionary.yaml", f"title: Examples\n{text}\n")


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A folder that stands for the machine's fonts."""
    folder = tmp_path / "installed"
    folder.mkdir()
    monkeypatch.setattr(fonts, "font_folders", lambda: [str(folder)])
    monkeypatch.setattr(fonts, "installed_faces", lambda: font_runner._faces(False, [str(folder)]))
    return folder


def test_japanese_prints_in_the_named_font_and_follows_its_changes(project):
    letters = letters_of("ja", "日本語平均の図")
    faces = font("Mincho", letters), font("Mincho", letters, "Bold")
    configure(project, "language: ja\nfonts: [fonts/a.ttc]").write("fonts/a.ttc", saved(*faces))
    project.write("entries/images/a.svg", SVG.replace("図", "の"))
    project.entry("a", "平均 $\\text{の}$ `語`\n\n![図](images/a.svg)", term="平均")
    project.build("entry", "a")
    first = (project.site / "terms/a.pdf").read_bytes()
    pdf = pypdf.PdfReader(io.BytesIO(first))
    used = {}

    def note(text, _, __, face, ___):
        for letter in text:
            used.setdefault(letter, set()).add(face and face["/BaseFont"].partition("+")[2])

    pdf.pages[0].extract_text(visitor_text=note)
    assert pdf.root_object["/Lang"] == "ja"
    assert used["平"] == {"MinchoRegular", "MinchoBold"}
    assert used["の"] | used["語"] <= used["平"]
    assert "MinchoRegular" not in used["E"]
    (picture,) = project.site.glob("images/*.pdf")
    assert project.pdf_text(picture) == "の"  # which Typst's math font has too
    assert b"Mincho" in picture.read_bytes()
    project.write("fonts/a.ttc", saved(font("Mincho", letters, width=1000)))
    project.build("entry", "a")
    assert (project.site / "terms/a.pdf").read_bytes() != first


def test_right_to_left_print_keeps_signs_formulas_and_code_in_order(project):
    configure(project, "language: he\nfonts: [a.ttf]")
    project.write("a.ttf", saved(font("Square", map(chr, range(0x5D0, 0x5EB)))))
    body = "אב -7.5 גד C++ אב `-x[0]` הו $a-b \\text{כ ל}$"
    body += "\n\n| אב | גד |\n|---|---|\n| זזז | ח |\n| ט | ח |"
    project.entry("a", body, term="ממוצע").build("entry", "a")
    places = {}

    def note(text, matrix, inner, *_):
        for letter in text.strip()[:1]:
            places.setdefault(letter, matrix[4] + inner[4])

    pypdf.PdfReader(project.site / "terms/a.pdf").pages[0].extract_text(visitor_text=note)
    assert places["ז"] > places["ח"]  # the first column is on the right
    assert places["ט"] > places["ז"]  # and so is the start of its cells
    assert places["𝑎"] < places["𝑏"]
    assert "𝑏ל" in project.pdf_text("terms/a.pdf")  # a phrase ends on its left
    assert places["@"] < 120
    assert "-7.5" in project.pdf_text("terms/a.pdf")
    assert "C++" in project.pdf_text("terms/a.pdf")
    assert "-x[0]" in project.pdf_text("terms/a.pdf")


def test_a_language_without_a_font_is_one_error_and_no_obstacle_to_the_site(project, installed):
    configure(project, "language: ja").entry("a", "日本", term="平均").entry("b", "語", term="図")
    (installed / "a.ttf").write_bytes(saved(font("Mincho", letters_of("ja", "日本語平均図漢"))))
    (installed / "b.ttf").write_bytes(saved(font("Gothic", "日")))

    def errors(*options):
        return [found for found in project.problems(*options) if ": error: " in found]

    (found,) = errors()
    assert found.startswith("dictionary.yaml:2:11: error: no font of the PDF has the script of")
    assert "fonts: [Mincho]" in found
    assert errors("--no-pdf") == []
    configure(project, "language: ja\npdf: false").build("site")
    assert errors() == []
    assert not [*project.site.rglob("*.pdf")]
    assert ".pdf" not in project.read("terms/a.html") + project.read("index.html")
    assert "there is no book with 'pdf: false'" in project.run("book").err
    configure(project, "language: ja\nfonts: mincho")
    assert errors() == []


def test_stray_letters_are_reported_once_for_each_file(project, installed):
    project.write("entries/images/a.svg", SVG).entry("b", "Arabic: كلمة")
    project.entry("a", 'See 漢字 and かな.\n\n![A picture.](images/a.svg){alt="A sign."}')
    project.write("entries/images/c.svg", SVG.replace("図", "का"))
    project.entry("c", '![A picture.](images/c.svg){alt="A word."}')
    assert [found.partition(" (")[0] for found in project.problems("--no-run")] == [
        "entries/a.md:4:5: error: no font of the PDF has '漢'",
        "entries/b.md:4:9: warning: the PDF has only a makeshift font for 'ك'",
        "entries/images/a.svg:2:14: error: no font of the PDF has '図'",
        "entries/images/c.svg:2:15: warning: in the PDFs, the vowel signs of this text will overlap"
        " their neighbours",
    ]
    assert project.problems("--no-run", "--no-pdf") == []


def test_a_family_is_missed_only_in_print_and_found_once_it_is_installed(project, installed):
    configure(project, "fonts: [Mincho]\npdf_engine: typst").entry("a", "漢")
    missing = "dictionary.yaml:2:9: %s: the font family 'Mincho' is not installed"
    assert [found.partition(" (")[0] for found in project.problems()] == [missing % "error"]
    assert project.problems("--no-pdf")[0].startswith(missing % "warning")
    (installed / "a.ttf").write_bytes(saved(font("Mincho", "漢")))
    assert project.problems() == []


def test_a_faulty_item_of_fonts_is_located(project):
    items = ["fonts/a.otf", "fonts\\bb.ttf", "/fonts/c.otf", "d.woff2"]
    configure(project, "fonts:\n" + "\n".join(f"- {item}" for item in items))
    project.write("fonts/a.otf", "version https://git-lfs").write("fonts/b.ttf", "")
    found = project.problems("--no-run")
    assert [re.match(r"dictionary.yaml:(\d):3: error", line)[1] for line in found] == [*"3456"]
    causes = ["git lfs pull", "did you mean 'fonts/b.ttf'", "not in the dictionary's", ".otf, .ttf"]
    assert all(cause in line for cause, line in zip(causes, found, strict=True))


@pytest.mark.needs("pdflatex")
@pytest.mark.parametrize("listed", ["english hyphen.tex", "german-x x.tex\n=ngerman"])
def test_latex_is_chosen_only_if_it_can_hyphenate(tmp_path, monkeypatch, listed):
    (tmp_path / "language.dat").write_text(f"% ngerman\n{listed}\n")
    monkeypatch.setattr(engines, "pattern_list", lambda: str(tmp_path / "language.dat"))
    project = configure(Project(tmp_path / "dictionary"), "language: de-AT").entry("a")
    project.build("entry", "a")
    pdf, has_patterns = pypdf.PdfReader(project.site / "terms/a.pdf"), "ngerman" in listed
    assert ("pdfTeX" in (pdf.metadata.producer or "")) == has_patterns
    assert pdf.root_object["/Lang"] == "de-AT"
    assert r"\language\csname l@ngerman\endcsname" in project.read("terms/a.tex")
    warned = "install TeX's patterns 'ngerman'" in "".join(project.problems("--engine", "latex"))
    assert warned != has_patterns


def test_what_a_tag_says_about_writing():
    assert tex_patterns("de-1901")[0] == "german"
    assert tex_patterns("en") == tex_patterns("uk") == ()
    assert writing_of("zh-Hant").region == "TW"
    assert [writing_of(tag).tall for tag in ("ar", "hi", "ko", "el", "vi", "qq")] == [
        *[True] * 3,
        *[False] * 3,
    ]


def test_a_sentence_without_spaces_is_no_long_word():
    sentence = "平均は外れ値の影響を受けやすいが、中央値はほとんど変わらない。"
    assert markup(sentence) == f'#"{sentence}"'
