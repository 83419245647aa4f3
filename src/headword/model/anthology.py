"""The entries that go into one export."""

from collections.abc import Mapping

from msgspec import Struct

from headword.model import paths
from headword.model.config import Config
from headword.model.entry import FrontMatter
from headword.model.page import Page
from headword.model.tree import Inlines


class Item(Struct, frozen=True):
    """`plural` is empty where the author gave none."""

    page: Page
    front: FrontMatter
    plural: Inlines


class Anthology(Struct, frozen=True):
    """`items` go by key. `identity` tells this dictionary and language from any other."""

    config: Config
    items: Mapping[str, Item]
    identity: str

    @property
    def pages(self) -> list[Page]:
        return [item.page for item in self.items.values()]

    def on_site(self, path: str, in_original: bool = False) -> str:
        """Empty without a base_url."""
        base = self.config.base_url
        return base and f"{base.rpartition('/')[0] if in_original else base}/{path}"

    def entry_url(self, key: str) -> str:
        return self.on_site(paths.term_file(key))


class Quotable(Struct, frozen=True):
    """A value, a cell or an array, by its name in \\val. `texts` has its rows in each format.

    The format "" is that in which the entries first print it. Numbers are as Python writes them.
    """

    name: str
    texts: Mapping[str, tuple[tuple[str, ...], ...]]
    is_number: bool
