"""What all pages share."""

from collections.abc import Callable

from msgspec import Struct

from headword.model import paths
from headword.model.bibliography import Citable, Reference
from headword.model.config import Config
from headword.model.direction import is_right_to_left
from headword.model.editions import Edition, inside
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
    editions: tuple[Edition, ...] = ()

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

    @property
    def _translation(self) -> str:
        return self.config.original and self.config.language

    def top(self, path: str) -> str:
        """Leads from a page to the root of the current site in its main language."""
        return "../" * self._whole(path).count("/")

    def _whole(self, path: str) -> str:
        path, archive = paths.below(self._translation, path), self.config.archive
        return inside(archive, path) if archive else path

    def lasting(self, path: str) -> str:
        """The address of a path from that root. It is absolute where there is a base_url."""
        base = self.config.base_url and f"{self.config.base_url}/"
        own = self._whole(paths.FRONT_PAGE).removesuffix(paths.FRONT_PAGE)
        return base.removesuffix(own) + path

    def current(self, path: str) -> str:
        """Leads from an archived page to the current one."""
        return self.top(path) + paths.below(self._translation, path)

    def canonical(self, path: str) -> str:
        """For an archived page, that is the current one."""
        if not self.config.base_url:
            return self.current(path)
        return self.lasting(paths.below(self._translation, "" if path == "index.html" else path))

    def folder_of(self, edition: Edition) -> str:
        """Its folder, from that root."""
        folder = self._translation if self._translation in edition.translations else ""
        return f"{inside(edition.name, folder)}/"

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
