"""A rebuild does the least work, and still equals a build from nothing."""

import re
import shutil

import pytest

from support import ENGINES, Project, broken_links

SUMS = """from pathlib import Path
import _scale
rows = (Path(__file__).parent / "data" / "points.csv").read_text().split()
demo.value("total", _scale.FACTOR * sum(map(int, rows)))"""
PLOT = """import matplotlib.pyplot as plt
fig, ax = plt.subplots()
ax.plot([1, 2])
demo.figure("line", fig)
demo.value("n", 2)"""


@pytest.fixture
def three(project):
    project.write("pythondemos/_scale.py", "FACTOR = 1\n").write(
        "pythondemos/data/points.csv", "1\n2\n"
    )
    project.demo("sums", SUMS).demo("bias", 'demo.value("n", 7)')
    project.write("entries/macros.tex", "\\newcommand{\\w}{w} % weight\n")
    project.entry("sums", "The total is \\val{total}. See [[bias]] [@doe20].")
    project.entry("bias", "An offset $\\w$ of \\val{n}. More words.")
    project.entry("noise", "Noise is random. Not [[sums]].")
    project.build()
    return project


def steps(project, *arguments):
    """The steps that a build ran, with their reasons."""
    out = project.build(*(arguments or ("site", "--no-pdf")), "--explain").out
    return dict(re.findall(r"^([a-z-]+ \S+): (.*)$", out, re.MULTILINE))


def of_kind(ran, kind):
    return {name.split()[1]: reason for name, reason in ran.items() if name.split()[0] == kind}


def test_with_nothing_changed_nothing_runs(three):
    assert steps(three) == {}
    assert "nothing changed" in three.build().out


def test_editing_prose_writes_one_page_and_runs_no_demo(three):
    ran = steps(three.edit("entries/bias.md", "More words", "Other words"))
    assert of_kind(ran, "page") == {"bias": "entries/bias.md changed"}
    assert of_kind(ran, "demo") == {}
    assert "Other words" in three.read("search-index.js")


@pytest.mark.parametrize(
    ("path", "old", "new", "total"),
    [("pythondemos/data/points.csv", "2", "5", 6), ("pythondemos/_scale.py", "1", "3", 9)],
)
def test_data_and_helpers_rerun_only_the_demo_that_read_them(three, path, old, new, total):
    ran = steps(three.edit(path, old, new))
    assert of_kind(ran, "demo") == {"sums": f"{path} changed"}
    assert f"The total is {total}." in three.page("sums").body


def test_editing_a_demos_comments_renews_its_page_without_running_it(three):
    ran = steps(three.edit("pythondemos/sums.py", "rows =", "# %%\nrows ="))
    assert "sums" in of_kind(ran, "demo")
    ran = steps(three.edit("pythondemos/sums.py", "rows =", "# Some *prose*.\n\nrows ="))
    assert (of_kind(ran, "demo"), list(of_kind(ran, "demo-page"))) == ({}, ["sums"])
    assert "Some <em>prose</em>." in three.read("demos/sums.html")


def test_a_file_beside_the_dictionary_is_watched_in_a_copy_too(project, tmp_path):
    project.write("../beside.txt", "1").entry("a", "\\val{n}")
    read = "(Path(__file__).parents[2] / 'beside.txt').read_text()"
    project.demo("a", f"from pathlib import Path\ndemo.value('n', {read})").build()
    shutil.copytree(project.root, tmp_path / "copy/dictionary")
    copy = Project(tmp_path / "copy/dictionary").write("../beside.txt", "1")
    assert of_kind(steps(copy), "demo") == {}
    copy.write("../beside.txt", "2").build()
    assert copy.page("a").body == "2"


def test_an_edit_that_keeps_size_and_time_is_seen(three):
    file = three.root / "pythondemos/data/points.csv"
    shutil.copy2(file, three.root / "times")
    three.edit("pythondemos/data/points.csv", "2", "8")
    shutil.copystat(three.root / "times", file)
    three.build()
    assert "The total is 9." in three.page("sums").body


def test_the_plot_style_and_library_versions_are_inputs(three, tmp_path, monkeypatch):
    three.write("templates/plot.mplstyle", "lines.linewidth: 5\n")
    assert of_kind(steps(three), "demo")["bias"] == "the plot style changed"
    (tmp_path / "libraries/numpy-99.0.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "libraries")
    reason = of_kind(steps(three), "demo")["bias"]
    assert re.fullmatch(r"the version of numpy changed from \S+ to 99\.0", reason)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_pdf_is_made_again_only_if_what_it_shows_has_changed(project, engine):
    project.demo("a", PLOT).entry("a", "![Of \\val{n}.](demo:line)")
    command = ("entry", "a", "--engine", engine)
    project.build(*command)
    ran = steps(project.edit("pythondemos/a.py", "fig, ax", "print(1)\nfig, ax"), *command)
    assert ("demo a" in ran, "pdf a" in ran) == (True, False)
    ran = steps(project.edit("pythondemos/a.py", "[1, 2]", "[2, 1]"), *command)
    assert ran["pdf a"] == "pythondemos/a.py changed"


@pytest.mark.needs("pdflatex")
def test_another_engine_makes_the_pdf_again_but_not_the_page(project):
    project.entry("a").build("entry", "a", "--engine", "latex")
    ran = steps(project, "entry", "a", "--engine", "typst")
    assert ("page a" in ran, "pdf a" in ran) == (False, True)


def test_the_cache_survives_moving_and_restoring(three, tmp_path):
    moved = three.copy(tmp_path / "elsewhere")
    shutil.copytree(
        three.root / "build/cache", moved.root / "build/cache", copy_function=shutil.copy
    )
    assert steps(moved) == {}
    assert moved.snapshot() == three.snapshot()


def test_renaming_removes_the_old_files_and_keeps_the_users(three):
    three.build("site", "--engine", "typst")
    three.write("build/site/CNAME", "example.org").write("build/site/terms/mine.html", "mine")
    shutil.rmtree(three.root / "build/cache")
    (three.root / "entries/bias.md").unlink()
    three.entry("offset").edit("entries/sums.md", "[[bias]]", "[[offset]]")
    three.build("site", "--engine", "typst")
    assert not [path for path in three.snapshot() if path.startswith("terms/bias")]
    assert '"bias"' not in three.read("search-index.js")
    assert (three.read("CNAME"), three.read("terms/mine.html")) == ("example.org", "mine")


def test_entry_leaves_the_rest_of_a_built_site_alone(three):
    three.build("site", "--engine", "typst")
    before = three.snapshot()
    three.build("entry", "bias", "--engine", "typst")
    assert three.snapshot() == before
    three.edit("entries/bias.md", "More words", "Other words").build("entry", "bias", "--no-pdf")
    after = three.snapshot()
    changed = {path for path in before if before[path] != after.get(path)}
    assert changed == {f"terms/bias.{suffix}" for suffix in ("html", "md", "tex", "zip", "pdf")}
    assert broken_links(three.site) == []


def test_entry_renews_the_published_pages_that_share_a_changed_demo(three):
    three.entry("noise", "Also \\val{sums/total}.").build()
    three.edit("pythondemos/data/points.csv", "2", "5").build("entry", "sums", "--no-pdf")
    assert three.page("noise").body == "Also 6."


def test_a_published_file_that_was_changed_or_deleted_is_put_back(three):
    before = three.snapshot()
    three.write("build/site/index.html", "x")
    (three.site / "terms/bias.tex").unlink()
    three.build()
    assert three.snapshot() == before
