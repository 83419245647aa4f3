"""Keeps Jinja's compiled templates between builds."""

import contextlib
import os

from jinja2.bccache import Bucket, BytecodeCache

from headword.store.atomic import read_sealed, write_sealed


class CompiledTemplates(BytecodeCache):
    """Unlike Jinja's own, it never runs the code in a damaged file."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def load_bytecode(self, bucket: Bucket) -> None:
        if data := read_sealed(os.path.join(self._folder, bucket.key)):
            bucket.bytecode_from_string(data)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            write_sealed(os.path.join(self._folder, bucket.key), bucket.bytecode_to_string())
