"""Writing files so that a crash leaves the old content or the new, and damage is noticed."""

import os

from headword.store.disk import change_time, patiently
from headword.store.observations import digest


def write_atomically(path: str, *parts: bytes, writer: str = "") -> None:
    """Those who may write one path at the same time must each give their own `writer`."""
    temporary = f"{path}{writer}.tmp"
    if not os.path.isdir(folder := os.path.dirname(path)):  # quicker than a vain attempt
        os.makedirs(folder, exist_ok=True)
    try:
        with open(temporary, "wb") as file:
            file.writelines(parts)
        replace(temporary, path)
    except BaseException:
        remove(temporary)
        raise


def write_sealed(path: str, data: bytes, writer: str = "") -> None:
    write_atomically(path, digest(data).encode(), data, writer=writer)


def read_sealed(path: str) -> bytes | None:
    """What `write_sealed` wrote, or None if the file is missing or damaged."""
    try:
        with open(path, "rb", buffering=0) as file:
            seal, data = file.read(len(digest(b""))), file.read()
    except OSError:
        return None
    return data if seal == digest(data).encode() else None


def signature(path: str) -> str:
    """Changes when anything writes to the file: no program can set the change time back."""
    try:
        status = os.stat(path)
        return f"{status.st_size}:{status.st_mtime_ns}:{change_time(path, status)}"
    except OSError:
        return ""


def replace(source: str, target: str) -> None:
    patiently(lambda: os.replace(source, target))


def remove(path: str) -> None:
    """A path that names no file, or could not name one, is no mistake."""
    try:
        patiently(lambda: os.remove(path))
    except OSError:
        if os.path.lexists(path):
            raise
