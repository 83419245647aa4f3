"""A comment reaches no output, and the text around it reads as if it were never typed."""

import io
import re
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from headword.model import tree
from headword.model.diagnostics import Span
from headword.model.walk import plain, walk
from headword.readers.entry import read_entry, read_prose
from support import ENGINES, entry

# In the texts below, ¤ stands for a comment.
COMMENTS = [
    "<!--hush-->",
    "<!-- hush | ` $ [[ \\val{hush} @hush -- ' \" -->",
    "<!-- hush\n\n# hush\n---\n```\n- hush: $$\n\n> | hush |\n    [hush](nowhere)\n-->",
]
TABLE = "| a | b |\n|---|---|\n"
CALCULATOR = "```calculator\ninputs:\n  x: 1{}\noutputs:\n  y: x\n```"


def shape(parsed):
    """Without places, and without the white space of formulas, which means nothing."""
    assert parsed.diagnostics == ()
    text = re.sub(r"Span\(.*?\)", "", repr((parsed.front, parsed.body, parsed.notes)))
    return re.sub(r"source='.*?'", lambda found: re.sub(r" |\\n", "", found[0]), text)


def prose(text):
    return read_prose(text, Span("preface.md"))


@pytest.mark.parametrize("comment", COMMENTS, ids=["word", "markup", "blocks"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a ¤ b¤c ¤d¤ e ¤ ¤¤ f", "a bc d e f"),
        ("¤ One ¤. Two ¤, (¤ three ¤) ¤.5 ¤![c](x.png)", "One. Two, (three) .5 ![c](x.png)"),
        ("a ¤ \nb  ¤\nc\\ ¤\nd ¤  \ne", "a\nb\nc\\ \nd  \ne"),
        ("a\n¤\n  ¤ ¤\n      ¤\nb", "a\nb"),
        ("¤\n\na\n\n¤\n\nb\n¤", "a\n\nb"),
        ("*¤ a ¤* **b ¤** [¤ c ¤](./d) [[e¤]] [@f ¤]", "*a* **b** [c](./d) [[e]] [@f]"),
        ("## A ¤ {#sec-a} ¤\n¤ ## B\n## ¤\nc", "## A {#sec-a}\n## B\nc"),
        ("- a ¤\n¤\n- ¤ b\n- ¤\n- c\n  ¤\n  - d", "- a\n- b\n- c\n  - d"),
        ("a\n- ¤\n  b\n- ¤\n  c ¤", "a\n- b\n- c"),
        ("1. a\n\n    ¤\n\n    b ¤", "1. a\n\n    b"),
        ("> a\n> ¤\n> b ¤\n\n> ¤", "> a\n> b"),
        (
            TABLE + "| ¤ c | d ¤ | ¤\n¤\n| ¤ | f |\n\n¤\n: G ¤.",
            TABLE + "| c | d |\n| | f |\n\n: G.",
        ),
        (TABLE + "| ` | e |\n| ¤ | ` |", TABLE + "| ` | e |\n| | ` |"),
        ('![A ¤ b](x.png)¤{alt="c ¤ d" ¤}', '![A b](x.png){alt="c d"}'),
        ("a[^n]\n\n[^n]: ¤ b\n\n    ¤\n    c ¤", "a[^n]\n\n[^n]: b\n\n    c"),
        ("$¤ 1 ¤ + x ¤$ $$\n¤\ny \\\\¤\n$$ ¤ {#eq-y}", "$1 + x$ $$\ny \\\\\n$$ {#eq-y}"),
        (CALCULATOR.format(" ¤\n¤") + "\n¤", CALCULATOR.format("")),
        ("```py ¤\nx\n```\n¤", "```py\nx\n```"),
        ("> ```\n> x\n¤", "> ```\n> x"),
        ("`a` ¤ `b\nc` ¤ \\` ¤ `\n¤\n\n`", "`a` `b\nc` \\` `\n\n`"),
        ("`<!--` and `-->` ¤", "`<!--` and `-->`"),
        ("`<!--` a ¤ b \\\\¤", "`<!--` a b \\\\"),
    ],
)
def test_the_text_reads_as_without_its_comments(typed, meant, comment):
    assert shape(prose(typed.replace("¤", comment))) == shape(prose(meant))


@pytest.mark.parametrize("comment", COMMENTS, ids=["word", "markup", "blocks"])
def test_front_matter_reads_as_without_its_comments(comment):
    typed = (
        "¤\n\n¤--- ¤\nterm: ¤ a ¤ b\n¤\n# <!--\nsummary: >\n  c ¤\n  ¤\n  `<!--` d\n"
        "synonyms:\n  - 'e ¤'\n  - ¤\ncategory: \\<!-- ¤\n---\n¤\n    <!-- f -->"
    )
    meant = (
        "---\nterm: a b\nsummary: c `<!--` d\nsynonyms: [e]\ncategory: \\<!--\n---\n    <!-- f -->"
    )
    parsed = read_entry("a", typed.replace("¤", comment).encode())
    assert shape(parsed) == shape(read_entry("a", meant.encode()))
    assert parsed.front.category == "<!--"


@pytest.mark.parametrize(
    "text",
    [
        "`¤`",
        "a ``b\nc ` ¤`` d",
        "\\¤",
        "```html\n¤\n```",
        "~~~~\n~~~\n¤",
        "a\n\n    ¤",
        "# a\n\t¤",
        "- a\n\n  ```\n\n  ¤\n  ```",
        "> 1. ```\n>    ¤",
        "- a\n\n      ¤",
    ],
)
def test_in_code_or_after_a_backslash_it_is_text(text):
    parsed = prose(text.replace("¤", "<!-- shown -->"))
    assert parsed.diagnostics == ()
    assert any("<!-- shown -->" in getattr(node, "text", "") for node in walk(parsed.body))


def test_alt_text_can_show_the_opener():
    (figure,) = prose('![](x.png){alt="a \\<!-- b"}').body
    assert plain(figure.images[0].alt) == "a <!-- b"


MARKS = st.lists(st.sampled_from(["> ", "- ", "1. ", "2. ", "  ", "    ", "\t"]), max_size=2)
ENDS = st.sampled_from(["", "```", "~~~", "---", "# a ¤", "a", "a ¤", "a ¤"])


@settings(max_examples=400)
@given(st.lists(st.builds(lambda marks, end: "".join(marks) + end, MARKS, ENDS), max_size=7))
def test_code_blocks_are_those_that_commonmark_sees(lines):
    text = "\n".join(lines).replace("¤", "<!-- c -->") + "\n"
    tokens = MarkdownIt("commonmark", {"html": False}).parse(text)
    in_code = sum(t.content.count("<!--") for t in tokens if t.type in ("fence", "code_block"))
    parsed = prose(text)
    assert parsed.diagnostics == ()
    blocks = [node.text for node in walk(parsed.body) if isinstance(node, tree.CodeBlock)]
    assert "".join(blocks).count("<!--") == in_code


@pytest.mark.parametrize("comment", COMMENTS, ids=["word", "markup", "blocks"])
@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (entry("a", "¤\nb ¤ c ¤ [[nowhere]]"), "[[nowhere]]"),
        (entry("a", "> - b ¤\n>   ¤ c [[nowhere]]"), "[[nowhere]]"),
        (entry("a", TABLE + "¤\n| ¤ c | ¤ [[nowhere]] |"), "[[nowhere]]"),
        (entry("a", "b $x ¤ + \\nothing ¤$"), "\\nothing"),
        (entry("a", "$$\n¤\nx¤\\val{nothing}\n$$"), "\\val{nothing}"),
        (entry("a", CALCULATOR.format(" ¤\n  z: ¤ many")), "many"),
        ("¤\n" + entry("a ¤", summary="b $x ¤ \\nothing$"), "\\nothing"),
        ("¤\n" + entry("a ¤", updated="¤ soon"), "soon"),
    ],
)
def test_later_mistakes_keep_their_places(project, text, fault, comment):
    text = text.replace("¤", comment)
    place = Span("entries/a.md").after(text[: text.index(fault)])
    (found,) = project.write("entries/a.md", text).problems()
    assert found.startswith("{}:{}:{}: error".format(*place))


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        (entry("a", "b\nc <!-- hush\n\nhush"), (5, 3), "not closed"),
        (entry("a <!-- hush"), (2, 9), "not closed"),
        ("<!-- hush\n" + entry("a"), (1, 1), "not closed"),
        (entry("a", "<!-- a\n<!-- b --> hush -->"), (5, 17), "ended at the '-->' on line 5"),
        (entry("a", "$\\text{`a}$ <!-- b --> $\\text{`c}$"), (4, 13), "a comment or code"),
        (entry("a", "`a' <!-- see `b` -->"), (4, 5), "a comment or code"),
        (entry("a", "$$\\text{`a} <!-- b --> \\text{`c}$$"), (4, 13), "a comment or code"),
    ],
)
def test_what_might_publish_a_comment_is_an_error(text, place, message):
    parsed = read_entry("a", text.encode())
    (found,) = parsed.diagnostics
    assert (found.span[1:], found.severity) == (place, "error")
    assert message in found.message
    assert "hush" not in repr(parsed)


def test_the_text_of_an_entry_stays_in_step_with_its_file():
    parsed = read_entry("a", entry("a", "b <!-- 12\n34 --> 56").encode())
    assert parsed.text == entry("a", "b        \n       56")


def published_texts(project):
    for path, data in project.snapshot().items():
        yield path, project.pdf_text(path) if path.endswith(".pdf") else ""
        yield path, data.decode("latin-1")
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                yield from ((path, archive.read(n).decode("latin-1")) for n in archive.namelist())


@pytest.mark.parametrize("engine", ENGINES)
def test_no_file_of_the_site_holds_a_comment(project, engine):
    body = (
        "¤\nFirst ¤ visible ¤ sentence.[^n] $x ¤ \\text{y ¤ z}$\n\n## Head ¤\n\n- a ¤\n\n> b ¤\n\n"
        f'{TABLE}| c ¤ | d |\n¤\n\n: Table ¤\n\n![Figure ¤](images/a.png){{alt="Teal ¤"}}\n\n'
        f"$$\n¤\nx\n$$\n\n{CALCULATOR.format(' ¤')}\n\n[^n]: Note ¤"
    )
    sources = {
        "entries/a.md": "¤\n" + entry("a ¤\n¤", body, category="C ¤", synonyms="[s ¤]"),
        "entries/b.md": entry("b", "[[a|text ¤]]", summary="Summary ¤."),
        "preface.md": "Preface ¤.\n\n¤\n",
    }
    for path, text in sources.items():
        project.write(path, text.replace("¤", COMMENTS[2].replace("hush", "hushword")))
    image = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(image, "PNG")
    project.write("entries/images/a.png", image.getvalue())
    assert project.build("site", "--engine", engine).err == ""
    texts = list(published_texts(project))
    assert [path for path, text in texts if "hushword" in text] == []
    shown = {path.rpartition(".")[2] for path, text in texts if "First visible sentence." in text}
    assert shown >= {"html", "json", "md", "pdf", "zip"}


def test_the_prose_of_a_demo_page_holds_no_comment(project):
    project.demo("a", "# %% fit\n# Shown <!-- hush $\\no$\n#\n# hush --> here.\ndemo.value('n', 1)")
    assert project.entry("a", "\\val{n}").build().err == ""
    page = project.read("demos/a.html")
    assert "Shown here." in page and "hush" not in page
