"""`diff` tells what readers would see changed, and nothing else."""

import base64
import re
import shutil
import subprocess
from hashlib import sha256
from types import SimpleNamespace

import pytest

from headword.runners.git import Revision
from support import BIBLIOGRAPHY, Html, Project

pytestmark = pytest.mark.needs("git")

DEMO = """
from matplotlib.figure import Figure
demo.value("share", 0.5)
demo.value("fine", 0.12341)
demo.table("scores", [[1, 2], [3, 4]], columns=["p", "q"], index=["tree", "line"])
def picture(height):
    fig = Figure(figsize=(1, 1), layout="none")
    fig.add_artist(__import__("matplotlib.lines").lines.Line2D([0, 1], [0.5, height]))
    return fig
demo.figure("line", picture(0.500))
demo.sweep("tilt", lambda k: (picture(0.9 if k == 2 else 0.1), {"twice": 2 * k}), k=[1, 2])
"""
BODY = r"""Before. The share is \val[.0%]{share}, or $s = \val{share}$. After.

It is about \val[.2f]{fine}. The tree has \val{scores[tree, p]}.

![Scores.](demo:scores){#tbl-scores}

![A line.](demo:line)

```calculator
inputs: {s: {value: '\val{share}', min: 0}, k: 3}
outputs: {twice: 2 * s, more: twice + k, own: 2 * k}
```
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H5V5"/></svg>'


def git(folder, *words):
    who = ("-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false")
    subprocess.run(["git", "-C", folder, *who, *words], check=True, capture_output=True)


def commit(folder):
    for words in (("init",), ("add", "--all"), ("commit", "--allow-empty", "--message", "Edit")):
        git(folder, *words)


def diff(project, *words):
    outcome = project.run("diff", *words)
    assert outcome.status == 0, outcome.err
    return outcome


def section(report, heading):
    return report.partition(f"### {heading}\n\n")[2].partition("\n\n")[0].splitlines()


def demos_run(outcome):
    return re.findall(r"^demo (\S+):", outcome.err, re.MULTILINE)


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    """A dictionary in a folder of its repository, built once and then edited in many ways."""
    top = tmp_path_factory.mktemp("repository")
    project = Project(top / "my terms").write(".gitignore", "/build/\nsecret.txt\n")
    project.write("dictionary.yaml", "title: Terms\nstart: [old, draft]\ntranslations: {de: {}}\n")
    project.write("entries/references.bib", BIBLIOGRAPHY).write("entries/images/a.svg", SVG)
    project.write("entries/macros.tex", r"\newcommand{\w}{\mathbf{w}}").write("preface.md", "Hi.")
    project.entry("a", BODY).entry("a.de", r"Der Anteil ist \val{share}.", "A").demo("a", DEMO)
    project.entry("calm", "One two\nthree, see [[old]] and $x+1$.").entry("gone", "Bye.")
    project.entry("old", r"It is \val{n}.", "Moved").entry("draft", draft="true")
    project.demo("old", 'demo.value("n", 1)').entry("cites", "See [@doe20]. Weights are $\\w$.")
    project.entry("words", "Same. The old cat sat. Same.\n\nA link.\n\n![Own.](images/a.svg)")
    project.entry("data", r"\val{n}").demo(
        "data", 'demo.value("n", open("pythondemos/secret.txt").read())'
    )
    project.write("pythondemos/secret.txt", "ignored")
    commit(top)
    project.build()

    for old, new in (("0.5)", "0.75)"), ("0.12341", "0.12342"), ("4]", "5]"), ("0.500", "0.501")):
        project.edit("pythondemos/a.py", old, new)
    project.edit("pythondemos/a.py", "0.9 if", "0.8 if").edit("entries/images/a.svg", "H5", "H6")
    project.entry("calm", "One\ntwo th<!-- why? -->ree, see [[new]]\nand $x + 1$.")
    project.entry("new", r"It is \val{n}.", "Moved", former_keys="[old]").entry("fresh", "Hello.")
    (project.root / "pythondemos/old.py").rename(project.root / "pythondemos/new.py")
    for key in ("old", "gone"):
        (project.root / f"entries/{key}.md").unlink()
    project.edit("dictionary.yaml", "[old, draft]", "[draft, new]")
    project.entry("draft", "Unseen.", draft="true").write("preface.md", "Welcome.")
    project.edit("entries/references.bib", "2020", "2021").edit("entries/macros.tex", "bf", "rm")
    project.edit("entries/words.md", "old cat", "black cat").edit(
        "entries/words.md", "link", "[[calm|link]]"
    )

    def state():
        files = Project(top / "my terms").snapshot("..")
        return {path: data for path, data in files.items() if "build/cache" not in path}

    before, page = state(), tmp_path_factory.mktemp("out") / "changes.html"
    first = diff(project, "--explain", "--output", page)
    second = diff(project, "--explain")
    return SimpleNamespace(
        report=first.out,
        first=first,
        second=second,
        page=page.read_text(),
        states=(before, state()),
    )


def test_entries_are_added_removed_and_renamed(review):
    assert section(review.report, "Added") == ["- **fresh** (en): Hello."]
    assert section(review.report, "Removed") == ["- **gone** (en): Bye."]
    assert section(review.report, "Renamed") == ["- `old` → `new`: **Moved** (en)"]


def test_rewording_is_of_what_is_printed(review):
    assert section(review.report, "Reworded") == [
        "- **cites** (en)",
        "  - *text:* See (Doe, <del>2020</del> <ins>2021</ins>). Weights are "
        r"<del>w `\mathbf{w}`</del> <ins>w `\mathrm{w}`</ins>.",
        "  - *reference:* Doe, J. (<del>2020</del> <ins>2021</ins>).",
        "- **words** (en)",
        "  - *text:* The <del>old</del> <ins>black</ins> cat sat.",
        "  - *text:* A <del>link</del> <ins>link `link calm`</ins>.",
    ]
    assert "  - *text:* <del>Hi</del> <ins>Welcome</ins>." in section(review.report, "Other pages")
    assert "Settings" not in review.report
    assert "draft" not in review.report + review.page.partition("<body>")[2]


def test_each_value_comes_with_the_sentences_that_print_it(review):
    assert section(review.report, "Values") == [
        "- `a/fine`: `0.12341` → `0.12342`",
        "  - **a** (en), same digits: It is about 0.12.",
        "- `a/scores`: 1 cell",
        "  - `scores[line, q]`: `4` → `5`",
        r"  - **a** (en), table row: line \| 3 \| <del>4</del> <ins>5</ins>",
        "- `a/share`: `0.5` → `0.75`",
        "  - **a** (en): The share is <del>50%</del> <ins>75%</ins>, or "
        "<del>s = 0.5</del> <ins>s = 0.75</ins>.",
        "  - **a** (en), calculator: s: <del>0.5</del> <ins>0.75</ins> from 0",
        "  - **a** (en), calculator: twice: 2⋅s = <del>1</del> <ins>1.5</ins>",
        "  - **a** (en), calculator: more: twice + k = <del>4</del> <ins>4.5</ins>",
        "  - **A** `a` (de): Der Anteil ist <del>0,5</del> <ins>0,75</ins>.",
    ]


def test_the_slightest_change_in_a_figure_is_shown_side_by_side(review):
    assert section(review.report, "Figures") == [
        "- `a/line` (en, de) changed, shown in a, A",
        "- `a/tilt` (en, de) changed; 1 of 2 frames differ: k=2",
        "- `images/a.svg` (en) changed, shown in words",
    ]
    images = re.findall(r'href="data:image/svg\+xml;base64,([^"]*)"', review.page)
    assert len(images) == len(set(images)) == 6
    assert [b"H6" in base64.b64decode(image) for image in images[4:]] == [False, True]
    assert not re.search(r'(?:href="|src="|url\()(?!data:|#)', review.page)


def test_only_changed_demos_run_and_nothing_is_touched(review):
    assert demos_run(review.first) == ["a", "new"]
    assert "cached" not in review.second.err
    assert "changed" not in review.second.err
    assert review.second.out == review.report
    assert review.states[0] == review.states[1]
    assert "Both sides read 1 file that git does not track" in review.report
    assert "secret.txt" in review.first.err
    assert "secret.txt" not in review.report


def test_data_that_git_lacks_or_that_lies_beyond_the_dictionary(project):
    top = project.root.parent
    code = """
from pathlib import Path
here = Path(__file__).resolve().parent
demo.value("files", len(list((here / "years").glob("*.csv"))))
demo.value("loose", (here / "loose.csv").read_text())
for name in ("moved", "still"):
    demo.value(name, (here.parent.parent / "shared" / name).read_text())
"""
    project.demo("a", code).write("pythondemos/years/1.csv", "")
    project.write("../shared/moved", "old").write("../shared/still", "same")
    commit(top)
    project.write("pythondemos/years/2.csv", "").write("pythondemos/loose.csv", "untracked")
    project.write("../shared/moved", "new")
    assert section(diff(project).out, "Values") == [
        "- `a/files`: `1` → `2`",
        '- `a/moved`: `"old"` → `"new"`',
    ]
    assert demos_run(diff(project, "--explain")) == []


def test_a_value_that_moved_on_both_sides_is_told_from_the_lock(project):
    lock = "format = 1\n[demo.a]\nm = 1\nn = {}\n"
    project.demo("a", 'demo.value("m", 1)\ndemo.value("n", 3)').write("values.lock", lock.format(2))
    commit(project.root)
    report = diff(project.write("values.lock", lock.format(3))).out
    assert "values.lock has 1 change that the sources do not explain" in report
    assert report.endswith(": a/n: 2 → 3\n")


def test_editions_are_compared_by_their_checksums(project, monkeypatch):
    commit(project.write("dictionary.yaml", "title: T\npdf: false\n").entry("a").root)
    project.write("editions/notes.txt", "The author's own.").build("archive", "v1")
    report = diff(project).out
    assert "1 edition archived." in report
    assert section(report, "Editions")[0].startswith("- `editions/v1` archived")

    commit(project.root)
    written, check_out = [], Revision.check_out

    def noting(revision, files, into):
        written.extend(file for file in files if file.startswith("editions/"))
        check_out(revision, files, into)

    monkeypatch.setattr(Revision, "check_out", noting)
    assert diff(project).out.endswith("Readers would see no change.\n")
    assert {file.rpartition("/")[2] for file in written} == {
        "notes.txt",
        "edition.json",
        "SHA256SUMS",
    }

    page = project.root / "editions/v1/index.html"
    assert "in an archived edition" in project.run("diff", "--output", page).err
    was, now = (sha256(data).hexdigest() for data in (page.read_bytes(), b"Withdrawn."))
    page.write_text("Withdrawn.")
    assert "the edition 'v1' is damaged" in project.run("diff").err
    report = diff(project.edit("editions/v1/SHA256SUMS", was, now)).out
    assert section(report, "Editions") == ["- `editions/v1` altered; it differs in index.html"]
    shutil.rmtree(page.parent)
    assert "1 edition removed." in diff(project).out


def test_a_revision_without_a_dictionary_or_with_a_broken_one(project):
    top = project.root.parent
    git(top, "init")
    assert "no commit yet" in project.run("diff").err
    git(top, "commit", "--allow-empty", "--message", "Start")
    report = diff(project.entry("a", "See [[nothing]].").entry("nothing").entry("b")).out
    assert "has no dictionary in this folder" in report
    assert len(section(report, "Added")) == 3

    commit(top)
    assert diff(project).out.endswith("Readers would see no change.\n")
    (project.root / "entries/nothing.md").unlink()
    failed = project.run("diff")
    assert (failed.status, failed.out) == (1, "")
    assert "entries/a.md:4:5: error" in failed.err

    commit(top)
    report = diff(project.entry("a", "See [[b]].")).out
    assert "does not build: 1 error, first at entries/a.md:4" in report
    assert section(report, "Reworded")[0] == "- **a**"
    assert not section(report, "Added")

    commit(project.write("dictionary.yaml", "title: [").root.parent)
    report = diff(project.write("dictionary.yaml", "title: Mended")).out
    assert "first at dictionary.yaml:1" in report


def test_what_git_cannot_give_is_explained(project, tmp_path, monkeypatch):
    def refusal(dictionary, *words):
        outcome = dictionary.run("diff", *words)
        assert (outcome.status, outcome.out) == (2, "")
        return outcome.err

    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    assert "not in a git repository" in refusal(project)
    commit(project.root)
    commit(project.root)
    assert "git knows no revision 'mian'; name a commit" in refusal(project, "mian")
    assert "does not end in .html" in refusal(project, "--output", "changes.md")
    git(tmp_path, "clone", "--depth=1", project.root.as_uri(), "shallow")
    assert "git fetch --unshallow" in refusal(Project(tmp_path / "shallow"), "HEAD~1")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs git" in refusal(project)


def test_markup_in_the_authors_text_stays_text(project, tmp_path):
    commit(project.entry("a", "Plain.").root)
    text = r"\<script>x\</script> \*b\* &amp;lt;"
    diff(project.entry("a", text, "'a \\<i>'"), "--output", tmp_path / "changes.html")
    page = Html((tmp_path / "changes.html").read_text())
    assert "<script>x</script> *b* &lt;" in page.texts("ins")
    assert page.texts("h3") == ["a <i> a"]
