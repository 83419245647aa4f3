"""Starts an entry with its demo, or a translation."""

import os
import re
from argparse import ArgumentParser, Namespace
from datetime import UTC, date, datetime
from functools import partial

from headword.commands.scaffold import create_all
from headword.driver.driver import Driver
from headword.driver.request import Request
from headword.editing.keys import demo_name, require_key
from headword.engine.progress import Progress
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Span, UsageError, problem
from headword.model.entry import KEY_PATTERN
from headword.readers.confirmation import to_translate
from headword.readers.translations import TAG_PATTERN
from headword.stages import index, sources, theme
from headword.stages.whole import in_language
from headword.terminal import shown


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help="or KEY.TAG, for a translation")


def _translation(name: str, tag: str, view: View) -> tuple[str, str]:
    """Its path and its text."""
    if not (language := in_language(view, tag)).variant:
        raise UsageError(f"'{tag}' is the dictionary's own language; try '{name}'")
    (key,) = index.keys_named(view, [name])
    original = sources.prose(view, paths.entry_source(key))
    return paths.entry_source(key, language.variant), to_translate(original)


def _start_translation(root: str, name: str, tag: str) -> int:
    with Driver(Request(root, drafts=True), Progress(), writes=False) as driver:
        path, text = driver.run(partial(_translation, name, tag))
    create_all(root, {path: text.encode()})
    print(f"Wrote {shown(root, path)}")
    print(f"Translate it, remove its line 'draft: true', and run: headword confirm {path}")
    return 0


def run(arguments: Namespace) -> int:
    key, root = arguments.key, arguments.root
    if named := re.fullmatch(rf"({KEY_PATTERN})\.(?!md$)({TAG_PATTERN})(?:\.md)?", key):
        return _start_translation(root, named[1], named[2])
    require_key(key)
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    today = datetime.fromtimestamp(int(epoch), UTC).date() if epoch else date.today()
    demo = demo_name(key)
    for taken in (paths.notebook_source(key), paths.demo_source(key)):
        if taken != paths.demo_source(demo) and os.path.lexists(os.path.join(root, taken)):
            message = "this demo exists already, so nothing was written"
            raise problem(Span(taken), message, "choose another name")
    names = {paths.entry_source(key): "new/entry.md", paths.demo_source(demo): "new/demo.py.jinja"}
    context = {"key": key, "term": key.replace("-", " "), "today": today.isoformat()}
    with Driver(Request(root), Progress(), writes=False) as driver:
        templates = driver.run(theme.templates)
    texts = {path: templates.render(name, **context) for path, name in names.items()}
    if demo != key:  # not left to the template, which may be the dictionary's own
        entry = re.sub(rf"(?m)^demo: *{key}(\.py)? *\n", "", texts[paths.entry_source(key)])
        texts[paths.entry_source(key)] = entry.replace("\n---", f"\ndemo: {demo}\n---", 1)
    create_all(root, {path: text.encode() for path, text in texts.items()})
    for path in names:
        print(f"Wrote {shown(root, path)}")
    print(f"Build it with: headword entry {key}")
    return 0
