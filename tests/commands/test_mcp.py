"""`headword mcp`, through the SDK's client."""

import asyncio
import os
import shutil
import sys

import pytest
from mcp import Client, StdioServerParameters
from platform_support import QUOTE

from headword.mcp.server import make_server, open_dictionary
from support import BIBLIOGRAPHY, Project

MEAN = r"""The mean is \val[.2f]{mean}, or $m = \val{mean}$ [@doe20]. <!-- zebra -->
It is no [[median]], nor a [[range]].

![Scores.](demo:scores){#tbl-scores}

![At \val{curve[area]}.](demo:curve){#fig-curve alt="A line"}

> \output{work}

```calculator
inputs: {n: '\val{mean}'}
outputs: {twice: 2 * n}
```"""
DEMO = """
from pathlib import Path
from matplotlib.figure import Figure
# %% work
text = (Path(__file__).parent / "data/waits.txt").read_text()
waits = [float(word) for word in text.split()[1:]]
demo.value("mean", sum(waits) / 2)
demo.table("scores", [[1.5], [2.5]], columns=["wait"], index=["bus", "tram"])
print("counted", len(waits))
demo.sweep("curve", lambda k: (Figure(), {"area": k * 7}), k=[1, 2], start={"k": 2})
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("mcp"))
    project.write(
        "dictionary.yaml",
        "title: Examples\nbase_url: https://example.org/d\nstart: [median, mean]\n"
        "private_data: [data/*]\ntranslations: {de: {title: Beispiele}}\n",
    )
    project.write("entries/references.bib", BIBLIOGRAPHY)
    project.write("pythondemos/data/waits.txt", "patient 3.25 4.125").demo("mean", DEMO)
    project.write("pythondemos/labels.de.yaml", "wait: Wartezeit\n")
    project.entry("mean", MEAN, synonyms="[average]", see_also="[median]")
    project.entry("mean.de", MEAN.replace("The mean is", "Häuser:"), term="Mittelwert")
    project.entry("median", "The middle one of the samples, unlike the [[mean]]. 中央値です")
    project.entry("range", "A zebra's [[mean]].", draft="true").build()
    return project


def talk(project, conversation):
    """`conversation` is given a function that calls a tool. A refusal comes as its text."""

    async def session():
        with open_dictionary(str(project.root)) as desk:
            async with Client(make_server(desk)) as client:

                async def call(tool, **arguments):
                    reply = await client.call_tool(tool, arguments)
                    return reply.content[0].text if reply.is_error else reply.structured_content

                return await conversation(call)

    return asyncio.run(session())


def ask(project, tool, **arguments):
    return talk(project, lambda call: call(tool, **arguments))


def keys(entries):
    return [entry["key"] for entry in entries]


def test_it_speaks_on_standard_input_and_output_and_writes_nothing(built):
    command = ["-m", "headword", "-C", str(built.root), "mcp"]
    server = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))

    async def session():
        async with Client(server) as client:
            return (await client.list_tools()).tools, await client.call_tool(
                "read", {"entry": "mean"}
            )

    before = built.snapshot(".")
    tools, reply = asyncio.run(session())
    assert [t.name for t in tools if t.annotations.read_only_hint] == [
        "search",
        "read",
        "neighbours",
        "cite",
    ]
    assert reply.structured_content["values"] == {"mean/mean": 3.6875, "mean/curve[area]": 14}
    assert built.snapshot(".") == before


@pytest.mark.parametrize(("language", "folder"), [("", ""), ("DE", "de/")])
def test_an_entry_reads_as_on_the_site(built, language, folder):
    reply = ask(built, "read", entry="average", language=language)
    published = built.read(f"{folder}terms/mean.md").replace("../figures/mean/curve.svg", "")
    assert (reply["markdown"], reply["notes"]) == (published, [])
    assert reply["url"] == f"https://example.org/d/{folder}terms/mean.html"


def test_search(built):
    expected = {
        ("", ""): ["mean", "median"],
        ("Median", ""): ["median", "mean"],
        ("avarage", ""): ["mean"],
        ("sample", ""): ["median"],
        ("中央", ""): ["median"],
        ("haus", "de"): ["mean"],
        ("middle", "de"): ["median"],
        ("zebra", ""): [],
        ("patient", ""): [],
    }

    async def conversation(call):
        return {
            (query, tag): keys((await call("search", query=query, language=tag))["entries"])
            for query, tag in expected
        }

    assert talk(built, conversation) == expected


def test_neighbours_and_citations(built):
    async def conversation(call):
        near = await call("neighbours", entry="mean.md")
        assert [keys(near[way]) for way in ("links_to", "linked_from", "see_also")] == [
            ["median"]
        ] * 3
        (path,) = near["reading_paths"]
        assert (path["step"], path["previous"]["key"], path["next"]) == (2, "median", None)
        cited = await call("cite", entry="Mittelwert", language="de", accessed="2026-03-01")
        options = "mean", "--language", "de", "--accessed", "2026-03-01"
        assert cited["citation"] == built.build("cite", *options).out
        assert "no translation" in (await call("read", entry="median", language="de"))["notes"][0]
        assert "no entry is called 'range'" in await call("read", entry="range")
        assert "it has en, de" in await call("search", language="fr")
        assert "there is no format 'x'" in await call("cite", format="x")

    talk(built, conversation)


def test_without_a_build_no_number_is_given_and_nothing_is_run(built, tmp_path):
    project = built.copy(tmp_path).write("templates/citation/bibtex.bib", "<< 1 / 0 >>")
    reply, cited = ask(project, "read", entry="mean"), ask(project, "cite")
    assert reply["values"] == {}
    assert "The mean is ?" in reply["markdown"] and "twice" not in reply["markdown"]
    assert reply["notes"][0].startswith("No build has published the values of pythondemos/mean.py")
    assert "Examples" in cited["citation"] and "templates are not run" in cited["notes"][0]
    assert not (tmp_path / "build").exists()


def test_it_follows_edits_and_builds(built, tmp_path):
    project = built.copy(tmp_path).entry("mean", r"It is \val{mean}.")

    async def conversation(call):
        async def read():
            reply = await call("read", entry="mean")
            return reply["markdown"].removeprefix("# mean").strip(), " ".join(reply["notes"])

        assert (await read())[0] == "It is ?."
        shutil.copytree(built.site, project.site)
        assert await read() == ("It is 3.6875.", "")
        project.entry("mean", r"Now \val{mean}, \val{y}.")
        project.demo("mean", 'demo.value("mean", 2); demo.value("y", 3)')
        text, notes = await read()
        assert text == "Now 3.6875, ?."
        assert "pythondemos/mean.py has changed" in notes and "has no value 'y'" in notes
        project.entry("b", "Fresh.")
        assert keys((await call("search", query="fresh"))["entries"]) == ["b"]
        project.entry("b", "Fresh.", draft="true")
        assert (await call("search", query="fresh"))["entries"] == []
        project.write("dictionary.yaml", "title: [\n")
        assert "dictionary.yaml:" in await call("search")
        project.write("dictionary.yaml", "title: Mended\ntranslations: {de: {}}\n")
        assert (await call("search"))["title"] == "Mended"

    talk(project, conversation)


def test_without_the_sdk_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    outcome = Project(tmp_path).run("mcp")
    advice = f"-m pip install {QUOTE}mcp>=2.4,<3{QUOTE}\n"
    assert (outcome.status, outcome.err.endswith(advice)) == (2, True)
