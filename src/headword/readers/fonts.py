"""The setting fonts."""

import posixpath
import re

from headword.model.diagnostics import Span
from headword.model.fonts import is_font_file
from headword.readers.fields import Fields


def read_fonts(fields: Fields) -> dict[str, Span]:
    """Each file, from the root and with forward slashes, or family; and where it is named."""
    found: dict[str, Span] = {}
    for scalar in fields.scalars("fonts"):
        typed = " ".join(scalar.text.split())
        path = posixpath.normpath(scalar.text.strip().replace("\\", "/"))
        if re.match(r"/|~|\.\./|[A-Za-z]+:", path):
            hint = "copy the file in, or name its family if it is installed"
            fields.report(scalar, f"'{typed}' is not in the dictionary's folder", hint)
        elif is_font_file(path):
            found.setdefault(path, scalar.span)
        elif re.search(r"(?i)/|\.(woff2?|zip|pfb|eot)$", typed.replace("\\", "/")):
            hint = "name each .otf, .ttf or .ttc file, or an installed family"
            fields.report(scalar, f"'{typed}' is not a font file for print", hint)
        else:
            found.setdefault(typed, scalar.span)
    return found
