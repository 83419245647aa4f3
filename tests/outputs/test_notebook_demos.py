"""A notebook as a demo, and figures that a demo only shows."""

import os
import subprocess
import sys
import zipfile

import pytest
from notebook_support import ipynb

from support import Html, Project, broken_links, published_texts

CELLS = (
    "md:# Sums\nAdds up a file.",
    "%matplotlib inline\nimport matplotlib.pyplot as plt\nfrom headword import demo",
    "md:## Load",
    "total = sum(map(int, open('data/x.txt'))) + len(open('data/who.txt').read())\n"
    "demo.value('total', total)\ndemo.depends_on('a.ipynb')\n[total]",
    "md:## Draw",
    "plt.plot([1, 2])",
    "plt.plot([2, 1])\ndemo.value('lines', len(plt.gca().lines))\ndemo.figure('v1.2', plt.gca())",
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("notebook"))
    project.write("dictionary.yaml", "title: T\nprivate_data: [data/who.txt]")
    project.write("pythondemos/data/x.txt", "1\n2\n").write("pythondemos/data/who.txt", "Jane Roe")
    project.write("pythondemos/a.ipynb", ipynb(*CELLS, stored="an old output"))
    project.write("pythondemos/scratch.ipynb", ipynb("!nothing uses this"))
    project.entry("a", "\\val{total}, \\val{lines}\n\n\\output{load}\n\n![C.](demo:v1.2){alt=A}")
    project.demo(
        "b",
        "import matplotlib.pyplot as plt\n# %% one\nplt.plot([1, 2])\nplt.show()\n"
        "# %% two\nfig, ax = plt.subplots()\nplt.show()\ndemo.figure('kept', fig)\n"
        "def draw(x):\n    fig = plt.figure()\n    plt.plot([x])\n    plt.show()\n    return fig\n"
        "demo.sweep('swept', draw, x=[1, 2])\n"
        "# %% three\nplt.figure().add_subplot()",
    )
    project.build()
    return project


def test_its_results_reach_the_entry(built):
    page = built.page("a")
    assert page.links("value") == [
        ("11", "../demos/a.html#B-load"),
        ("1", "../demos/a.html#B-draw-2"),
    ]
    assert page.texts("pre", "code")[0] == "[11]"
    assert "Drawn by pythondemos/a.ipynb" in page.body
    assert "a.ipynb, cell 4" in built.read("demos/a.js")
    assert broken_links(built.site) == []


def test_stored_outputs_private_data_and_unused_notebooks_stay_behind(built):
    for path, text in published_texts(built).items():
        assert not any(s in text for s in ("an old output", "Jane Roe", "nothing uses")), path


@pytest.mark.parametrize(("name", "handed_over"), [("a", "v1.2"), ("b", "kept")])
def test_a_figure_that_is_only_shown_is_on_the_demos_page(built, name, handed_over):
    images = Html(built.read(f"demos/{name}.html")).find("img", "line-art")
    assert [src for image in images if "swept" not in (src := image.attributes["src"])] == [
        f"../figures/{name}/shown~1.svg",
        f"../figures/{name}/{handed_over}.svg",
    ]


def test_the_zip_file_runs_cell_by_cell(built, tmp_path):
    with zipfile.ZipFile(built.site / "demos/a.zip") as bundle:
        bundle.extractall(tmp_path)
    (tmp_path / "pythondemos/data/who.txt").write_text("John Doe")
    run = subprocess.run([sys.executable, "a.py"], cwd=tmp_path, capture_output=True, text=True)
    assert {"total = 11", "lines = 1"} <= set(run.stdout.splitlines()), run.stderr
    assert sorted(os.listdir(tmp_path / "a-figures")) == ["shown-1.png", "v1.2.png"]


def test_only_code_and_data_run_it_again(built, tmp_path):
    project = built.copy(tmp_path)
    (tmp_path / "pythondemos/b.py").unlink()
    project.build()
    project.write("pythondemos/data/x.txt", "5\n").build()
    assert project.page("a").links("value")[0][0] == "13"
    cells = [cell.replace("demo.depends_on('a.ipynb')\n", "") for cell in CELLS]
    project.write("pythondemos/a.ipynb", ipynb(*cells)).build()
    cells[4] = "md:## Plot"
    project.write("pythondemos/a.ipynb", ipynb(*cells, stored="new"))
    assert "demo" not in project.build().out.splitlines()[-1]
    assert project.page("a").links("value")[1][1].endswith("#B-plot-2")


def test_a_failure_is_located_by_cell(project):
    text = ipynb("md:Prose.", "def f():\n    return 1 / 0", "f()")
    (found,) = project.entry("a").write("pythondemos/a.ipynb", text).problems()
    line = text[: text.index("return 1")].count("\n") + 1
    assert found.startswith(f"pythondemos/a.ipynb:{line}:")
    assert "cell 2, line 2: " in found
    assert "ZeroDivisionError" in found


def test_a_mistake_in_a_result_is_located_by_cell(project):
    text = ipynb("from headword import demo", "demo.table('t', {r'$\\nosuch$': [1]})")
    found = (
        project.entry("a", "![C.](demo:t){#tbl-t}").write("pythondemos/a.ipynb", text).problems()
    )
    assert found
    assert all(f.startswith("pythondemos/a.ipynb:") and "cell 2, line 1:" in f for f in found)


def test_ipythons_display_prints_text(project):
    cell = "from IPython.display import Markdown, display\ndisplay(Markdown('so'), 1)"
    project.entry("a", "\\output{block-1}").write("pythondemos/a.ipynb", ipynb(cell)).build()
    assert project.page("a").texts("pre", "code")[0] == "so 1"


def test_a_script_of_the_same_name_wins_with_a_warning(project):
    project.entry("a").demo("a", "").write("pythondemos/a.ipynb", ipynb(CELLS[1]))
    (found,) = project.problems("--no-run")
    assert "a.py is the demo, so this is not run" in found


def test_a_drafts_notebook_is_not_published(project):
    project.entry("a").entry("b", draft="true").write("pythondemos/b.ipynb", ipynb("!ls")).build()
    assert not any(path.startswith("demos/") for path in project.snapshot())
    assert "'!ls' works only in Jupyter" in project.problems("--no-run")[0]
