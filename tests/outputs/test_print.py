"""Entries and the book as their readers get them, from both engines."""

import filecmp
import io
import re
import shutil
import subprocess
import unicodedata
import zipfile

import pypdf
import pytest
from PIL import Image

from support import BIBLIOGRAPHY, ENGINES, Project

SITE = "https://example.org/lab"
TYPED = "R&D, 5% of n_max, a < b, #1, ~, ^, {x} -- --- << >> ,, ?‘ '' \"q\" // @ = + a|b"
SYMBOLS = "Step η ≤ 1, slope −2, 5 °C"
SUM = " + ".join(f"x_{{{n}}}" for n in range(1, 31))
COLUMNS = range(1, 21)
EVERYTHING = rf"""
\block{{sum}} The total is \val{{total}}, says [@doe20, Sect. 2], of a [[loss]].[^plain]
{TYPED}
wrapped. {SYMBOLS}, and $λ>0$. Commands such as `\input{{secret}}` and #read("x") are text.
See @fig-pair, @eq-one, @loss/eq-loss, <https://example.org/{"long/" * 30}?a=1&b=%20~_#end>,
`{"very_long_name." * 9}` and {"z" * 120}.\
After a break, *slanted **and bold***.

$$ e = 1 $$ {{#eq-one}}

$$ {SUM} = \text{{lastterm}} $$ {{#eq-wide}}

\begin{{align}} u &= {SUM} \label{{eq-u}} \\ v &= \text{{lastrow}} \nonumber \end{{align}}

\begin{{gather*}} {SUM} \\ \begin{{aligned}} a &= b \end{{aligned}} \end{{gather*}}

## A heading with $x^2$, a [[loss]] and a note[^heading]

3. Third $$a = b$$ goes on.
4. ```
   code first in an item
   ```
5. > Quoted first.
   >
   > - and a list in it

{"".join(f"{'  ' * depth}- depth{depth}{chr(10)}" for depth in range(12))}

### Code

```python
def f(x):
    return {{"a": x ** 2, 'b': "\n"}}  # 100% η ≤ $1 ^^M \end{{code}}

{"word " * 40}endofline
```

---

| Name | Value | Remark |
|:--|--:|:-:|
| [first] | 1 | $\frac{{a}}{{b}}$[^cell] |
| *second* | 22 | $$c = d$$ |

Table: Small, with a note.[^caption] {{#tbl-small}}

|{"".join(f" head{n} |" for n in COLUMNS)}
|{"--|" * len(COLUMNS)}
|{"".join(f" cell{n} |" for n in COLUMNS)}

| Repeated | Words |
|--|--|
{"".join(f"| row{n} | {'some words ' * (n % 5 * 4)} |{chr(10)}" for n in range(50))}

::: {{#fig-pair}}
![Left panel.](images/wide.png){{#fig-left alt="Left"}}

![Right panel, which has a caption of some length.](images/square.png){{alt="Right"}}

Two panels.[^figure]
:::

![A tall picture.](images/tall.png){{#fig-tall alt="Tall"}}

- ![In a list.](images/square.png){{alt="Square" width=30%}}

![A plot of $y$ over $x$.](demo:line){{alt="A line"}}

```calculator
title: Share of hits
inputs: {{hits: 3, tries: 4}}
outputs:
  share: hits / tries
```

[^plain]: First note.

    | In | a note |
    |--|--|
    | 1 | 2 |

[^heading]: Heading note $$n = 2$$ ends.
[^cell]: Cell note.
[^caption]: Caption note.
[^figure]: Figure note.
"""
DEMO = """
# %% sum
from matplotlib.figure import Figure
demo.value("total", 57)
figure = Figure(figsize=(3, 1.5))
figure.subplots().plot([0, 1])
demo.figure("line", figure)
"""


def dictionary(root):
    project = Project(root)
    project.write(
        "dictionary.yaml",
        f"title: Sums & Losses\nauthors: ['Doe, Jane']\nedition: first edition\nbase_url: {SITE}\n",
    )
    project.write("preface.md", "Read about the [[loss]] first.\n")
    project.write("entries/references.bib", BIBLIOGRAPHY)
    project.write("entries/macros.tex", "\\newcommand{\\risk}{R} % expected cost\n")
    for name, size in {"wide": (400, 200), "square": (200, 200), "tall": (300, 3000)}.items():
        data = io.BytesIO()
        Image.new("RGB", size, "lightblue").save(data, "PNG")
        project.write(f"entries/images/{name}.png", data.getvalue())
    project.demo("k-means", DEMO)
    project.entry(
        "k-means",
        EVERYTHING,
        term="'$k$-means η'",
        abbreviation="KM",
        synonyms="[centroid method]",
        summary="Groups points.",
        updated="2026-03-01",
        see_also="[loss]",
    )
    return project.entry("loss", "A cost [@roe18] in [[k-means]]: $$\\risk = 1$$ {#eq-loss}")


@pytest.fixture(scope="module", params=ENGINES)
def built(request, tmp_path_factory):
    project = dictionary(tmp_path_factory.mktemp("print") / "My Notes" / "café~2")
    project.engine = request.param
    project.build("site", "--engine", request.param)
    return project


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").split())


def missing(project, path, *phrases):
    text = squeezed(project.pdf_text(path))
    return [phrase for phrase in phrases if squeezed(phrase) not in text]


def links(path):
    """The addresses that a PDF links to, and the pages that its inner links lead to."""
    reader = pypdf.PdfReader(path)
    named, addresses, pages = reader.named_destinations, set(), set()
    for page in reader.pages:
        for link in (item.get_object() for item in page.get("/Annots", ())):
            action = link.get("/A", {})
            if action.get("/S") == "/URI":
                addresses.add(action["/URI"])
            else:
                target = action["/D"] if action else link["/Dest"]
                target = named[target].page if isinstance(target, str) else target[0]
                pages.add(reader.get_page_number(target.get_object()))
    return addresses, pages


def titles(outline):
    return [titles(item) if isinstance(item, list) else item.title for item in outline]


def test_text_is_printed_as_typed(built):
    assert not missing(
        built, "terms/k-means.pdf", f"{TYPED} wrapped.", SYMBOLS, r"\input{secret}", '#read("x")'
    )


def test_every_kind_of_content_is_printed(built):
    assert not missing(
        built,
        "terms/k-means.pdf",
        *("(KM)", "Also: centroid method", "2026-03-01", "Groups points.", "B-sum", "total is 57,"),
        *("(Doe, 2020, Sect. 2)", "3. Third", "code first in an item", "Quoted first.", "depth11"),
        *("""{"a": x ** 2, 'b': "\\n"} # 100% η ≤ $1 ^^M \\end{code}""", "endofline", "[first]"),
        *("Table 1 Small", "cell20", "row49", "(a) Left panel.", "Fig. 1 Two panels.", "Fig. 3 In"),
        *("drawn by pythondemos/k-means.py", "Share of hits", "hits = 3", "= 0.75", "lastterm"),
        *("1. First note.", "2. Heading note", "3. Caption note.", "4. Cell note.", "5. Figure"),
        *("Counting", "Cite this entry", "@misc{"),
    )
    assert built.pdf_text("terms/k-means.pdf").count("Repeated") > 1


@pytest.mark.needs("pdftotext")
@pytest.mark.parametrize("path", ["terms/k-means.pdf", "dictionary.pdf"])
def test_nothing_runs_into_the_right_margin(built, path):
    boxes = subprocess.check_output(["pdftotext", "-bbox", built.site / path, "-"], text=True)
    words = re.findall(r'xMax="([\d.]+)".*>(.*)</word>', boxes)
    assert len(words) > 1000
    assert [word for right, word in words if float(right) > 503] == []


def test_an_entry_links_to_the_website(built):
    addresses, pages = links(built.site / "terms/k-means.pdf")
    assert addresses >= {
        f"{SITE}/terms/loss.html",
        f"{SITE}/terms/loss.html#eq-loss",
        f"{SITE}/demos/k-means.html#B-sum",
        "https://doi.org/10.1234/counting",
        f"https://example.org/{'long/' * 30}?a=1&b=%20~_#end",
    }
    reader = pypdf.PdfReader(built.site / "terms/k-means.pdf")
    texts = [page.extract_text() for page in reader.pages]
    for phrase in ("Two panels", "Counting", "First note"):
        assert (
            next(n for n, text in enumerate(texts) if squeezed(phrase) in squeezed(text)) in pages
        )


def test_an_entry_has_metadata_but_no_date_or_path(built):
    reader = pypdf.PdfReader(built.site / "terms/k-means.pdf")
    about = reader.metadata
    assert (about.title, about.author, about.subject) == ("k-means η", "Jane Doe", "Groups points.")
    assert titles(reader.outline) == ["k-means η", "References", "Cite this entry"]
    assert not {"/CreationDate", "/ModDate"} & set(about)
    assert not re.search(rb"headword-\w{8}|My Notes", (built.site / "dictionary.pdf").read_bytes())


def test_the_book_has_its_parts_and_links_within_itself(built):
    reader = pypdf.PdfReader(built.site / "dictionary.pdf")
    assert titles(reader.outline) == [
        *("Preface", "Contents", "Notation", "K", ["k-means η"], "L", ["loss"]),
        *("Bibliography", "Index"),
    ]
    texts = [squeezed(page.extract_text()).replace(".", "") for page in reader.pages]
    page = next(n for n, text in enumerate(texts) if "Acost" in text)
    number = reader.page_labels[page]
    assert f"loss{number}" in texts[2]
    assert "expectedcost" in texts[3]
    assert texts[5].startswith("k-meansη") or "k-meansη" in texts[5][-12:]
    assert all(line in texts[-1] for line in ("centroidmethod,seek-meansη1", "KM,see", number))
    addresses, pages = links(built.site / "dictionary.pdf")
    assert {page, len(texts) - 2} <= pages
    assert not [address for address in addresses if "/terms/" in address]


def test_pdfs_are_the_same_in_another_folder_and_setting(built, tmp_path):
    other = built.copy(tmp_path)
    setting = {"TZ": "Asia/Tokyo", "LC_ALL": "C", "SOURCE_DATE_EPOCH": "86400", "TEXINPUTS": "x"}
    process = other.start("entry", "k-means", "--engine", built.engine, env=setting)
    assert process.communicate() and process.returncode == 0
    for path in ("terms/k-means.pdf", "terms/k-means.zip"):
        assert filecmp.cmp(other.site / path, built.site / path, shallow=False), path


@pytest.mark.parametrize("engine", ENGINES)
def test_links_are_relative_without_a_base_url(tmp_path, engine):
    project = Project(tmp_path).entry("a", "See [[b]].").entry("b")
    project.build("entry", "a", "--engine", engine)
    assert "../terms/b.html" in links(project.site / "terms/a.pdf")[0]


@pytest.mark.needs("pdflatex", "dpkg")
def test_published_sources_compile_with_the_base_packages(built, tmp_path):
    if built.engine == "typst":
        places = [("terms", "k-means"), (".", "dictionary")]
        shutil.copytree(built.site, tmp_path, dirs_exist_ok=True)
    else:
        places = [(".", "k-means")]
        zipfile.ZipFile(built.site / "terms/k-means.zip").extractall(tmp_path)
    read = set()
    for folder, name in places:
        command = ["pdflatex", "-recorder", "-interaction=batchmode", name]
        subprocess.run(command, cwd=tmp_path / folder, check=True, capture_output=True)
        record = (tmp_path / folder / f"{name}.fls").read_text()
        read |= set(re.findall(r"^INPUT (/usr/share/.*)", record, re.M))
    allowed = ["texlive-base", "texlive-latex-base", "lmodern"]
    owned = subprocess.check_output(["dpkg", "-L", *allowed], text=True).splitlines()
    assert len(read) > 50
    # TeX opens these for any document, wherever they are installed.
    settings = ("texmf.cnf", "texfonts.map")
    assert {path for path in read - set(owned) if not path.endswith(settings)} == set()


def test_greek_and_cyrillic_words_print_by_default(tmp_path):
    project = Project(tmp_path).entry("a", "Λόγος, *точность* and `код`.", term="точность")
    project.build("entry", "a")
    assert not missing(project, "terms/a.pdf", "Λόγος, точность and код.")
