"""An edition as it was typed, in the words of the dictionary's language."""

import re

from headword.model.languages import is_english
from headword.model.words import Words, pieces

EDITION_WORD = re.compile(r"(?i) (?:edition|edn?\.?)$")
_FIRST_TEN = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SPELLED = {word: str(number) for number, word in enumerate(_FIRST_TEN.split(), 1)}
_ENGLISH_ORDINAL = re.compile(rf"(?i)(\d+)(?:st|nd|rd|th)?|{'|'.join(_SPELLED)}|revised")


def edition_name(edition: str, words: Words) -> str:
    """As a title page has it: "1" reads "1st edition"."""
    return edition_forms(" ".join(edition.split()), words)[0]


def edition_forms(edition: str, words: Words) -> tuple[str, str, str]:
    """With the long word for "edition", the short one and none. Other wordings stay as typed."""
    if (stem := _ordinal(edition, words)) is not None:
        form = "named"
    elif re.fullmatch(r"[\d.]+", edition):
        form, stem = "numbered", edition
    else:
        return edition, edition, edition
    long, short = (words(f"edition.{size}.{form}", edition=stem) for size in ("long", "short"))
    return long, short, stem


def cited_edition(edition: str, words: Words) -> str:
    """A record's field, which may or may not hold the word for "edition"."""
    stem = _ordinal(edition, words)
    if _is_year(edition, words):
        return words("edition.short.numbered", edition=edition)
    if not edition or (stem is None and _says_edition(edition, words)):
        return edition
    return words("edition.short.named", edition=stem or edition)


def _is_year(edition: str, words: Words) -> bool:
    """Only English can put one where an ordinal stands, as in "2026 edition"."""
    return bool(re.fullmatch("[0-9]{4}", edition)) and not is_english(words.language)


def _ordinal(edition: str, words: Words) -> str | None:
    """What stands beside the word for "edition": "2nd" for "2", "2nd" and "2nd ed."."""
    if _is_year(edition, words):
        return None
    stem, named = EDITION_WORD.subn("", edition)
    english = is_english(words.language)
    if not english:
        stem = re.sub(r"^([0-9]+)\.$", r"\1", stem)
    found = _ENGLISH_ORDINAL.fullmatch(stem)
    if found and not english:
        # A shared bibliography, and the settings that a translation inherits, may be in English.
        stem = found[1] or _SPELLED.get(stem.lower(), "")
    elif not found and not (named and english):
        return None
    return words.ordinal(int(stem)) if re.fullmatch("[0-9]{1,2}", stem) else stem or None


def _says_edition(edition: str, words: Words) -> bool:
    if is_english(words.language):
        return False
    phrases = (words.phrases[f"edition.{size}.named"] for size in ("long", "short"))
    ours = {text.strip().casefold() for phrase in phrases for text, _ in pieces(phrase)} - {""}
    in_english = EDITION_WORD.search(edition) or _ENGLISH_ORDINAL.fullmatch(edition)
    return bool(in_english) or any(word in edition.casefold() for word in ours)
