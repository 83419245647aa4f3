"""Which way a language is written."""

from unicodedata import bidirectional

# ISO 15924 codes, and the languages that use one of them unless their tag names another script.
_SCRIPTS = "adlm arab aran hebr mand nkoo rohg samr syrc thaa yezi"
_LANGUAGES = (
    "aeb apc ar arc arq ars ary arz azb bal ckb dv fa glk he iw ji ks lrc mzn nqo pnb prs ps rhg "
    "sd sdh skr syr ug ur yi"
)


def is_right_to_left(language: str) -> bool:
    """For a tag such as "ar", "fa-IR" or "az-Arab"."""
    primary, *subtags = language.lower().split("-")
    script = next((tag for tag in subtags[:2] if len(tag) == 4 and tag.isalpha()), "")
    return script in _SCRIPTS.split() if script else primary in _LANGUAGES.split()


def runs_left_to_right(text: str) -> bool:
    """Whether it has letters, and none of a right-to-left script.

    The first letter alone would turn an Arabic sentence that starts with a Latin acronym.
    """
    kinds = set(map(bidirectional, text))
    return "L" in kinds and not kinds & {"R", "AL"}


def direction(language: str) -> str:
    """As HTML's `dir` and Typst's spell it."""
    return "rtl" if is_right_to_left(language) else "ltr"
