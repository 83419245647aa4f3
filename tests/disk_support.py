"""A disk that ignores case but keeps it, as those of macOS and Windows do, for this process."""

import builtins
import io
import os

_listdir = os.listdir
_WITH_A_PATH = "stat lstat open access readlink listdir scandir mkdir rmdir remove unlink chmod"


def ignore_case(monkeypatch, root):
    def on_disk(path):
        if not isinstance(path, str | os.PathLike) or not str(path).startswith(f"{root}{os.sep}"):
            return path
        found = str(root)
        for part in str(path)[len(found) + 1 :].replace(os.sep, "/").split("/"):
            try:
                alike = (name for name in _listdir(found) if name.lower() == part.lower())
                part = next(alike, part)
            except OSError:
                pass
            found = os.path.join(found, part)
        return found

    def one(original):
        return lambda path=".", *rest, **options: original(on_disk(path), *rest, **options)

    def two(original):
        def move(source, target, **options):
            source, there = on_disk(source), on_disk(target)
            if source == there:  # only the spelling changes
                there = os.path.join(os.path.dirname(there), os.path.basename(target))
            return original(source, there, **options)

        return move

    for name in _WITH_A_PATH.split():
        monkeypatch.setattr(os, name, one(getattr(os, name)))
    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, two(getattr(os, name)))
    for module in (builtins, io):
        monkeypatch.setattr(module, "open", one(module.open))
