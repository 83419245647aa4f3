"""A text's words by their stems, so that the browser needs no stemmer."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from headword.model.languages import is_english, primary

# Letters, with the marks of Hebrew, Arabic and the Indic scripts, which \w leaves out.
_WORD = re.compile(
    r"(?:[^\W\d_ʼ]|[\u0591-\u05bd\u064b-\u065f\u0670\u0900-\u0963\u0b80-\u0bd7]){2,}"
)


def _stemmer(language: str) -> Callable[[str], str] | None:
    """English has search-en.js instead."""
    return None if is_english(language) else snowball(language)


@cache
def snowball(language: str) -> Callable[[str], str] | None:
    import babel
    import snowballstemmer

    # Snowball goes by English names, and has "norwegian" for "Norwegian Bokmål".
    name = babel.Locale("en").languages.get(primary(language), "?").split()[0].lower()
    if name not in snowballstemmer.algorithms():
        return None
    # A stemmer has state, so threads cannot share one.
    return lru_cache(1 << 16)(lambda word: str(snowballstemmer.stemmer(name).stemWord(word)))


def has_stems(language: str) -> bool:
    return _stemmer(language) is not None


def stemmed(text: str, language: str) -> str:
    """Each distinct word as "stem:word", with spaces between them."""
    stem = _stemmer(language)
    words = sorted(set(_WORD.findall(unicodedata.normalize("NFKC", text).lower())))
    return " ".join(f"{stem(word) or word}:{word}" for word in words) if stem else ""


def families(texts: Iterable[str]) -> list[str]:
    """Of `stemmed` texts: each stem, followed by its words."""
    words = defaultdict(list)
    for pair in sorted({pair for text in texts for pair in text.split()}):
        stem, _, word = pair.partition(":")
        words[stem].append(word)
    return [" ".join((stem, *forms)) for stem, forms in words.items()]
