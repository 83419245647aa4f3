"""The tools, as the SDK offers them. Their docstrings are what an assistant reads."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from importlib.metadata import version
from typing import Annotated, Any, TypeVar

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from headword.editing.desk import Desk
from headword.engine.view import View
from headword.mcp import replies
from headword.model.diagnostics import Problem, UsageError
from headword.stages.whole import in_language
from headword.writers.citations.export import FORMATS

T = TypeVar("T")

_INSTRUCTIONS = """\
A dictionary whose numbers are computed by code. Find entries with search, then read them.
Text comes from the sources as they are now, and numbers from the last published build.
A "?" in place of a number means that no build has published it: do not guess it.
A reply's notes say what is absent or may be out of date. Pass them on with what you quote."""

_Entry = Annotated[str, Field(description="A key, a term, a synonym, or a link such as mean.md")]
_Language = Annotated[str, Field(description="A tag such as de; by default the main language")]
_Format = Annotated[str, Field(json_schema_extra={"enum": [*FORMATS]})]
_Reply = dict[str, Any]


def _answer(desk: Desk, language: str, work: Callable[[View], T]) -> T:
    """On the files as they are at this moment."""
    graph = desk.graph
    if graph.refresh(list(graph.answers)):
        graph.cache.release(graph.nodes)
    try:
        return desk.run(lambda view: work(in_language(view, language)))
    except UsageError as error:
        raise ToolError(str(error)) from None
    except Problem as error:
        raise ToolError("\n".join(replies.mistakes(error.diagnostics))) from None


def make_server(desk: Desk) -> MCPServer:
    """The tools are coroutines, so that the SDK runs them in one thread, as the graph needs."""
    server = MCPServer(
        "headword", instructions=_INSTRUCTIONS, version=version("headword"), log_level="WARNING"
    )
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    async def search(
        query: str = "",
        language: _Language = "",
        limit: Annotated[int, Field(ge=1, le=1000)] = 10,
    ) -> _Reply:
        """Finds entries by their names and text, the best first. An empty query lists them all.

        It also gives the dictionary's title and languages.
        """
        return _answer(desk, language, lambda view: replies.search(view, query, limit))

    @tool
    async def read(entry: _Entry, language: _Language = "") -> _Reply:
        """An entry as Markdown with its numbers filled in, and those values unrounded."""
        return _answer(desk, language, lambda view: replies.read(view, entry))

    @tool
    async def neighbours(entry: _Entry, language: _Language = "") -> _Reply:
        """The entries that this one links to, that link to it, and beside it on reading paths."""
        return _answer(desk, language, lambda view: replies.neighbours(view, entry))

    @tool
    async def cite(
        entry: _Entry = "",
        format: _Format = "bibtex",
        language: _Language = "",
        accessed: date | None = None,
    ) -> _Reply:
        """A citation of an entry or, with none, of the whole dictionary.

        It also gives the lasting addresses in archived editions, the newest first.
        """
        return _answer(desk, language, lambda view: replies.cite(view, entry, format, accessed))

    return server


def open_dictionary(root: str, base_url: str = "") -> closing[Desk]:
    return closing(Desk(root, drafts=False, base_url=base_url))


def serve(root: str, base_url: str) -> None:
    with open_dictionary(root, base_url) as desk:
        make_server(desk).run("stdio")
