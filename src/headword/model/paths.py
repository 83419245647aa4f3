"""Where things are, in a dictionary and in its site."""

CONFIG = "dictionary.yaml"
SCHEMA = "dictionary.schema.json"
ENTRIES = "entries"
BIBLIOGRAPHY = "entries/references.bib"
MACROS = "entries/macros.tex"
TIKZ_PREAMBLE = "entries/images/preamble.tex"
PREFACE = "preface.md"
DEMOS = "pythondemos"
TEMPLATES = "templates"
LOCALES = "locales"
VALUES_LOCK = "values.lock"
BUILD = "build"
SITE = "build/site"
CACHE = "build/cache"
MANIFEST = "build/published.json"
# Where `serve` puts a site that has drafts.
PREVIEW = "build/cache/preview"

FRONT_PAGE = "index.html"
BOOK = "dictionary.pdf"
BOOK_SOURCE = "dictionary.tex"
BOOK_ARCHIVE = "dictionary.zip"


def entry_source(key: str, translation: str = "") -> str:
    return f"{ENTRIES}/{key}{translation and '.'}{translation}.md"


def preface_source(translation: str) -> str:
    return f"preface.{translation}.md" if translation else PREFACE


def below(translation: str, path: str) -> str:
    """Where a file of a translation's site is in the whole site."""
    return f"{translation}/{path}" if translation else path


def demo_source(name: str) -> str:
    return f"{DEMOS}/{name}.py"


def notebook_source(name: str) -> str:
    return f"{DEMOS}/{name}.ipynb"


def term_file(key: str, suffix: str = "html") -> str:
    return f"terms/{key}.{suffix}"


def demo_file(name: str, suffix: str = "html") -> str:
    return f"demos/{name}.{suffix}"


def block_anchor(block: str) -> str:
    return f"B-{block}"


def block_url(demo: str, block: str) -> str:
    return f"{demo_file(demo)}#{block_anchor(block)}"


def link_preview(figure: str) -> str:
    return f"{figure.removesuffix('.svg')}.png"
