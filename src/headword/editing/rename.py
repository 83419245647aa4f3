"""What must change for an entry to have another key."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator

from headword.editing import occurrences
from headword.editing.changes import Changes, Edit, difference, edited
from headword.editing.desk import Desk
from headword.editing.documents import Document, as_typed, documents
from headword.editing.front_matter import with_former_key, with_line
from headword.editing.keys import demo_name, require_key
from headword.editing.rename_check import Renaming, differences, survey
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Problem, Span, UsageError, has_errors, problem
from headword.model.editions import inside
from headword.readers.confirmation import confirmed, recorded, wording
from headword.stages import editions, index, load, sources
from headword.store.observations import ABSENT


def plan_rename(desk: Desk, old: str, new: str) -> Changes:
    """Raises Problem or UsageError unless the changed sources load, and say the same."""
    require_key(new)
    plan = desk.run(lambda view: _Plan(view, old, new))
    changes = Changes(plan.texts(), {p: sorted(e) for p, e in plan.edits.items() if e}, plan.moves)
    before = desk.run(lambda view: survey(view, changes.texts, plan.renaming))
    with desk.trying(changes.outcome()):
        later = [changes.moves.get(path, path) for path in changes.texts]
        after = desk.run(lambda view: survey(view, later, plan.renaming))
    if faults := desk.run(lambda view: differences(view, before, after, plan.renaming)):
        raise Problem(*faults)
    return changes


class _Plan:
    def __init__(self, view: View, typed: str, new: str) -> None:
        if has_errors(faults := load.settings(view).diagnostics + load.keys(view).diagnostics):
            raise Problem(*faults)
        self.view, old = view, index.keys_named(view, [typed])[0]
        if old == new:
            raise UsageError(f"the entry has the key '{new}' already")
        if (owner := index.meaning(view, new).address) not in ("", old):
            raise UsageError(f"the key '{new}' already leads to {paths.entry_source(owner)}")
        if not owner and (cited := next(editions.pages_of(view, [new]), None)):
            raise UsageError(
                f"'{new}' is another entry in {inside(cited[0].name)}, whose page would then lead "
                f"to this one; if that is right, first add '{new}' to the former_keys of '{old}'"
            )
        self.edits: dict[str, list[Edit]] = defaultdict(list)
        self.renaming = Renaming(old, new, *self._demo_names(old, new))
        self.moves = dict(self._moves())
        self._require_room()
        for document in documents(view):
            self._document(document)
        self._settings()
        if self.renaming.old_demo:
            self._lock()
            self._imports()
        for document in documents(view):
            if document.tag:
                self._keep_confirmed(document)

    def texts(self) -> dict[str, str]:
        changed = {*self.moves, *(path for path, edits in self.edits.items() if edits)}
        return {path: as_typed(self.view, path) for path in sorted(changed)}

    def _files_of(self, demo: str) -> list[str]:
        both = paths.demo_source(demo), paths.notebook_source(demo)
        return [path for path in both if self.view.ask(f"file {path}") != ABSENT]

    def _demo_names(self, old: str, new: str) -> tuple[str, str]:
        """Only a demo that is named after its entry goes with it."""
        outline = load.parsed(self.view, old).outline
        goes = outline.demo in (old, demo_name(old)) and self._files_of(outline.demo)
        later = demo_name(new) if goes else "" if outline.front.demo else new
        if later and later != outline.demo and (taken := self._files_of(later)):
            message = f"this file would become the demo of '{new}'"
            raise problem(Span(taken[0]), message, "choose another key, or move the file")
        return (outline.demo, later) if goes and later != outline.demo else ("", "")

    def _moves(self) -> Iterator[tuple[str, str]]:
        old, new, old_demo, new_demo = self.renaming
        for document in documents(self.view):
            if document.key == old:
                yield document.path, document._replace(key=new).path
        for path in self._files_of(old_demo) if old_demo else ():
            yield path, f"{paths.DEMOS}/{new_demo}{os.path.splitext(path)[1]}"

    def _require_room(self) -> None:
        root = self.view.root
        for target in self.moves.values():
            if os.path.lexists(os.path.join(root, target)):
                raise problem(Span(target), "this file exists already", "choose another key")
        moved = {os.path.join(os.path.realpath(root), path): path for path in self.moves}
        for folder in (paths.ENTRIES, paths.DEMOS):
            for path in (f"{folder}/{name}" for name in self.view.names(folder)):
                file = os.path.join(root, path)
                if os.path.islink(file) and (linked := moved.get(os.path.realpath(file))):
                    message = f"this link would lead nowhere once {linked} has moved"
                    raise problem(Span(path), message, "replace it with a copy")

    def _document(self, document: Document) -> None:
        view, path, (old, new, old_demo, new_demo) = self.view, document.path, self.renaming
        names = {old, old_demo or old}
        data, is_own = sources.read(view, path), document.key == old
        if not is_own and not any(name.encode() in data for name in names):
            return
        text, outline, edits = as_typed(view, path), document.outline(view), self.edits[path]
        # What cannot be read may hide a reference.
        if has_errors(outline.diagnostics) and (
            is_own or any(occurrences.likely(name, text) for name in names)
        ):
            raise Problem(*outline.diagnostics)
        original = document._replace(tag="").outline(view).front if document.tag else None
        for name in (name for name in names if occurrences.likely(name, text)):
            if document.key:
                found = occurrences.in_entry(name, text, original)
            else:
                found = occurrences.in_preface(name, text)
            for start, end, role in found:
                if later := {(old, "entry"): new, (old_demo, "demo"): new_demo}.get((name, role)):
                    edits.append(Edit(start, end, later))
        if is_own:
            edits += with_former_key(text, outline.front, old, new, original)
            if not document.tag and not outline.front.demo and new_demo not in ("", new):
                edits.append(with_line(text, "demo", new_demo))

    def _settings(self) -> None:
        found = occurrences.in_config(self.renaming.old, as_typed(self.view, paths.CONFIG))
        self.edits[paths.CONFIG] += (Edit(start, end, self.renaming.new) for start, end, _ in found)

    def _lock(self) -> None:
        head = rf"""(?m)^[ \t]*\[\s*demo\s*\.\s*["']?({self.renaming.old_demo})["']?\s*\]"""
        for table in re.finditer(head, as_typed(self.view, paths.VALUES_LOCK)):
            self.edits[paths.VALUES_LOCK].append(Edit(*table.span(1), self.renaming.new_demo))

    def _imports(self) -> None:
        view, (_, _, old, new) = self.view, self.renaming
        scripts = [f"{paths.DEMOS}/{n}" for n in view.tree(paths.DEMOS) if n.endswith(".py")]
        in_use = (path for name in load.demo_files(view).value for path in self._files_of(name))
        for path in sorted({*scripts, *in_use}):
            if old.encode() not in sources.read(view, path):
                continue
            text = as_typed(view, path)
            for start, end, role in occurrences.in_code(old, text, path):
                if role != "demo" and demo_name(old) != old:
                    continue  # it means the module that the script was hiding
                if role != "demo" and not occurrences.is_importable(new):
                    message = f"Python could not import the demo as '{new}'"
                    hint = "move what the demos share into a helper, whose name starts with '_'"
                    place = Span(path).after(re.sub(r"\r\n?", "\n", text[:start]))
                    raise problem(place, message, hint)
                later = f"{new} as {old}" if role == "import" else new
                self.edits[path].append(Edit(start, end, later))

    def _keep_confirmed(self, translation: Document) -> None:
        source = translation._replace(tag="").path
        if not self.edits[source]:
            return
        text, original = as_typed(self.view, translation.path), as_typed(self.view, source)
        if recorded(text, translation.path)[0] == wording(original):
            later = confirmed(text, edited(original, self.edits[source]))
            if recorded(later, translation.path)[0] != wording(original):
                self.edits[translation.path].append(difference(text, later))
