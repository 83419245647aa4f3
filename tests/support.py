"""Small dictionaries for tests, and the command run on them."""

import http.client
import io
import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pypdf
import pytest
from platform_support import WINDOWS, interruptible

from headword.cli.main import main

REPOSITORY = Path(__file__).parent.parent
ENGINES = [pytest.param("latex", marks=pytest.mark.needs("pdflatex")), "typst"]
BIBLIOGRAPHY = """
@book{doe20, author = {Doe, Jane}, title = {Counting}, publisher = {Example Press}, year = 2020,
  doi = {10.1234/counting}}
@article{roe18, author = {Roe, Richard}, title = {Sums}, journal = {Examples}, year = 2018}
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def headword(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Outcome(status, out.getvalue(), err.getvalue())


def entry(term, body="Text.", **front):
    lines = [f"{key}: {value}" for key, value in {"term": term, **front}.items()]
    return "---\n" + "\n".join(lines) + f"\n---\n{body}\n"


class Project:
    def __init__(self, root):
        self.root, self.site = Path(root), Path(root, "build/site")
        if not (self.root / "dictionary.yaml").exists():
            self.write("dictionary.yaml", "title: Examples\n")

    @classmethod
    def from_fixture(cls, name, root):
        return cls(REPOSITORY / "tests/fixtures" / name).copy(root)

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def edit(self, path, old, new):
        text = (self.root / path).read_text("utf-8")
        assert old in text
        return self.write(path, text.replace(old, new))

    def entry(self, key, body="Text.", term=None, **front):
        return self.write(f"entries/{key}.md", entry(term or key, body, **front))

    def demo(self, name, code):
        return self.write(f"pythondemos/{name}.py", f"from headword import demo\n{code}\n")

    def run(self, *arguments):
        return headword("-C", self.root, *arguments)

    def start(self, *arguments, env=(), **options):
        """The command in a process of its own."""
        command = [sys.executable, "-m", "headword", "-C", self.root, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(command, env={**os.environ, **dict(env)}, **pipes, **options)

    def build(self, *arguments):
        outcome = self.run(*(arguments or ("site", "--no-pdf")))
        assert outcome.status == 0, outcome.err
        return outcome

    def problems(self, *options):
        """What `check` finds, each as 'path:line:column: severity: message (hint)'."""
        found = json.loads(self.run("check", "--json", *options).out)["diagnostics"]
        return ["{path}:{line}:{column}: {severity}: {message} ({hint})".format(**d) for d in found]

    def read(self, path):
        return (self.site / path).read_text(encoding="utf-8")

    def page(self, key):
        return Html(self.read(f"terms/{key}.html"))

    def pdf_text(self, path):
        return _pdf_text((self.site / path).read_bytes())

    def snapshot(self, folder="build/site"):
        base = self.root / folder
        return {
            p.relative_to(base).as_posix(): p.read_bytes() for p in base.rglob("*") if p.is_file()
        }

    def sources(self):
        return {p: data for p, data in self.snapshot(".").items() if not p.startswith("build/")}

    def copy(self, root):
        """The same sources, never built."""
        other = Project(root)
        for path, data in self.sources().items():
            other.write(path, data)
        return other


class Html(HTMLParser):
    """A page's elements in order, each with its attributes and its text."""

    class Element(NamedTuple):
        tag: str
        attributes: dict
        parts: list

        @property
        def text(self):
            return " ".join("".join(self.parts).split())

    def __init__(self, source):
        super().__init__()
        self.source, self.elements, self._open = source, [], []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.elements.append(self.Element(tag, dict(attrs), []))
        if tag not in ("meta", "link", "img", "input", "br", "hr"):
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, data):
        for element in self._open:
            element.parts.append(data)

    def find(self, tag, kind=None):
        return [
            element
            for element in self.elements
            if element.tag == tag
            and (not kind or kind in element.attributes.get("class", "").split())
        ]

    def texts(self, tag, kind=None):
        return [element.text for element in self.find(tag, kind)]

    def links(self, kind):
        """With the linked parts of formulas."""
        return [
            (element.text, address)
            for element in self.elements
            if kind in element.attributes.get("class", "").split()
            and (address := element.attributes.get("href") or element.attributes.get("data-href"))
        ]

    def meta(self, name):
        tags = [element.attributes for element in self.find("meta")]
        return [tag["content"] for tag in tags if name in (tag.get("name"), tag.get("property"))]

    @property
    def body(self):
        return self.texts("article")[0]


def broken_links(site, base_url=""):
    """Every address in the site's pages and style sheets that names no file or no anchor."""
    pages = {path: Html(path.read_text(encoding="utf-8")) for path in site.rglob("*.html")}
    anchors = {}
    broken = []
    for path, page in pages.items():
        ids = [e.attributes["id"] for e in page.elements if "id" in e.attributes]
        broken += [f"{path.name}: #{i} twice" for i in set(ids) if ids.count(i) > 1]
        anchors[path.resolve()] = set(ids)
    uses = [
        (path, element.attributes[name])
        for path, page in pages.items()
        for element in page.elements
        for name in ("href", "data-href", "src", "content")
        if name in element.attributes
        and (name != "content" or (base_url and element.attributes[name].startswith(base_url)))
    ]
    for sheet in site.rglob("*.css"):
        uses += [(sheet, url) for url in re.findall(r"url\((.*?)\)", sheet.read_text())]
    for path, url in uses:
        address, _, anchor = url.partition("#")
        if base_url and address.startswith(base_url):
            target = site / re.sub("(^|/)$", r"\1index.html", address.removeprefix(f"{base_url}/"))
        elif re.match("[a-z]+:", address):
            continue
        else:
            target = path.parent / address if address else path
        if not target.is_file() or (anchor and unquote(anchor) not in anchors[target.resolve()]):
            broken.append(f"{path.name}: {url}")
    return broken


class Served:
    """`headword serve` in a process of its own, once it has built the site."""

    def __init__(self, project):
        self.project, self.output = project, []
        self.process = project.start("serve", "--port", "0", **interruptible())
        line = next(line for line in self.process.stdout if line.startswith("Serving"))
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", line)[1])
        for stream in (self.process.stdout, self.process.stderr):
            threading.Thread(target=self.output.extend, args=(stream,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        try:
            if not WINDOWS:
                self.process.send_signal(signal.SIGINT)
                assert self.process.wait(60) == 0, "".join(self.output)
        finally:
            self.process.kill()
            self.process.wait()

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace")

    def news(self, page="/"):
        return json.loads(self.get(f"/__preview/news?page={page}")[1])

    def until(self, condition):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            if condition():
                return
            assert self.process.poll() is None, "".join(self.output)
            time.sleep(0.05)
        pytest.fail(f"the preview never got there; it said:\n{''.join(self.output)}")

    def shows(self, key, words):
        self.until(lambda: words in self.get(f"/terms/{key}.html")[1])


def published_texts(project):
    """The text in each published file, PDFs and the members of archives included."""
    texts = {}
    for path, data in project.snapshot().items():
        members = {path: data}
        if path.endswith(".zip"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = {f"{path}/{name}": archive.read(name) for name in archive.namelist()}
        for name, content in members.items():
            texts[name] = (
                _pdf_text(content) if name.endswith(".pdf") else content.decode(errors="replace")
            )
    return texts


@cache
def _pdf_text(data):
    return " ".join(
        " ".join(p.extract_text() for p in pypdf.PdfReader(io.BytesIO(data)).pages).split()
    )
