"""Chinese, Japanese and Korean, where markup and numbers touch the letters beside them."""

import re
from unicodedata import east_asian_width

# These are ranges for a regular expression.
FULL_WIDTH_PUNCTUATION = (
    r"\u3001-\u3004\u3008-\u3020\u30fb\ufe30-\ufe4f\uff01-\uff0f\uff1a-\uff20\uff5b-\uff65"
)
UNSPACED_LETTERS = (
    r"\u3005-\u3007\u3041-\u30fa\u30fc-\u312f\u31f0-\u31ff\u3400-\u9fff\uf900-\ufaff"
    r"\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f\U00020000-\U0003ffff"
)
# Korean has spaces, but its particles follow a word without one.
CJK_LETTERS = rf"{UNSPACED_LETTERS}\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3"
_SHARED_WITH_LATIN = "“”‘’…—―"


def has(letters: str, text: str) -> bool:
    """Whether `text` holds one of these ranges. English never pays for compiling them."""
    return not text.isascii() and max(text) >= "\u1100" and bool(re.search(f"[{letters}]", text))


def is_wide(character: str) -> bool:
    return east_asian_width(character) in ("W", "F")


def run_together(before: str, after: str) -> bool:
    """Whether a line end between these two characters stands for nothing. One may be unknown."""
    pair = before + after
    return has(FULL_WIDTH_PUNCTUATION, pair) or (
        has(UNSPACED_LETTERS, pair)
        and bool(re.fullmatch(f"[{UNSPACED_LETTERS}{_SHARED_WITH_LATIN}]+", pair))
    )


def masked(text: str) -> str:
    """With a sign for each CJK letter, so that a pattern finds the edge of a word next to one."""
    return re.sub(f"[{CJK_LETTERS}]", "、", text) if has(CJK_LETTERS, text) else text
