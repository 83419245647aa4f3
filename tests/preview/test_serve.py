"""`serve`, as a browser sees it."""

from urllib.request import ProxyHandler, build_opener

import pytest
from platform_support import WINDOWS, needs_posix

from headword.preview.server import PreviewServer
from support import Served

DATA = "from pathlib import Path\ndata = Path(__file__).parent / 'data'\n"


@pytest.fixture
def served(project):
    with Served(project.entry("a", "First.")) as served:
        yield served


def test_it_gives_nothing_outside_the_site(project, served):
    if not WINDOWS:
        (project.site / "link.txt").symlink_to(project.root / "dictionary.yaml")
    assert served.get("/")[0] == served.get("/terms/a.tex")[0] == 200
    outside = [
        "/../../dictionary.yaml",
        "/%2e%2e/cache/index",
        f"//{project.root.as_posix()}/dictionary.yaml",
    ]
    outside += ["/..%5C..%5Cdictionary.yaml"]
    assert {served.get(path)[0] for path in [*outside, "/link.txt", "/a%00"]} == {404}
    assert served.get("/", Host="example.org")[0] == 403


def test_a_translation_has_its_own_front_page_and_style_sheets(project):
    project.write("site/de/index.html", '<link href="static/a.css">').write(
        "site/de/static/a.css", ""
    )
    with (server := PreviewServer(0, project.root / "site", lambda path: None)).running():
        direct = build_opener(ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{server.server_port}/de") as response:
            assert response.url.endswith("/de/")
            assert b"static/a.css?edition=" in response.read()


def test_mending_only_the_data_of_a_failed_demo_rebuilds(project, served):
    project.demo("a", f"{DATA}demo.value('n', int((data / 'n.txt').read_text()))")
    project.entry("a", "It is \\val{n}.")
    served.until(lambda: "FileNotFoundError" in served.news()["errors"])
    project.write("pythondemos/data/n.txt", "many")
    served.until(lambda: "ValueError" in served.news()["errors"])
    assert "First." in served.get("/terms/a.html")[1]
    project.write("pythondemos/data/n.txt", "4711")
    served.shows("a", "4711")
    served.until(lambda: not served.news()["errors"])


@pytest.mark.needs("pdflatex")
def test_mending_only_the_data_of_a_failed_picture_rebuilds(project, served):
    project.write("entries/images/word.tex", "\\nosuch")
    project.write("entries/images/a.tikz", "\\tikz\\node{\\input{word.tex}};")
    project.entry("a", "![Drawn.](images/a.tikz)")
    served.until(lambda: "TeX reports" in served.news()["errors"])
    project.write("entries/images/word.tex", "fine")
    served.shows("a", "Drawn.")


@pytest.mark.parametrize("culprit", ["a.py", "_loop.py"])
def test_an_outdated_run_is_dropped_and_other_pages_go_on(project, served, culprit):
    project.write("dictionary.yaml", "title: Examples\ndemo_timeout: 1000")
    script = "from headword import demo\nimport _loop\ndemo.value('n', 4711)\n"
    files = {"a.py": script, "_loop.py": ""}
    for name, text in files.items():
        project.write(f"pythondemos/{name}", text + "while True: pass" * (name == culprit))
    project.entry("a", "\\val{n}")
    served.until(lambda: served.news()["running"] == ["demo a"])
    project.entry("b", "Meanwhile.")
    served.shows("b", "Meanwhile.")
    project.write(f"pythondemos/{culprit}", files[culprit])
    served.shows("a", "4711")


@needs_posix
def test_a_demo_that_writes_among_its_data_comes_to_an_end(project, served):
    log = "os.system(f'date +%N > {data}/log.txt')\ntime.sleep(0.3)\ndemo.value('n', 4711)"
    project.write("pythondemos/data/log.txt", "").demo("a", f"import os, time\n{DATA}{log}")
    project.entry("a", "\\val{n}")
    served.until(lambda: "4711" in project.read("terms/a.html"))


def test_it_recovers_from_clean_and_from_another_build(project, served):
    before = project.snapshot()
    project.build("clean")
    served.until(
        lambda: (project.site / "dictionary.tex").exists() and project.snapshot() == before
    )
    project.build("site", "--engine", "typst")
    project.entry("a", "Second.")
    served.until(lambda: "Second." in project.read("dictionary.tex"))
    assert not any("damaged" in line for line in served.output)


def test_it_follows_a_link_and_a_folder_that_is_replaced(project, served, tmp_path):
    project.write("../store/n.txt", "4711").entry("a", "\\val{n}")
    (project.root / "pythondemos/data").mkdir(parents=True)
    (project.root / "pythondemos/data/n.txt").symlink_to(tmp_path / "store/n.txt")
    project.demo("a", f"{DATA}demo.value('n', (data / 'n.txt').read_text())")
    served.until(lambda: "4711" in project.read("terms/a.html"))
    project.write("../store/n.txt", "4712")
    served.shows("a", "4712")
    (project.root / "entries").rename(tmp_path / "old")
    for words in ("Anew.", "And again."):
        project.entry("a", words)
        served.shows("a", words)
