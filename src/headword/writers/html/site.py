"""What all pages share."""

from collections.abc import Callable

from msgspec import Struct

from headword.model import paths
from headword.model.bibliography import Citable, Reference
from headword.model.config import Config
from headword.model.direction import is_right_to_left
from headword.model.page import Version
from headword.model.picture import Picture
from headword.model.walk import plain
from headword.writers.citations.export import all_formats
from headword.writers.html.highlight import highlight
from headword.writers.html.prose import HtmlProse
from headword.writers.templates import Templates


class Site(Struct, frozen=True):
    config: Config
    term_count: int
    demo_count: int
    templates: Templates
    logo: Picture | None = None
    versions: Callable[[str], list[Version]] = lambda path: []

    @property
    def icon(self) -> str:
        """A logo that is far from square could not be made out in a browser's tab."""
        if self.logo and 0.75 * self.logo.height <= self.logo.width <= 1.34 * self.logo.height:
            return self.logo.web
        return "static/icon.svg"

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.config.language)

    def absolute(self, path: str) -> str:
        """Empty without a base_url."""
        base = self.config.base_url
        return base and f"{base}/{'' if path == 'index.html' else path}"

    def colab(self, demo: str) -> str:
        notebook = f"{self.config.colab}/{paths.demo_file(demo, 'ipynb')}"
        return self.config.colab and f"https://colab.research.google.com/github/{notebook}"

    def citations(self, work: Citable) -> list[tuple[str, str, str]]:
        return all_formats(work, self.templates)

    def render(
        self,
        template: str,
        path: str,
        /,
        key: str = "",
        references: tuple[Reference, ...] = (),
        **context: object,
    ) -> str:
        root = "../" * path.count("/")
        return self.templates.render(
            f"html/{template}.html",
            site=self,
            config=self.config,
            path=path,
            root=root,
            references=references,
            html=HtmlProse(self.templates, root, key, references).html,
            plain=plain,
            highlight=highlight,
            **context,
        )
