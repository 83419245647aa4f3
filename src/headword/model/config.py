"""What dictionary.yaml says."""

from msgspec import Struct

from headword.model.repository import Repository


class Person(Struct, frozen=True):
    """An organization has its whole name in `family`. A record may dictate the `initials`."""

    family: str
    given: str = ""
    particle: str = ""
    suffix: str = ""
    organization: bool = False
    initials: str = ""

    def __str__(self) -> str:
        name = " ".join(part for part in (self.given, self.particle, self.family) if part)
        return f"{name}, {self.suffix}" if self.suffix else name


class ReadingPath(Struct, frozen=True):
    """A plain list in `start` is one path without a `name`."""

    name: str
    steps: tuple[str, ...]


class Config(Struct, frozen=True):
    """All text is plain. `base_url` has no closing slash and `doi` no resolver in front.

    `translations` are language tags. In the settings of one, `original` is the main language.
    `archive` names the edition that is being archived. `base_url` is then its lasting address.
    """

    title: str
    edition: str = ""
    year: int | None = None
    description: str = ""
    language: str = "en"
    authors: tuple[Person, ...] = ()
    editors: tuple[Person, ...] = ()
    publisher: str = ""
    license: str = ""
    doi: str = ""
    isbn: str = ""
    base_url: str = ""
    colab: str = ""
    citation_prefix: str = ""
    reading_paths: tuple[ReadingPath, ...] = ()
    pdf_engine: str = "auto"
    demo_timeout: float = 120.0
    bibliography_style: str = "author-year"
    private_data: tuple[str, ...] = ()
    accent: str = ""
    logo: str = ""
    paper: str = "a4"
    repository: Repository | None = None
    readiness: bool = True
    smart: bool = False
    translations: tuple[str, ...] = ()
    original: str = ""
    fonts: tuple[str, ...] = ()
    pdf: bool = True
    archive: str = ""

    @property
    def start(self) -> tuple[str, ...]:
        return tuple(step for path in self.reading_paths for step in path.steps)
