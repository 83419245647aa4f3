"""What a translation gives of its own, in dictionary.yaml and in front matter."""

import re
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from headword.model.diagnostics import Diagnostic, Problem
from headword.model.entry import FrontMatter, Name
from headword.readers.fields import Fields
from headword.readers.yaml_tree import Mapping, Node, Scalar, Sequence

TAG_PATTERN = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*"
_EXAMPLE = "as in translations: {de: {title: Ein Wörterbuch}}"
_OF_THE_WHOLE = (
    "format",
    "language",
    "translations",
    "base_url",
    "colab",
    "repository",
    "demo_timeout",
    "private_data",
)
_OF_THE_ORIGINAL = ("demo", "former_keys")
# These tell of the original's term, and would be wrong for another.
_OF_THE_TERM = ("plural", "sort")


def normal_tag(typed: str) -> str:
    language, separator, region = typed.replace("_", "-").partition("-")
    return language.lower() + separator + region


def language(fields: Fields) -> str:
    return normal_tag(fields.matching("language", TAG_PATTERN, "en or de-AT"))


def declared(fields: Fields, keys: Collection[str], main: str) -> dict[str, dict[str, Node]]:
    """All the settings of each translation, by its tag."""
    found: dict[str, dict[str, Node]] = {}
    inherited = {key: node for key, node in fields.nodes.items() if key != "isbn"}
    for name, node in _listed(fields):
        tag = normal_tag(name.text)
        if not re.fullmatch(TAG_PATTERN, name.text):
            fields.report(name, f"'{name.text}' is not a language tag", "write it as de or pt-BR")
        elif tag.lower() == main.lower():
            fields.report(name, f"'{tag}' is the dictionary's own language", "list only the others")
        elif tag.lower() in map(str.lower, found):
            fields.report(name, f"'{tag}' is given twice")
        else:
            found[tag] = inherited | _own(fields, node, keys) | {"language": name}
    return found


def _listed(fields: Fields) -> Iterator[tuple[Scalar, Node | None]]:
    node = fields.nodes.get("translations")
    for item in node.items if isinstance(node, Sequence) else filter(None, [node]):
        for name, value in item.pairs if isinstance(item, Mapping) else [(item, None)]:
            if isinstance(name, Scalar):
                yield name, value
            else:
                fields.report(name, "a translation goes by its language tag", _EXAMPLE)


def _own(main: Fields, node: Node | None, keys: Collection[str]) -> dict[str, Node]:
    if node is None or (isinstance(node, Scalar) and not node.text):
        return {}
    try:
        fields = Fields(node, keys, main.diagnostics)
    except Problem:
        main.report(node, "a translation's settings are keys with values", _EXAMPLE)
        return {}
    for key in (key for key in _OF_THE_WHOLE if key in fields.keys):
        message = f"'{key}' holds for all languages"
        main.diagnostics.append(Diagnostic(fields.keys[key], message, "set it at the top level"))
    return {key: node for key, node in fields.nodes.items() if key not in _OF_THE_WHOLE}


def inherit(own: FrontMatter, fields: Fields, original: FrontMatter) -> FrontMatter:
    """A key that is given empty inherits nothing."""
    for key in (key for key in _OF_THE_ORIGINAL if key in fields.nodes):
        if _texts(getattr(own, key)) != _texts(getattr(original, key)):
            message = f"a translation shares its original's '{key}'"
            fields.diagnostics.append(Diagnostic(fields.keys[key], message, "remove this line"))
    kept = {*fields.keys, *(_OF_THE_TERM if "term" in fields.nodes else ())}
    taken = (key for key in own.__struct_fields__ if key not in kept or key in _OF_THE_ORIGINAL)
    front = replace(own, **{key: getattr(original, key) for key in taken})
    return replace(front, draft=own.draft or original.draft)


def _texts(names: Name | tuple[Name, ...] | None) -> list[str]:
    return [name.text for name in (names if isinstance(names, tuple) else [names]) if name]
