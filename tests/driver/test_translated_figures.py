"""One run of a demo gives every language its figures and tables."""

import json
import re

import pytest

from support import Html, Project

DEMO = """
from matplotlib.figure import Figure

def plot(title):
    fig = Figure(figsize=(3, 2))
    ax = fig.subplots(subplot_kw={"xticks": [0.5], "yticks": [], "title": title})
    return fig, ax

fig, ax = plot(f"accuracy = {0.9312:.2f}")
ax.set_yticks([1], ["tree"])
ax.text(0.1, 0.5, "left")
ax.text(0.5, 0.5, "right")
demo.figure("fit", fig)
demo.figure("again", fig)
demo.table("scores", {"model": ["tree", "forest"], "good": ["yes", "0.5"], "recall": [0.25, 1]})
demo.value("version", "3.11")
demo.sweep("kinds", lambda kind: plot(kind)[0], kind=["tree", "forest"], labels={"kind": "model"})
demo.depends_on(".")
"""
BODY = r"""\val{scores[tree, good]} \val{version}

![F.](demo:fit)

![T.](demo:scores){#tbl-scores}

![S.](demo:kinds)"""
FILE = "pythondemos/labels.de.yaml"
LABELS = """\ufeffaccuracy = {}: Genauigkeit = {}\r
tree: Entscheidungsbaum\r
left: ganz weit auf der linken Seite
forest: Wald
model: Modell
yes: ja
recal: Trefferquote
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("labels"))
    project.write("dictionary.yaml", "title: T\ntranslations: {de: {title: T}}\n")
    project.entry("fit", BODY).entry("fit.de", BODY, term="Anpassung").demo("fit", DEMO)
    project.write(FILE, LABELS).build()
    return project


def runs(project):
    outcome = project.run("site", "--no-pdf", "--explain")
    return re.findall(r"demo fit: (.*)", outcome.out + outcome.err)


def test_each_language_has_its_own_figures(built):
    assert built.pdf_text("figures/fit/fit.pdf") == "0.5 tree left right accuracy = 0.93"
    german = built.pdf_text("de/figures/fit/fit.pdf")
    assert german.startswith("0,5 Entscheidungsbaum")
    assert german.endswith("Genauigkeit = 0,93")
    assert built.pdf_text("de/figures/fit/kinds.pdf") == "0,5 Entscheidungsbaum"
    assert "STIXGeneral" in (frames := built.read("de/figures/fit/kinds.js"))
    assert frames != built.read("figures/fit/kinds.js")


def test_the_layout_makes_room_and_is_then_put_back(built):
    def left_edge(path):
        return float(re.search(r'<g id="patch_2">\s*<path d="M ([\d.]+)', built.read(path))[1])

    assert left_edge("de/figures/fit/fit.svg") > left_edge("figures/fit/fit.svg") + 50
    assert left_edge("figures/fit/again.svg") == pytest.approx(left_edge("figures/fit/fit.svg"))


def test_tables_and_sliders_are_translated_and_addresses_are_not(built):
    page = Html(built.read("de/terms/fit.html"))
    assert "ja 3.11" in page.body
    assert page.texts("th")[:3] == ["Modell", "good", "recall"]
    assert page.texts("td") == ["Entscheidungsbaum", "ja", "0,25", "Wald", "0,5", "1,00"]
    assert "1,00 Modell Entscheidungsbaum" in page.body
    assert "Wald" not in built.read("terms/fit.html")
    assert json.loads(built.read("de/demos/fit.json")) == json.loads(built.read("demos/fit.json"))


def test_a_labels_file_is_no_data(built):
    assert "labels.de.yaml" not in built.read("demos/fit.html")


def test_check_lists_what_is_missing_unused_or_in_the_way(built):
    missing, collision, unused = (found for found in built.problems() if "labels.de" in found)
    assert missing.startswith("pythondemos/fit.py:13:19: warning:")
    assert missing.endswith("\nright:\ngood:\nrecall:)")
    assert collision.startswith(f"{FILE}:3:1: warning:")
    assert "Seite' runs into 'right'" in collision
    assert unused.startswith(f"{FILE}:7:1: warning:")
    assert "did you mean 'recall'?" in unused


def test_only_a_label_in_its_figures_runs_a_demo_again(built):
    assert runs(built.edit(FILE, "yes: ja", "\nyes: jawohl\nother: anders")) == []
    assert "jawohl" in built.read("de/terms/fit.html")
    built.edit(FILE, "Wald", "森").edit(FILE, "Genauigkeit", r"$\nope$")
    assert runs(built) == ["a label in its figures changed"]
    formula, glyph = (found for found in built.problems() if ": error:" in found)
    assert formula.startswith(f"{FILE}:1:1:")
    assert formula.endswith(r"cannot be drawn: Unknown symbol: \nope ()")
    assert glyph.startswith(f"{FILE}:4:1:")
    assert "'森'" in glyph
    assert "fonts: [" in glyph
