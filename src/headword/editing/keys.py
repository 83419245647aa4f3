"""What a new entry and its demo may be called."""

import re
from importlib.metadata import packages_distributions
from importlib.util import find_spec

from headword.model import limits
from headword.model.diagnostics import UsageError
from headword.model.entry import KEY_PATTERN
from headword.model.module_names import is_module
from headword.model.spelling import slug


def require_key(key: str) -> None:
    if not re.fullmatch(KEY_PATTERN, key):
        suggestion = f"; try '{slug(key)}'" if slug(key) else ""
        raise UsageError(f"a key is lower-case letters, digits and hyphens{suggestion}")
    if len(key) > limits.DEMO_NAME_CHARACTERS:
        raise UsageError(f"a key has at most {limits.DEMO_NAME_CHARACTERS} characters")


def demo_name(key: str) -> str:
    """The key, unless a script of that name would hide a module."""
    # The last test takes a second where much is installed, and the one before it no time.
    is_taken = is_module(key) or (find_spec(key) and key in packages_distributions())
    return f"{key}-demo" if is_taken else key
