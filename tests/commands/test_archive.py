import errno
import io
import json
import shutil
import subprocess
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
import yaml
from PIL import Image

from headword.editing.desk import Desk
from headword.mcp import replies
from support import Html, Project, broken_links, published_texts

BASE = "https://example.org/words"
CROSS = "![A cross.](images/cross.png)"
CONFIG = f"""title: Words
authors: [Jane van Doe, {{organization: The Club}}]
year: 2026
license: CC BY 4.0
base_url: {BASE}
pdf_engine: typst
private_data: [data/*]
translations: {{de: {{title: Wörter, pdf: false}}}}
"""
DEMO = """from pathlib import Path
demo.value("mean", len(Path(__file__).with_name("data").joinpath("names.txt").read_text()) / 2)"""


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(data := io.BytesIO(), "png")
    return data.getvalue()


def page(project, path):
    return Html(project.read(path))


def canonical(html):
    (link,) = (e for e in html.find("link") if e.attributes["rel"] == "canonical")
    return link.attributes["href"]


def addresses(html):
    return [link.attributes["href"] for link in html.find("a")]


@pytest.fixture(scope="module")
def archived(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("archived")).write("dictionary.yaml", CONFIG)
    project.entry("mean", r"It is \val[.1f]{mean}.").demo("mean", DEMO)
    project.write("pythondemos/data/names.txt", "Mortimer.")
    project.entry("mean.de", r"Er ist \val[.1f]{mean}.", term="Mittelwert")
    project.entry("mode", "![A dot.](images/dot.png)").write(
        "entries/images/dot.png", picture("red")
    )
    project.entry("range", CROSS).entry("median").entry("spread", "See [[range]].")
    project.entry("spread.de", "Siehe [[range]].", term="Streuung")
    project.write("entries/images/cross.png", picture("green"))
    project.entry("unready", "Zanzibar.", draft="true").demo("lone", "")
    project.write("values.lock", "format = 1\n\n[demo.mean]\nmean = 4.5\n")
    outcome = project.build("archive", "2026")
    assert "Archived" in outcome.out and outcome.err == ""
    return project


@pytest.fixture(scope="module")
def later(archived, tmp_path_factory):
    """A number and a figure have changed; one entry is renamed, and others are gone."""
    project = archived.copy(tmp_path_factory.mktemp("later"))
    project.write("pythondemos/data/names.txt", "Mortimer II")
    project.write("entries/images/dot.png", picture("blue"))
    project.entry("span", CROSS, term="range", former_keys="[range]")
    for path in ("range.md", "median.md", "spread.de.md", "../pythondemos/lone.py"):
        (project.root / "entries" / path).unlink()
    project.build()
    return project


@pytest.fixture
def small(project):
    project.write("dictionary.yaml", f"title: Words\nbase_url: {BASE}\npdf: false\n").entry("a")
    return project


def test_it_has_pages_figures_and_the_book_and_does_not_touch_the_site(archived):
    files = archived.snapshot("editions/2026")
    assert {"terms/mean.html", "de/terms/mean.html", "demos/mean.py", "objects.inv"} <= {*files}
    assert picture("red") in files.values()
    heavy = (".pdf", ".zip", ".ipynb", ".tex", ".xml")
    assert [path for path in files if path.endswith(heavy)] == ["dictionary.pdf"]
    assert not archived.site.exists()


def test_the_stored_layout(archived):
    files = archived.snapshot("editions/2026")
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {p: sha256(data).hexdigest() for p, data in files.items() if p[0] != "."}
    record = json.loads(files["edition.json"])
    edition = {"name": "2026", "number": 1, "label": "2026", "year": 2026, "translations": ["de"]}
    assert (record["format"], record["edition"]) == (1, edition)
    assert record["terms"]["de/terms/mean.html"] == "Mittelwert"


def test_it_is_published_unchanged_whatever_the_sources_become(archived, later):
    assert later.snapshot("build/site/editions/2026") == archived.snapshot("editions/2026")
    assert page(later, "editions/2026/terms/mean.html").body == "It is 4.5."
    assert later.page("mean").body == "It is 5.5."
    assert broken_links(later.site, BASE) == []


def test_drafts_and_private_data_stay_out(later):
    texts = published_texts(later)
    assert "It is 4.5" in texts["editions/2026/dictionary.pdf"]
    assert not [p for p, text in texts.items() if "Zanzibar" in text or "Mortimer" in text]


@pytest.mark.parametrize("folder", ["", "de/"])
def test_an_archived_page_cites_itself_and_points_to_the_current_one(later, folder):
    path = f"editions/2026/{folder}terms/mean"
    html = page(later, f"{path}.html")
    assert all(f"{BASE}/{path}.html" in text for text in html.texts("pre"))
    (item,) = json.loads(later.read(f"{path}.json"))
    assert (item["URL"], item["edition"]) == (f"{BASE}/{path}.html", "2026")
    assert canonical(html) == f"{BASE}/{folder}terms/mean.html"
    assert canonical(page(later, f"editions/2026/{folder}index.html")) == f"{BASE}/{folder}"
    assert f"{'../' * path.count('/')}{folder}terms/mean.html" in addresses(html)
    assert "2026" in html.texts("aside", "archived")[0]
    assert "editions" not in later.read(f"{folder}sitemap.xml")
    assert page(later, f"{folder}index.html").texts("code") == [f"{BASE}/editions/2026/{folder}"]


@pytest.mark.parametrize(
    ("key", "was", "state"),
    [
        ("spread", "spread", "same"),
        ("span", "range", "same"),
        ("mean", "mean", "changed"),
        ("mode", "mode", "changed"),
    ],
)
def test_an_entry_offers_its_lasting_address_and_tells_whether_it_changed(later, key, was, state):
    html = later.page(key)
    assert html.texts("code") == [f"{BASE}/editions/2026/terms/{was}.html"]
    assert [kind for kind in ("same", "changed") if html.find("span", kind)] == [state]


def test_a_page_that_is_gone_leads_to_the_editions_that_have_it(later):
    assert later.page("median").texts("h1") == ["median"]
    assert "../editions/2026/terms/median.html" in addresses(later.page("median"))
    assert "../editions/2026/demos/lone.html" in addresses(page(later, "demos/lone.html"))
    assert "../../terms/spread.html" in addresses(page(later, "de/terms/spread.html"))
    assert 'url=span.html"' in later.read("terms/range.html")
    assert "median" not in later.read("sitemap.xml")


def test_no_link_breaks_when_a_language_is_dropped(archived, tmp_path):
    project = Project(tmp_path).write("dictionary.yaml", "title: Words\n").entry("mean")
    shutil.copytree(archived.root / "editions", tmp_path / "editions")
    project.build()
    assert broken_links(project.site, BASE) == []


def test_a_moved_value_is_not_archived(later):
    outcome = later.run("archive", "2027")
    assert outcome.status == 1 and "mean: 4.5 → 5.5" in outcome.err
    assert [folder.name for folder in (later.root / "editions").iterdir()] == ["2026"]


@pytest.mark.needs("git")
def test_no_entry_takes_the_address_of_an_archived_one_unasked(later):
    outcome = later.run("rename", "mode", "median")
    assert outcome.status == 2 and "'median' is another entry in editions/2026" in outcome.err


def test_an_assistant_is_given_the_lasting_addresses(later):
    def cite(name, language=""):
        with closing(Desk(str(later.root), drafts=False)) as desk:
            return desk.run(lambda view: replies.cite(view.in_variant(language), name, "ris", None))

    lasting = f"{BASE}/editions/2026"
    assert cite("span")["editions"] == [{"edition": "2026", "url": f"{lasting}/terms/range.html"}]
    assert cite("", "de")["editions"][0]["url"] == f"{lasting}/de/index.html"
    assert "not of that archived edition" in cite(f"{lasting}/terms/mean.html")["notes"][0]


def test_a_year_is_no_ordinal_in_german(later):
    assert "Ausgabe 2026" in page(later, "de/terms/mean.html").texts("a")
    assert "(Ausg. 2026)" in later.read("editions/2026/de/terms/mean.html")


@pytest.mark.needs("git")
def test_git_neither_converts_nor_ignores_a_file(archived, tmp_path):
    def git(*words):
        subprocess.run(["git", "-c", "core.autocrlf=true", *words], cwd=tmp_path, check=True)

    shutil.copytree(archived.root / "editions", tmp_path / "editions")
    (tmp_path / ".gitignore").write_text("*.pdf\nstatic/\n.*\n")
    (tmp_path / ".gitattributes").write_text("* text=auto eol=crlf\n")
    git("init", "--quiet")
    git("add", "editions")
    git("checkout-index", "--all", "--prefix=copy/")
    assert Project(tmp_path).snapshot("copy/editions") == archived.snapshot("editions")


def test_damage_stops_the_site_and_an_added_file_stays_out(small):
    small.build("archive", "v1")
    small.build()
    good, path, sums = small.snapshot(), "editions/v1/terms/a.html", "editions/v1/SHA256SUMS"
    damages = [
        (path, b"Edited.", "terms/a.html:1:1: error: the edition 'v1' is damaged: this file was c"),
        (path, good[path].replace(b"\n", b"\r\n"), "line ends were converted"),
        (path, None, "this file is missing"),
        ("editions/v1/edition.json", b"{}", "edition.json:1:1: error"),
        (sums, good[sums][: good[sums].index(b"  terms/a.html") - 64], "a.html has lost its line"),
        (sums, None, "SHA256SUMS:1:1: error"),
        (sums, b"0" * 64 + b"  ../../dictionary.yaml\n", "not a checksum"),
    ]
    for file, content, message in damages:
        (small.root / file).unlink() if content is None else small.write(file, content)
        outcome = small.run("site", "--no-pdf")
        assert outcome.status == 1 and message in outcome.err
        small.write(file, good[file])
    small.write("editions/v1/notes.txt", "Mine.").write("editions/plans/2030.md", "Mine too.")
    (warning,) = small.problems()
    assert warning.startswith("editions/v1/notes.txt:1:1: warning: this file is no part of")
    small.build()
    assert small.snapshot() == good
    (small.root / "editions/v1").rename(small.root / "editions/v2")
    assert "archived as 'v1'" in small.run("site", "--no-pdf").err
    shutil.rmtree(small.root / "editions")
    assert "editions/v1 is gone" in small.build().out


def test_editions_are_never_overwritten_and_the_newest_is_listed_first(small):
    small.edit("dictionary.yaml", "pdf:", "edition: 1\npdf:").entry("a", "`f[0](1)`")
    small.build("archive", "winter")
    first = small.snapshot("editions/winter")
    outcome = small.entry("a", "`f[0](2)`").run("archive", "Winter")
    assert outcome.status == 2 and "never overwritten" in outcome.err
    assert "also cited as the edition '1'" in small.build("archive", "spring").err
    small.build()
    assert small.page("a").texts("code")[1:] == [
        f"{BASE}/editions/{name}/terms/a.html" for name in ("spring", "winter")
    ]
    states = [span.attributes.get("class") for span in small.page("a").find("span")]
    assert [state for state in states if state in ("same", "changed")] == ["same", "changed"]
    assert "winter" not in small.read("editions/spring/terms/a.html")
    small.build("clean")
    assert not small.site.exists() and small.snapshot("editions/winter") == first


def test_the_lasting_address_is_never_a_redirect(small):
    small.build("rename", "a", "b")
    small.build("archive", "v1")
    small.build("rename", "b", "a")
    small.build()
    assert small.page("a").texts("code") == [f"{BASE}/editions/v1/terms/b.html"]


def test_a_failure_leaves_no_part_of_an_edition(small, monkeypatch):
    write = Path.write_bytes

    def fill_up(path, data):
        if path.name == "SHA256SUMS":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    before = small.sources()
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "No space left" in small.run("archive", "v1").err
    assert small.sources() == before
    assert "Nothing was archived" in small.entry("a", "[[nowhere]]").run("archive", "v1").err
    assert small.sources().keys() == before.keys()


@pytest.mark.parametrize(
    "name", ["", "..", "a/b", "a b", "é", ".x", "1.", "x.tmp", "NUL", "x" * 41]
)
def test_a_name_must_suit_an_address_and_every_disk(small, name):
    outcome = small.run("archive", name)
    assert outcome.status == 2 and f"'{name}'" in outcome.err


def test_own_templates_keep_the_files_that_they_link_to(project):
    project.write("templates/html/base.html", "<main>{% block main %}{% endblock %}</main>")
    project.write("templates/html/entry.html", '<a href="{{ page.key }}.zip">Source</a>')
    warnings = project.entry("a").build("archive", "v1", "--no-pdf").err
    assert "do not point to the current ones" in warnings and "have no address" in warnings
    assert broken_links(project.root / "editions/v1") == []


def test_the_citation_file_gives_the_lasting_address(archived):
    cff = yaml.safe_load((archived.root / "CITATION.cff").read_text("utf-8"))
    authors = [{"family-names": "Doe", "given-names": "Jane", "name-particle": "van"}]
    work = {"title": "Words", "authors": [*authors, {"name": "The Club"}]}
    work["url"] = f"{BASE}/editions/2026/"
    book = {"type": "book", "edition": "2026", "year": 2026, "languages": ["en"], **work}
    assert cff.pop("message") and cff.pop("preferred-citation") == book
    top = {"cff-version": "1.2.0", "type": "dataset", "version": "2026", "license": "CC-BY-4.0"}
    assert cff == top | work


def test_the_citation_file_is_renewed_until_it_is_edited(small):
    file = small.root / "CITATION.cff"
    printed = small.build("cite", "--format", "cff").out
    assert yaml.safe_load(printed)["authors"] == [{"name": "Words"}]
    small.write(file, printed.replace("\n", "\r\n")).build("archive", "1e3")
    assert "version: '1e3'" in file.read_text()
    small.write(file, own := file.read_text() + "keywords: [words]\n")
    assert "is your own" in small.build("archive", "v2").out
    assert file.read_text() == own
    assert small.run("cite", "a", "--format", "cff").status == 2
