"""What citeproc-py leaves out of CSL, added to the elements of one style."""

from collections.abc import Callable
from functools import partial
from typing import Any

from headword.model import marks
from headword.writers.citations.csl.style import NAMESPACE

_SUBSTITUTED_NAMES = ("editor", "translator", "container-author", "container_author")
_SUBSTITUTED_TEXTS = ("title", "container-title", "publisher")


def amend(element: Any, string: Callable[[str], str], language: str) -> None:
    """`string` is citeproc-py's own type of text."""
    tag = element.tag.removeprefix(NAMESPACE)
    if element.attrib.pop("disambiguate", None):
        element.set("variable", f"{element.get('variable', '')} ambiguous")
    if element.get("text-case"):
        element.case = partial(_cased, element, string, language)
    if tag == "names":
        _enclose(element, marks.NAMES)
    elif element.get("term") == "no date" or (tag, element.get("variable")) == ("date", "issued"):
        _enclose(element, marks.DATE)
    elif element.get("form") == "ordinal" and not element.get_single_term("ordinal"):
        element.set("form", "numeric")  # else a language with no suffix gets the English one
    elif tag == "substitute":
        element.render = partial(_substitute, element)
    elif tag == "name" and element.get("initialize") == "false":
        element.initialize = lambda given, *_: given
    if tag == "date" and element.get("form") and element.get("variable"):
        element.join = partial(_joined, element)


def _enclose(element: Any, mark: str) -> None:
    element.set("prefix", element.get("prefix", "") + mark)
    element.set("suffix", marks.END + element.get("suffix", ""))


def _joined(element: Any, parts: list[object]) -> str:
    """The delimiter of a localized date is the locale's."""
    return str(element.get_date(element.get("form")).get("delimiter", "")).join(map(str, parts))


def _cased(
    element: Any, string: Callable[[str], str], default: str, text: object, language: str = ""
) -> object:
    return text and type(element).case(element, string(str(text)), language or default)


def _substitute(element: Any, item: Any, **options: object) -> object:
    """What has taken the authors' place is not shown again."""
    text = type(element).render(element, item, **options)
    shown, fields = str(text or "").lower(), item.reference
    for name in _SUBSTITUTED_NAMES:
        if name in fields and fields[name][0]["family"].lower() in shown:
            del fields[name]
            return text
    for name in _SUBSTITUTED_TEXTS:
        if name in fields and str(fields[name]).lower() in shown:
            fields[name] = fields[name.replace("-", "_")] = ""
            break
    return text
