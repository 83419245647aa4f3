"""The site's scripts, with their words put in.

Each carries its own, because a dictionary may override the pages that load it.
"""

import json
import re

from headword.model import paths
from headword.model.diagnostics import Span, problem
from headword.model.languages import primary
from headword.model.numbers import number_symbols
from headword.model.words import Words

_MARKER = re.compile(rb'\bheadwordWords\("([\w.]+)"\)')
# As Words.__call__ does.
_FUNCTION = (
    rb"((language, phrases) => (key, gaps = {}) => (phrases[key] ?? phrases[`${key}.${gaps.count}`]"
    rb' ?? phrases[`${key}.${new Intl.PluralRules([language, "en"]).select(gaps.count)}`]'
    rb" ?? phrases[`${key}.other`])"
    rb".replace(/\{\{|\}\}|\{(\w+)\}/g, (brace, gap) => (gap ? gaps[gap] : brace[0])))(%s, %s)"
)


def with_words(script: bytes, words: Words, path: str = f"{paths.TEMPLATES}/static") -> bytes:
    """Turns each headwordWords("section") into a function from a key and its gaps to a phrase.

    headwordDecimalMark() becomes the language's mark, as a string.

    Raises Problem, at its place in `path`, for a section that the catalogue lacks.
    """

    language = json.dumps(primary(words.language)).encode()

    def function(marker: re.Match[bytes]) -> bytes:
        name = marker[1].decode()
        if not (section := words.section(name)):
            place = Span(path).after(script[: marker.start()].decode(errors="replace"))
            raise problem(place, f"the catalogue of words has no section '{name}'")
        return _FUNCTION % (language, json.dumps(section).encode())

    mark = json.dumps(number_symbols(words.language).decimal).encode()
    return _MARKER.sub(function, script).replace(b"headwordDecimalMark()", mark)
