"""Any commands in any order, among random edits and mistakes, keep the site in agreement."""

import random
import re
import uuid
import zipfile
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from headword.store.lock import locked
from support import BIBLIOGRAPHY, Served, published_texts

SUMS = """from pathlib import Path
import matplotlib.pyplot as plt
from headword import demo
import _scale
rows = (Path(__file__).parent / "data" / "points.csv").read_text().split()
total = _scale.FACTOR * sum(map(int, rows))
demo.value("total", f"total{total}x")
demo.value("trend", "rising")
plt.figure(figsize=(1, 1)).add_artist(plt.Line2D([0, 1], [0, 1 / total]))
plt.figtext(0, 0.5, "rising")
demo.figure("line", plt.gcf())"""
LABELS = "pythondemos/labels.de.yaml"
MISTAKES = [
    ("pythondemos/data/points.csv", "many"),
    ("pythondemos/_scale.py", "1 / 0"),
    ("pythondemos/sums.py", "\ndemo.check('it holds', False)"),
    ("entries/macros.tex", "\n\\nosuch"),
]


class Author:
    """Makes random edits that keep the dictionary valid."""

    def __init__(self, project, seed, translates):
        self.project, self.random, self.translates = project, random.Random(seed), translates
        self.decks = {}
        self.entries = {key: self.fields(key) for key in ("sums", "bias", "noise")}
        self.german = {"sums": self.fields("summen")} if translates else {}

    def pick(self, *options):
        return self.random.choice(options)

    def deal(self, *options):
        """Each comes once before any comes again, so that no seed leaves one out."""
        if not self.decks.get(options):
            self.decks[options] = self.random.sample(options, len(options))
        return self.decks[options].pop()

    def word(self):
        return self.pick("alpha", "Beta", "écart", "zero", "$\\w$") + str(self.random.randrange(9))

    def fields(self, key):
        return {
            "term": f"'{self.word()}'",
            "summary": self.pick("", f"About {self.word()}.", "Of \\val{sums/total} in [[LINK]]."),
            "category": self.pick("", "One", "Two"),
            "updated": self.pick("", "2026-01-01", "2026-02-02"),
            "synonyms": self.pick("", f"[{key}ish]"),
            "authors": self.pick("", "Roe"),
            "former_keys": self.pick("", f"[old-{key}]"),
            "see_also": self.pick("", "[LINK]"),
            "body": self.pick("", "$$x$$ {#eq-first}\n\n")
            + " ".join(self.random.sample(PHRASES, 3))
            + f" {self.word()}\n\n$$y$$ {{#eq-last}}",
            "link": self.random.random(),
        }

    def delete(self, file):
        """The server may sleep with it open. Wine would then delete its successor later."""
        if file.exists():
            file.rename(self.project.root.parent / uuid.uuid4().hex)

    def write_entries(self):
        keys = sorted(self.entries)
        for file in (self.project.root / "entries").glob("*.md"):
            self.delete(file)
        german = {
            f"{key}.de": {name: text for name, text in fields.items() if name != "former_keys"}
            for key, fields in self.german.items()
            if key in keys
        }
        for key, fields in (self.entries | german).items():
            link = keys[int(fields["link"] * len(keys))]
            self.project.entry(
                key, **{n: v.replace("LINK", link) for n, v in fields.items() if n != "link"}
            )

    def edit_entry(self):
        key = self.pick(*self.entries)
        field = self.pick(*self.entries[key])
        self.entries[key][field] = self.fields(key)[field]

    def add_or_delete(self):
        key = self.pick("aa", "bias", "mm", "zz")
        if self.entries.pop(key, None) is None or not self.entries:
            self.entries[key] = self.fields(key)

    def rename(self):
        self.entries[f"new-{self.random.randrange(10**6)}"] = {
            **self.entries.pop(self.pick(*self.entries)),
            "former_keys": "",
        }

    def edit_file(self):
        path = self.deal(*VARIANTS)
        self.put(path, self.pick(*VARIANTS[path]))

    def edit_translation(self):
        key = self.pick(*self.entries)
        if self.german.pop(key, None) is None or self.pick(True, False):
            self.german[key] = self.fields(f"{key}-de")

    def edit_german_file(self):
        path = self.deal(*GERMAN_VARIANTS)
        self.put(path, self.pick(*GERMAN_VARIANTS[path]))

    def put(self, path, content):
        if content is None:
            self.delete(self.project.root / path)
        elif path == "dictionary.yaml" and self.translates:
            self.project.write(path, content + "\ntranslations: {de: {title: Beispiele}}")
        else:
            self.project.write(path, content)

    def edit_data(self):
        self.project.write("pythondemos/data/points.csv", f"{self.random.randrange(1, 5)}\n")

    def act(self):
        edits = (self.edit_entry, self.edit_file, self.edit_data)
        self.deal(self.add_or_delete, self.rename, *edits, *edits)()
        if self.translates:
            self.pick(self.edit_translation, self.edit_german_file)()
        self.write_entries()

    @contextmanager
    def mistake(self):
        path, addition = self.deal(*MISTAKES, *[(LABELS, "\n[")] * self.translates)
        before = (self.project.root / path).read_text()
        self.project.write(path, before + addition)
        yield
        self.project.write(path, before)


PHRASES = [
    "[[LINK]].",
    "@LINK/eq-last.",
    "\\val{sums/total}.",
    "\\val{sums/trend}.",
    "@doe20.",
    "@roe18.",
    "$\\w$.",
    "Plain.",
    "\n\n![Of \\val{sums/total}.](demo:sums/line)\n\n",
]
VARIANTS = {
    "entries/macros.tex": [
        "\\def\\w{w} % weight",
        "\\def\\w{v} % weight",
        "\\def\\w{v} % other\n\\def\\u{u}",
    ],
    "entries/references.bib": [
        BIBLIOGRAPHY,
        BIBLIOGRAPHY.replace("Sums", "Products"),
        BIBLIOGRAPHY.replace("Roe, Richard", "Doe, Jane").replace("2018", "2020"),
    ],
    "pythondemos/_scale.py": ["FACTOR = 1\n", "FACTOR = 2\n", "FACTOR = 2  # twice\n"],
    "pythondemos/sums.py": [SUMS, f"# Prose.\n{SUMS}", f"{SUMS}\nprint(1)"],
    "pythondemos/bias.py": [None, '"""One."""', '"""Two $\\\\w$."""\nprint(2)'],
    "dictionary.yaml": [
        "title: Examples",
        "title: Others\nauthors: [Doe]\nyear: 2026",
        "title: Examples\nbase_url: https://example.org/d\ncolab: a/b/blob/c",
    ],
    "preface.md": [None, "Welcome.", "See @roe18 and \\val{sums/total}."],
    "templates/html/references.html": [None, "<p>One</p>", "<p>Two</p>"],
    "templates/citation/bibtex.bib": [None, "@misc{own}"],
    "templates/static/custom.css": [None, "p { color: red }"],
    "templates/static/more/extra.txt": [None, "extra"],
}
GERMAN_VARIANTS = {
    LABELS: ["rising: wort1x", "rising: wort2x", "rising: wort2x  # steigend", "rising: wort3x"],
    "preface.de.md": [None, "Willkommen.", "Siehe \\val{sums/total} und \\val{sums/trend}."],
}


def the_only(pattern, texts):
    found = {path: set(re.findall(pattern, text)) for path, text in texts.items()}
    shown = set().union(*found.values())
    assert len(shown) <= 1, {p: f for p, f in found.items() if f}
    return min(shown, default=None)


def assert_agreement(project, figures):
    """`figures` has the figure that went with each total, and each German label, so far."""
    texts = published_texts(project)
    total, label = the_only(r"total\d+x", texts), the_only(r"wort\d+x", texts)
    for site, results in ((project.site, total), (project.site / "de", (total, label))):
        if (figure := site / "figures/sums/line.pdf").exists():
            assert total
            assert figures.setdefault(results, figure.read_bytes()) == figure.read_bytes()
        for archive in map(zipfile.ZipFile, site.glob("terms/*.zip")):
            for name in filter(lambda name: name.endswith(".pdf"), archive.namelist()):
                assert archive.read(name) == (site / name).read_bytes()


@contextmanager
def awake(served):
    """Between its turns the server sleeps, and so keeps its graph while others build."""
    psutil.Process(served.process.pid).resume()
    yield
    with locked(str(served.project.root), lambda: None):
        psutil.Process(served.process.pid).suspend()


def snapshot_between_builds(project):
    with locked(str(project.root), lambda: None):
        return project.snapshot()


@pytest.mark.parametrize(
    ("seed", "rounds", "pdfs", "translates"),
    [(1, 22, 0, False), (2, 22, 0, True), (3, 14, 0.7, True)],
)
def test_any_order_of_edits_and_commands(project, tmp_path, seed, rounds, pdfs, translates):
    project.write("pythondemos/_scale.py", "FACTOR = 1\n").write("pythondemos/sums.py", SUMS)
    project.write("entries/macros.tex", "\\def\\w{w} % weight")
    author, figures = Author(project, seed, translates), {}
    if translates:
        author.put("dictionary.yaml", "title: Examples")
        author.put(LABELS, "rising: wort0x")
    author.edit_data()
    author.write_entries()

    def clean_build(*command):
        clean = project.copy(tmp_path / f"clean-{number}")
        clean.build(*command)
        return clean.snapshot()

    with Served(project) as served, ExitStack() as stack:
        stack.callback(psutil.Process(served.process.pid).resume)
        with awake(served):
            pass
        for number in range(rounds):
            for _ in range(author.pick(1, 1, 3)):
                author.act()
            option = "--engine=typst" if author.random.random() < pdfs else "--no-pdf"
            command = author.deal("entry", "entry", "book" if pdfs else "entry", "site", "serve")
            if command == "entry":
                command = ("entry", author.pick(*author.entries), option)
            elif command == "book":
                command = ("book", "--engine=typst", *author.deal((), ("--language=de",)))
            elif command == "site":
                command = ("site", option)
            if author.random.random() < 0.3:
                before = project.snapshot()
                with author.mistake():
                    if command == "serve":
                        with awake(served):
                            served.until(lambda: served.news()["errors"])
                    else:
                        assert project.run("site", option).status == 1
                        assert project.snapshot() == before
            if command == "serve":
                project.write("preface.md", f"Round {number}.")
                clean = clean_build("site", "--no-pdf")
                with awake(served):
                    served.until(lambda: snapshot_between_builds(project) == clean)  # noqa: B023
                    served.until(lambda: not served.news()["errors"])
            else:
                project.build(*command)
            if command[0] == "site":
                assert project.snapshot() == clean_build(*command), f"round {number}"
            assert_agreement(project, figures)
