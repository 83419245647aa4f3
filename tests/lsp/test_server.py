"""The server in a process of its own, through pygls's client. '‸' marks the cursor."""

import asyncio
import json
import re
import sys
from pathlib import Path

import pytest
from lsprotocol import types
from platform_support import QUOTE
from pygls.exceptions import JsonRpcException
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

from headword.driver.driver import Driver
from headword.driver.request import Request
from headword.engine.progress import Progress
from headword.lsp.session import Session
from headword.lsp.text import Text
from headword.model.diagnostics import Span
from support import BIBLIOGRAPHY, Project, entry, headword

DEMO = """from _data import SIZE
# %% fit
# demo.value("share", 0)
demo.value("share", 0.8125)
demo.value("size", SIZE)
demo.value("w", [1.5, 2.5])
demo.value("winner", "tree")
demo.table("scores", {"recall": [0.25]}, index=["tree"])
"""
MEAN = "Of \\val{size}.\n\n## Spread {#sec-spread}\n\n$$\\risk$$ {#eq-risk}"


def units(text):
    return len(text.encode("utf-16-le")) // 2


def offset_of(text, position):
    lines = re.findall(r"[^\n]*\n|[^\n]*", text)
    before = lines[position.line].encode("utf-16-le")[: 2 * position.character]
    return len("".join(lines[: position.line]) + before.decode("utf-16-le"))


def marked(text, place):
    return text[offset_of(text, place.start) : offset_of(text, place.end)]


class Editor:
    def __init__(self):
        self.runner, self.client = asyncio.Runner(), LanguageClient("editor", "1")
        self.texts, self.published, self.version = {}, {}, 0
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published.update({Path(to_fs_path(params.uri)): params})
        )
        self.runner.run(self.client.start_io(sys.executable, "-m", "headword", "lsp"))
        edits = types.WorkspaceEditClientCapabilities(True, [types.ResourceOperationKind.Rename])
        workspace = types.WorkspaceClientCapabilities(workspace_edit=edits)
        self.ask("initialize", types.InitializeParams(types.ClientCapabilities(workspace)))
        self.tell("initialized", types.InitializedParams())

    def ask(self, method, params):
        async def asked():
            return await asyncio.wait_for(
                self.client.protocol.send_request_async(method, params), 20
            )

        return self.runner.run(asked())

    def tell(self, method, params):
        async def told():
            self.client.protocol.notify(method, params)

        self.runner.run(told())

    def type(self, file, text):
        before, self.version = text.partition("‸")[0], self.version + 1
        uri, text = file.as_uri(), text.replace("‸", "")
        if file in self.texts:
            document = types.VersionedTextDocumentIdentifier(self.version, uri)
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.tell(
                "textDocument/didChange", types.DidChangeTextDocumentParams(document, [change])
            )
        else:
            item = types.TextDocumentItem(uri, "markdown", self.version, text)
            self.tell("textDocument/didOpen", types.DidOpenTextDocumentParams(item))
        self.texts[file] = text
        return types.Position(before.count("\n"), units(before.rpartition("\n")[2]))

    def at(self, method, file, text, **more):
        position, document = self.type(file, text), types.TextDocumentIdentifier(file.as_uri())
        params = types.METHOD_TO_TYPES[method := f"textDocument/{method}"][2]
        return self.ask(method, params(text_document=document, position=position, **more))

    def text(self, file):
        return self.texts.get(file) or file.read_bytes().decode("utf-8-sig")

    def close_all(self):
        for file in self.texts:
            document = types.TextDocumentIdentifier(file.as_uri())
            self.tell("textDocument/didClose", types.DidCloseTextDocumentParams(document))
        self.texts.clear()

    def shows(self, file, *wanted):
        """Waits until the file's diagnostics start so, and gives the text that they mark."""

        async def waited():
            for _ in range(2000):
                found = self.published[file].diagnostics if file in self.published else None
                is_same = found is not None and len(found) == len(wanted)
                if is_same and all(map(str.startswith, (d.message for d in found), wanted)):
                    return [marked(self.text(file), d.range) for d in found]
                await asyncio.sleep(0.005)
            pytest.fail(f"{file} has {found}")

        return self.runner.run(waited())


@pytest.fixture(scope="module")
def started():
    editor = Editor()
    yield editor
    editor.ask("shutdown", None)
    editor.tell("exit", None)
    editor.runner.run(editor.client.stop())
    editor.runner.close()
    assert editor.client._server.returncode == 0


@pytest.fixture
def editor(started):
    yield started
    started.close_all()


def write(root):
    project = Project(root).write("entries/references.bib", BIBLIOGRAPHY)
    project.write("dictionary.yaml", "title: T\nstart: [mean]\ntranslations: [de]\n")
    project.write("entries/macros.tex", "\n\\newcommand{\\risk}{R} % the risk\n")
    project.entry("mean", MEAN, "arithmetic mean", synonyms="[average]").demo("mean", DEMO)
    project.write("entries/mean.de.md", entry("Mittelwert", MEAN))
    project.write("entries/median.md", "\ufeff" + entry("median", "𝑥 [[mean]], [[average]] @doe20"))
    project.write("pythondemos/labels.de.yaml", "tree: Baum\n")
    return project.write("pythondemos/_data.py", "SIZE = 1200\n")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = write(tmp_path_factory.mktemp("ä b"))
    project.build()
    return project


@pytest.fixture
def fresh(tmp_path):
    return write(tmp_path)


def new(body, **front):
    return entry("new", body, **{"demo": "mean"} | front)


def test_diagnostics_follow_unsaved_text_and_the_disk(editor, fresh):
    mean, median = fresh.root / "entries/mean.md", fresh.root / "entries/median.md"
    editor.type(median, entry("median", "𝑥 e\u0301 [[maen]]\r\n\\val{mean/no} [[average]]"))
    hinted = "no entry is called 'maen'\ndid you mean 'mean'?"
    assert editor.shows(median, hinted, "pythondemos/mean.py has no") == [
        "[[maen]]",
        r"\val{mean/no}",
    ]
    editor.close_all()
    editor.shows(median)
    editor.type(mean, entry("mean", MEAN))
    assert editor.shows(median, "no entry is called 'average'") == ["[[average]]"]
    fresh.entry("average")
    editor.shows(median)
    (fresh.root / "entries/mean.md").rename(fresh.root / "entries/other.md")
    assert editor.shows(median, "no entry is called 'mean'") == ["[[mean]]"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("dictionary.yaml", "title: T\ntranslations: [de]\npaper: a3"),
        ("dictionary.yaml", "title: [T"),
        ("entries/macros.tex", "\\newcommand{\\risk}{R}\n\\newcomand{\\a}{b}"),
        ("entries/references.bib", "@book{doe20, title = {Open}"),
        ("preface.de.md", "[@nobody]"),
        ("entries/mean.de.md", entry("Mittelwert", "Ohne Zahl.")),
    ],
)
def test_every_source_gets_the_diagnostics_of_check(editor, fresh, tmp_path_factory, path, text):
    saved = fresh.copy(tmp_path_factory.mktemp("saved")).write(path, text)
    found = json.loads(saved.run("check", "--no-run", "--no-pdf", "--json").out)["diagnostics"]
    own = [d["message"] for d in found if d["path"] == path]
    assert own
    editor.type(fresh.root / path, text)
    editor.shows(fresh.root / path, *own)


@pytest.mark.parametrize(
    ("body", "completed"),
    [
        ("[[medi‸", "[[median]]"),
        ("𝑥 [[aver‸x]] and", "𝑥 [[average]] and"),
        ("[[mean#‸", "[[mean#Spread]]"),
        ("[see @ro‸]", "[see @roe18]"),
        ("@mean/eq‸", "@mean/eq-risk"),
        ("## A {#sec-own}\n\n\\ref{sec-o‸", "## A {#sec-own}\n\n\\ref{sec-own}"),
        ("$\\val[.2f]{sh‸$", "$\\val[.2f]{share}$"),
        ("\\val{me‸", "\\val{mean/"),
        ("\\val{mean/scores[‸}", "\\val{mean/scores[tree, recall]}"),
        ("![A](demo:sc‸", "![A](demo:scores)"),
        ("\\code{f‸}", "\\code{fit}"),
        ("$\\ri‸", "$\\risk"),
    ],
)
def test_completion_in_the_text(editor, built, body, completed):
    edit = (
        editor.at("completion", file := built.root / "entries/new.md", new(body)).items[0].text_edit
    )
    text, (start, end) = editor.texts[file], (edit.range.start, edit.range.end)
    assert text[: offset_of(text, start)] + edit.new_text + text[offset_of(text, end) :] == new(
        completed
    )


@pytest.mark.parametrize(
    ("path", "text", "first"),
    [
        ("entries/new.md", "---\nterm: a\nsyn‸\n---\n", "synonyms: "),
        ("entries/new.md", "---\nterm: a\nsee_also: [mean, medi‸\n---\n", "median"),
        ("entries/new.md", "---\nterm: a\n---\nsyn‸", None),
        ("entries/new.md", new("me@do‸"), None),
        ("entries/median.de.md", entry("M", "[[Mit‸"), "Mittelwert]]"),
        ("dictionary.yaml", "title: T\npap‸", "paper: "),
        ("dictionary.yaml", "title: T\ntranslations: [de]\nstart: [mean, medi‸", "median"),
    ],
)
def test_completion_elsewhere(editor, built, path, text, first):
    found = editor.at("completion", built.root / path, text)
    assert (found and found.items[0].text_edit.new_text) == first


@pytest.mark.parametrize(
    ("path", "body", "told"),
    [
        ("new.md", "𝑥𝑥 \\val[.1%]{sh‸are}\\val{size}", "81.2%"),
        ("new.md", '![\\val{size}](demo:x){alt="\\val{share} \\val{‸w}"}', "1.5, 2.5"),
        ("new.md", "$\\val{scores[tree, recall]‸}$", "0.25"),
        ("mean.de.md", "\\val[,.1f]{‸size}", "1.200,0"),
        ("mean.de.md", "\\val{‸winner}", "Baum"),
        ("new.md", "[[aver‸age]]", "arithmetic mean\n\nOf 1200."),
        ("new.md", "@mean/eq-‸risk", "Eq. (1) of arithmetic mean"),
        ("new.md", "[@ro‸e18]", "Roe, R. (2018). Sums. Examples."),
        ("new.md", "$\\ri‸sk$", "the risk\n\n\\risk = R"),
        ("new.md", "`[[me‸an]]` [[mean]]", None),
    ],
)
def test_hover(editor, built, path, body, told):
    found = editor.at("hover", built.root / "entries" / path, new(body))
    assert (found and found.contents.value) == told


def test_hover_says_when_a_value_is_old_or_missing(editor, built, fresh):
    def told(project):
        file = project.root / "entries/new.md"
        return editor.at("hover", file, new("\\val{‸size}")).contents.value

    assert told(fresh) == "No build has published the values of pythondemos/mean.py yet."
    script = built.root / "pythondemos/mean.py"
    editor.type(script, script.read_text() + "# a comment\n")
    assert told(built) == "1200"
    editor.type(built.root / "pythondemos/_data.py", "SIZE = 1\n")
    assert told(built) == "1200\n\npythondemos/_data.py has changed since the last build."
    editor.type(script, script.read_text() + "x = 1\n")
    assert told(built) == "1200\n\npythondemos/mean.py has changed since the last build."


@pytest.mark.parametrize(
    ("body", "path", "text"),
    [
        ("[[aver‸age]]", "entries/mean.md", "arithmetic mean\n"),
        ("[[mean#Spr‸ead]]", "entries/mean.md", "## Spread"),
        ("@ro‸e18", "entries/references.bib", "@article{roe18"),
        ("$\\ri‸sk$", "entries/macros.tex", "\\newcommand{\\risk}"),
        ("\\val{‸share}", "pythondemos/mean.py", 'demo.value("share", 0.8'),
        ("![A](demo:sc‸ores)", "pythondemos/mean.py", 'demo.table("scores"'),
        ("\\block{‸fit}", "pythondemos/mean.py", "# %% fit"),
    ],
)
def test_definition(editor, built, body, path, text):
    (found,) = editor.at("definition", built.root / "entries/new.md", new(body))
    source = editor.text(file := Path(to_fs_path(found.uri)))
    assert file == built.root / path
    assert source[offset_of(source, found.range.start) :].startswith(text)


def test_definition_of_a_computed_name_in_a_notebook(editor, fresh):
    lines = ['demo.value(f"{k}_size", 1)\n', "demo.value(\n", '    f"{k}_error", 2)']
    cells = [{"cell_type": "code", "source": lines}]
    text = json.dumps({"cells": cells, "nbformat": 4}, indent=1)
    fresh.write("pythondemos/new.ipynb", text)
    (found,) = editor.at("definition", fresh.root / "entries/new.md", entry("n", "\\val{a_er‸ror}"))
    assert re.fullmatch(r"(?s)demo.value\(\\n.*\{k\}_error", marked(text, found.range))


@pytest.mark.parametrize(
    ("body", "places"),
    [
        (
            "[[me‸an]] `[[mean]]` @mean/eq-risk",
            "median.md [[mean]]; median.md [[average]]; new.md [[mean]]; new.md @mean/eq-risk; "
            "dictionary.yaml mean",
        ),
        ("[@DO‸E20]", "median.md @doe20; new.md @DOE20"),
        ("\\val[d]{‸size}", "mean.md \\val{size}; new.md \\val[d]{size}; mean.de.md \\val{size}"),
        ("$\\r‸isk$", "mean.md \\risk; new.md \\risk; mean.de.md \\risk; macros.tex \\risk"),
    ],
)
def test_references(editor, built, body, places):
    context = types.ReferenceContext(include_declaration=False)
    found = editor.at("references", built.root / "entries/new.md", new(body), context=context)
    files = [(Path(to_fs_path(one.uri)), one.range) for one in found]
    assert "; ".join(f"{f.name} {marked(editor.text(f), place)}" for f, place in files) == places


def test_rename_does_what_the_command_does(editor, fresh, tmp_path_factory):
    file, text = fresh.root / "preface.md", "𝑥 e\u0301\r\n𝑥 [[me‸an]] \\val{mean/size}"
    assert editor.at("prepareRename", file, text).placeholder == "mean"
    with pytest.raises(JsonRpcException, match=r"already leads to entries/median\.md"):
        editor.at("rename", file, text, new_name="median")
    saved = fresh.copy(tmp_path_factory.mktemp("saved")).write("preface.md", editor.texts[file])
    saved.build("rename", "mean", "centre")
    for step in editor.at("rename", file, text, new_name="centre").document_changes:
        if isinstance(step, types.RenameFile):
            Path(to_fs_path(step.old_uri)).rename(to_fs_path(step.new_uri))
            continue
        source = editor.text(target := Path(to_fs_path(step.text_document.uri)))
        for edit in reversed(step.edits):
            start, end = (offset_of(source, at) for at in (edit.range.start, edit.range.end))
            source = source[:start] + edit.new_text + source[end:]
        target.write_bytes(("\ufeff" * (target.name == "median.md") + source).encode())
    assert fresh.sources() == saved.sources()


def test_it_runs_no_demo_and_writes_nothing(editor, fresh):
    fresh.demo("mean", f"open({str(fresh.root / 'ran')!r}, 'w')\n{DEMO}")
    before, file = fresh.snapshot("."), fresh.root / "entries/new.md"
    assert editor.at("hover", file, new("\\val{‸size} [[no]]")).contents.value.startswith(
        "No build"
    )
    editor.shows(file, "no entry is called 'no'")
    assert fresh.snapshot(".") == before


def test_it_leaves_the_cache_unopened(built):
    session = Session(root := str(built.root), "utf-16", print)
    assert Driver(Request(root), Progress(), writes=False).graph.nodes
    assert not session.desk.graph.nodes


@pytest.mark.parametrize(("encoding", "units"), [("utf-8", 8), ("utf-16", 5), ("utf-32", 4)])
def test_positions_go_by_the_units_that_the_editor_asks_for(encoding, units):
    text = Text("a\x0c\r\n𝑥e\u0301 b", encoding=encoding)
    assert text.position(offset := text.at(Span("", 2, 4))) == (1, units)
    assert text.text[text.offset(1, units) :] == text.text[offset:] == "b"


def test_without_pygls_the_message_names_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    outcome = headword("lsp")
    assert (outcome.status, f"pip install {QUOTE}pygls" in outcome.err) == (2, True)
