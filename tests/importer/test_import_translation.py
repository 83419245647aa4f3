"""`import --language`, which adds a translation to a dictionary."""

import pytest
from import_support import names, parts, run, write

from headword.importer.additions import with_translation
from headword.model.diagnostics import Problem
from headword.readers.confirmation import recorded, wording
from support import headword

LINE = r"\begin{tikzpicture}\draw[edge] (0,0) -- (1,1);\end{tikzpicture}"
ENGLISH = {
    "main.tex": r"""\title{Baking}\bibliography{refs}
    \newcommand{\w}{w}\newcommand{\mass}{\mathrm{mass}}\tikzset{edge/.style={red}}
    \newglossaryentry{oven}{name=oven,text=stove,description={$\w \mass \vec{x}$ \cite{doe}.}}
    \newglossaryentry{Oven}{name=kiln,description={\includegraphics{pics/Kiln}}}
    \newglossaryentry{Sour Dough}{name=sour dough,description={LINE}}
    \newglossaryentry{salt}{name=salt,description={White.}}""".replace("LINE", LINE),
    "refs.bib": "@book{doe, author = {Doe, Jane}, title = {Bread}, year = 2020}",
    "pics/Kiln.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
}
GERMAN = {
    "de/haupt.tex": r"""\title{Backen}\bibliography{lit}\usetikzlibrary{calc}
    \newcommand{\w}{w}\newcommand{\mass}{\mathrm{Masse}}\newcommand{\neu}{n}
    \renewcommand{\vec}[1]{\mathbf{#1}}\tikzset{edge/.style={blue}}\definecolor{idle}{gray}{0}
    \newglossaryentry{Oven}{name=Brennofen,description={\includegraphics{../pics/Kiln}}}
    \newglossaryentry{oven}{name=Ofen,description={$\w \mass \vec{x} \neu$ \cite{doe,roe}:
      \gls{Sour Dough}, \glspl{Oven}, \gls{salt}, \gls{brezel}.}}
    \newglossaryentry{Sour Dough}{name=Sauerteig,description={LINE}}
    \newglossaryentry{brezel}{name=Brezel,description={Gelaugt.}}""".replace("LINE", LINE),
    "de/lit.bib": """@string{v = {Verlag}}
@book{doe, author = {Doe, Jane}, title = {Bread}, year = 2020}
@incollection{roe, author = {Roe, Al}, title = {Brot}, crossref = {all}}
@book{all, title = {Alles}, publisher = v, year = 2021}
@book{uncited, title = {U}}""",
}


def snapshot(root):
    files = (file for file in root.rglob("*") if file.is_file())
    return {file.relative_to(root).as_posix(): file.read_text("utf-8") for file in files}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated")
    write(folder, ENGLISH | GERMAN)
    assert headword("import", folder / "main.tex", "--into", folder / "d").status == 0
    return folder


@pytest.fixture(scope="module")
def added(folder):
    """The files before and after, and what the command said."""
    before = snapshot(folder / "d")
    said = headword("import", folder / "de/haupt.tex", "--into", folder / "d", "--language", "de")
    return before, snapshot(folder / "d"), said


def test_entries_pair_by_key_and_those_without_a_partner_are_reported(added):
    before, after, said = added
    new = ["images/sour-dough-de.tikz", "oven-2.de.md", "oven.de.md", "sour-dough.de.md"]
    assert sorted(after.keys() - before.keys()) == [f"entries/{name}" for name in new]
    assert "term: Brennofen" in after["entries/oven-2.de.md"]
    assert (said.status, said.err.count("warning")) == (0, 1)
    assert "haupt.tex:8:5: warning: 'brezel' has no partner" in said.err
    assert "Not in the translation: salt." in said.out


def test_what_was_there_is_only_added_to(added):
    before, after, _ = added
    assert all(after[path].startswith(text) for path, text in before.items())
    grown = {p: after[p][len(text) :].strip() for p, text in before.items() if after[p] != text}
    records = grown.pop("entries/references.bib")
    assert grown == {
        "dictionary.yaml": "translations:\n  de: {title: Backen}",
        "entries/images/preamble.tex": r"\usetikzlibrary{calc}",
        "entries/macros.tex": r"\newcommand{\neu}{n}",
    }
    assert [line for line in records.split("\n") if "@" in line] == [
        "@incollection{roe,",
        "@book{all,",
    ]
    assert "publisher = {Verlag}" in records


def test_macros_and_styles_that_differ_stay_with_the_translation(added):
    _, after, _ = added
    assert " ".join(after["entries/oven.de.md"].split("---\n")[2].split()) == (
        r"$\w \mathrm{Masse}\mathbf{x} \neu$ [@doe; @roe]: [[sour-dough]], "
        "[[oven-2|Brennofens]], [[salt]], Brezel."
    )
    picture = after["entries/images/sour-dough-de.tikz"]
    assert picture.startswith("\\tikzset{edge/.style={blue}}\n\\begin")
    assert "(images/kiln.svg)" in after["entries/oven-2.de.md"]


def test_a_translation_is_confirmed_and_inherits_no_synonyms(added):
    _, after, _ = added
    assert "synonyms: [stove]" in after["entries/oven.md"]
    assert "\nsynonyms:\n" in after["entries/oven.de.md"]
    assert recorded(after["entries/oven.de.md"], "")[0] == wording(after["entries/oven.md"])


def test_a_second_import_overwrites_nothing(folder, added):
    (folder / "d/entries/sour-dough.de.md").write_text("---\nterm: Mein Teig\n---\n")
    before = snapshot(folder / "d")
    said = headword("import", folder / "de/haupt.tex", "--into", folder / "d", "--language", "DE")
    assert "kept as they are: oven, oven-2, sour-dough." in said.out
    assert snapshot(folder / "d") == before


@pytest.mark.parametrize(
    ("into", "tag", "message"),
    [
        ("d", "en", "'en' is the dictionary's main language"),
        ("d", "../x", "is not a language tag"),
        ("nosuch", "de", "is no dictionary"),
    ],
)
def test_a_wrong_language_or_folder(folder, into, tag, message):
    said = headword("import", folder / "main.tex", "--into", folder / into, "--language", tag)
    assert said.status == 2
    assert message in said.err


def test_a_spreadsheet_pairs_by_its_key_column(project, tmp_path_factory):
    project.entry("mean", former_keys="[average]").entry("mode")
    folder = tmp_path_factory.mktemp("csv")
    rows = "key;term;definition\nAverage;平均;[[mode]]\nmean;中;x\nrange;範囲;x"
    imported = run(folder, {"ja.csv": rows}, project.root, "ja")
    assert names(imported) == ["mean.ja"]
    assert parts(imported, "mean.ja")[1] == "[[mode]]"
    assert [found.span.line for found in imported.diagnostics] == [3, 4]
    assert imported.extended["dictionary.yaml"].endswith(b"  ja: {pdf: false}\n")
    with pytest.raises(Problem, match="no column tells which entry a row translates"):
        run(folder, {"ja.csv": "term,definition\na,b"}, project.root)


@pytest.mark.parametrize(
    ("tag", "text", "settings"),
    [("ar", "نص", "{pdf: false}"), ("ja", "Git", "{pdf: false}"), ("uk", "ґ نص", "{}")],
)
def test_only_what_our_fonts_can_set_gets_pdfs(project, tmp_path_factory, tag, text, settings):
    files = {"t.csv": f"key,term,definition\na,a,{text}"}
    imported = run(tmp_path_factory.mktemp("csv"), files, project.entry("a").root, tag)
    assert imported.extended["dictionary.yaml"].decode().endswith(f"  {tag}: {settings}\n")


@pytest.mark.parametrize(
    "text",
    [
        "title:   T  # mine«\ntranslations:\n  de: {title: 'A: b'}»",
        "\ufefftitle: T\r\nedition: >\r\n  Ä«\r\ntranslations:\r\n  de: {title: 'A: b'}»\r\n#",
        "translations:\n    fr:\n      title: F # x«\n    de: {title: 'A: b'}»\n# Next\ntitle: T\n",
        "translations:\n  fr:«\n  de: {title: 'A: b'}»\ntitle: T\n",
        "translations: # later«\n  de: {title: 'A: b'}»\ntitle: T\n",
        "title: T\ntranslations: {fr: {}«, de: {title: 'A: b'}», }\n",
        "title: T\ntranslations: {«de: {title: 'A: b'}»}\n",
        "title: T\ntranslations: [fr«, de: {title: 'A: b'}»]\n",
        "title: T\ntranslations:\n- fr«\n- de: {title: 'A: b'}»\n",
        "title: T\ntranslations:\n  - fr«\n  - de: {title: 'A: b'}»\n",
        "title: T\ntranslations: «[»fr«, de: {title: 'A: b'}]»\n",
        "{title: T«, translations: {de: {title: 'A: b'}}»}",
    ],
)
def test_the_settings_keep_their_formatting(text):
    """What is added stands between « and »."""
    pieces = text.replace("»", "«").split("«")
    before, after = "".join(pieces[::2]).encode(), "".join(pieces).encode()
    assert with_translation(before, "de", {"title": "A: b"}) == after


def test_files_beside_the_main_files_folder_are_read_only_within_a_named_one(tmp_path):
    main = r"\input{../macros}\input{../../far}\newglossaryentry{a}{name=a,description={\word}}"
    (tmp_path / "all/de").mkdir(parents=True)
    (tmp_path / "all/de/main.tex").write_text(main)
    (tmp_path / "all/macros.tex").write_text(r"\newcommand\word{near}")
    (tmp_path / "far.tex").write_text(r"\renewcommand\word{far}")
    command = ("-C", tmp_path, "import", "all/de/main.tex", "--into")
    assert "'../macros' is outside" in headword(*command, "a").err
    said = headword(*command, "b", "--within", "all").err
    assert ("'../macros' is" in said, "'../../far' is outside" in said) == (False, True)
    assert (tmp_path / "b/entries/a.md").read_text().endswith("near\n")
    assert "a folder that holds" in headword(*command, "c", "--within", "a").err
