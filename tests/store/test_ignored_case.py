"""On a disk that ignores case, a dictionary comes out as on any other."""

import io

import pytest
from disk_support import ignore_case
from PIL import Image

from headword.store.observations import digest
from headword.store.publish import Batch, Publisher

FIGURE = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\ndemo.figure({!r}, plt.gcf())"


@pytest.fixture(autouse=True)
def disk(tmp_path, monkeypatch):
    ignore_case(monkeypatch, tmp_path)


def respell(project, old, new):
    (project.root / old).rename(project.root / "aside").rename(project.root / new)


def publish(folder, **makers):
    """Each maker's files hold their own path."""
    batches = {}
    for maker, paths in makers.items():
        files = {path: path.encode() for path in paths}
        digests = {path: digest(data) for path, data in files.items()}
        batches[maker] = Batch(digests, files.copy, {})
    places = (str(folder / name) for name in ("site", "published.json", "staging"))
    Publisher(*places).publish(batches, ())
    files = (file for file in (folder / "site").rglob("*") if file.is_file())
    return {file.relative_to(folder / "site").as_posix(): file.read_text() for file in files}


@pytest.mark.parametrize("old", ["figures/a/Line.svg", "figures/A/line.svg"])
@pytest.mark.parametrize("maker", ["first", "second"])
def test_a_published_path_takes_its_new_spelling_and_stays(tmp_path, old, maker):
    new = "figures/a/line.svg"
    publish(tmp_path, first=[old])
    assert publish(tmp_path, **{maker: [new]}) == {new: new}
    assert publish(tmp_path, first=[], second=[new]) == {new: new}


def test_two_files_that_differ_only_in_case_are_refused(tmp_path):
    publish(tmp_path, first=["Line.svg"])
    with pytest.raises(OSError, match=r"cannot hold both Line\.svg and this file"):
        publish(tmp_path, first=["Line.svg"], second=["line.svg"])
    assert publish(tmp_path) == {"Line.svg": "Line.svg"}


def test_a_figure_and_its_demo_change_case(project):
    project.demo("Plot", FIGURE.format("Line")).entry("a", "![A line.](demo:Line)", demo="Plot")
    project.build()
    respell(project, "pythondemos/Plot.py", "pythondemos/plot.py")
    assert "Plot" in project.run("site", "--no-pdf").err
    project.demo("plot", FIGURE.format("line")).entry("a", "![A line.](demo:line)", demo="plot")
    project.build()
    paths = project.snapshot()
    assert {"figures/plot/line.svg", "demos/plot.html"} <= paths.keys()
    assert [path for path in paths if "Plot" in path or "Line" in path] == []
    assert "nothing changed" in project.build().out
    # So no two of the cache's files are taken for one.
    assert all(name == name.lower() for name in project.snapshot("build/cache/files"))


def test_an_entry_is_known_by_its_name_on_the_disk(project):
    project.entry("line").build()
    respell(project, "entries/line.md", "entries/Line.md")
    assert "rename it to line.md" in project.run("site", "--no-pdf").err


@pytest.mark.parametrize("new", ["Plot", "line"])
def test_rename_takes_no_name_that_the_disk_has_in_another_case(project, new):
    before = project.entry("plot").demo("plot", "").demo("Line", "").sources()
    outcome = project.run("rename", "plot", new)
    assert ("lower-case" if new == "Plot" else "pythondemos/line.py") in outcome.err
    assert project.sources() == before


@pytest.mark.parametrize("typed", ["images/Line.png", "Images/line.png"])
def test_an_image_in_another_case_is_missing_as_on_a_server(project, typed):
    Image.new("L", (9, 9)).save(png := io.BytesIO(), "png")
    project.write("entries/images/line.png", png.getvalue()).entry("a", f"![A line.]({typed})")
    (found,) = (found for found in project.problems() if "error" in found)
    assert found.startswith(f"entries/a.md:4:1: error: there is no file entries/{typed} (write ima")
    project.entry("a", "![A line.](images/line.png)").build()
