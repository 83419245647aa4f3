"""Times the language server's answers, as an editor gets them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from synthetic import entry_file
from timing import Command

_TYPED = "See [[term-{}]] and [@work1]."


def editor_seconds(root: Path, headword: Command, rounds: int) -> Mapping[str, list[float]]:
    """Each request follows an edit at once, and its time counts from that edit."""
    return asyncio.run(_session(root, headword, rounds))


async def _session(root: Path, headword: Command, rounds: int) -> Mapping[str, list[float]]:
    client, times = LanguageClient("benchmark", "1"), defaultdict(list)
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda p: published.put_nowait(p))
    text, uri = entry_file(root, 0).read_text(), entry_file(root, 0).as_uri()
    document, line, version = types.TextDocumentIdentifier(uri), text.count("\n") + 1, 0

    def type_(words: str) -> float:
        nonlocal version
        version += 1
        change = types.TextDocumentContentChangeWholeDocument(f"{text}\n{words}")
        edited = types.VersionedTextDocumentIdentifier(version, uri)
        client.text_document_did_change(types.DidChangeTextDocumentParams(edited, [change]))
        return time.perf_counter()

    async def diagnostics() -> None:
        while (await published.get()).version != version:
            pass

    started = time.perf_counter()
    await client.start_io(*headword, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    item = types.TextDocumentItem(uri, "markdown", version, text)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await diagnostics()
    times["start"].append(time.perf_counter() - started)
    at_link, at_end = types.Position(line, 8), types.Position(line, 10)
    requests = {
        "completion": types.CompletionParams(document, at_end),
        "hover": types.HoverParams(document, at_link),
        "definition": types.DefinitionParams(document, at_link),
        "references": types.ReferenceParams(types.ReferenceContext(True), document, at_link),
    }
    for _ in range(rounds):
        for name, params in requests.items():
            await asyncio.sleep(0.2)
            started = type_(_TYPED.format(version))
            if not await client.protocol.send_request_async(f"textDocument/{name}", params):
                raise SystemExit(f"the server gave no {name}")
            times[name].append(time.perf_counter() - started)
        await asyncio.sleep(0.2)
        started = type_(_TYPED.format(f"misspelt-{version}"))
        await diagnostics()
        times["diagnostics"].append(time.perf_counter() - started)
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()  # type: ignore[no-untyped-call]
    return times
