"""Settings that both dictionary.yaml and the command line take."""

import re

ENGINES = ("auto", "latex", "typst")
COLAB_PATTERN = r"[\w.-]+/[\w.-]+/blob(/[\w.-]+)+/?"


def normal_base_url(text: str) -> str:
    from urllib.parse import quote

    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[^?#]*)?", text):
        raise ValueError(f"'{text}' is not an address of the form https://example.org/folder")
    return quote(text.rstrip("/"), safe="%/:@[]+,=")
