"""What every format is converted to, and how that is written as source files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from headword.importer.markdown import WIDTH
from headword.readers.names import read_person

Front = dict[str, Any]


@dataclass(frozen=True)
class Article:
    """An entry's text in one language. `language` is empty for the glossary's main one.

    `comments` keep, by name, what front matter has no key for. The `empty` keys are written
    without a value, so that a translation does not inherit one.
    """

    key: str
    front: Front
    body: str
    comments: Mapping[str, str] = field(default_factory=dict)
    language: str = ""
    empty: tuple[str, ...] = ()

    def published(self) -> str:
        """All that may reach a reader."""
        return as_yaml(self.front) + self.body

    def source(self) -> str:
        comments = (" ".join(f"# {name}: {text}".split()) for name, text in self.comments.items())
        lines = "".join(f"{key}:\n" for key in self.empty)
        lines += "".join(f"{literal(comment)}\n" for comment in comments)
        return f"---\n{as_yaml(self.front)}{lines}---\n{self.body}".rstrip() + "\n"


@dataclass(frozen=True)
class Converted:
    """`settings` are for dictionary.yaml, and `files` go by their path in the dictionary.

    `shared` is text for the files that all languages have in common. A translation adds it to
    the end of what is there.
    """

    settings: Front
    articles: list[Article]
    files: dict[str, bytes] = field(default_factory=dict)
    shared: dict[str, str] = field(default_factory=dict)


def person(name: str) -> str | dict[str, str]:
    """An item for a list of authors."""
    try:
        read_person(name)
    except ValueError:
        return {"organization": name}
    return name


def literal(text: str) -> str:
    """For a place in front matter that is not Markdown, where only a comment has a meaning."""
    return text.replace("<!--", "\\<!--")


def as_yaml(front: Front) -> str:
    """Without the empty values. A list takes one line if it fits."""
    lines = []
    for key, value in front.items():
        if value or value is False:
            flow = None if isinstance(value, list) or key == "translations" else False
            text = _dump(key, value, flow)
            if isinstance(value, list) and (len(text) > WIDTH or key == "authors"):
                text = _dump(key, value, False).replace("\n", "\n  ").rstrip(" ")
            lines.append(text)
    return "".join(lines)


def _dump(key: str, value: object, flow: bool | None) -> str:
    return yaml.safe_dump(
        {key: value}, allow_unicode=True, default_flow_style=flow, width=10_000, sort_keys=False
    )
