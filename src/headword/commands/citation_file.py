"""CITATION.cff, which is renewed only for as long as nobody has edited it."""

import os

from headword.store.atomic import write_atomically
from headword.store.observations import digest

FILE = "CITATION.cff"


def signed(text: str) -> str:
    return (
        f"# 'headword archive' renews this file until it is edited ({digest(text)[:12]}).\n{text}"
    )


def renew(root: str, text: str) -> bool:
    """False if the author has a file of their own."""
    if os.path.lexists(path := os.path.join(root, FILE)):
        if not os.path.isfile(path):
            return False
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            present = file.read()
        if present != signed(present.partition("\n")[2]):
            return False
    write_atomically(path, signed(text).encode())
    return True
