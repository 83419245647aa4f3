"""The languages in which a page exists."""

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.language_names import language_name
from headword.model.page import Version
from headword.stages import load
from headword.stages.whole import all_languages


@step("has-demo-page")
def _has_demo_page(view: View, name: str) -> bool:
    return name in load.demo_names(view).value


def _has_page(view: View, path: str) -> bool:
    name = path.rpartition("/")[2].removesuffix(".html")
    if path == paths.term_file(name):
        return load.has_entry(view, name)
    return _has_demo_page(view, name) if path == paths.demo_file(name) else True


def versions(view: View, path: str) -> list[Version]:
    """The main language comes first. A page that exists in only one has none."""
    if not load.translations(view):
        return []
    found = [language for language in all_languages(view) if _has_page(language, path)]
    up = "../" * (path.count("/") + bool(view.variant))
    return [_version(language, path, up) for language in found] if len(found) > 1 else []


def _version(view: View, path: str, up: str) -> Version:
    tag, base = load.language(view), load.config(view).base_url
    relative = up + paths.below(view.variant, path)
    absolute = base and f"{base}/{path.removeprefix(paths.FRONT_PAGE)}"
    return Version(tag, language_name(tag, tag), relative, absolute or relative)
