"""Where the archived editions have an entry, and whether it has changed since."""

import re
from collections.abc import Callable

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths, tree
from headword.model.editions import Kept, inside
from headword.model.page import Page
from headword.model.walk import walk
from headword.outputs.figures import locate_figures
from headword.stages import editions, load
from headword.store.observations import digest

_OWN_ADDRESS = re.compile(
    r"\]\((?:\.\./)*((?:figures|images)/[^\s()]+|[\w./-]+\.(?:md|html)(?:#[^\s()]*)?)\)"
)


def _shown(view: View, page: Page) -> dict[str, str]:
    """The digests of its pictures, and of the frames of its sweeps."""
    figures = [node for node in walk((page.body, page.notes)) if isinstance(node, tree.Figure)]
    files = {panel.picture.web for figure in figures for panel in figure.panels}
    files |= {reel.frames for f in figures for controls in f.controls for reel in controls.reels}
    files |= {page.lead.picture.web} if page.lead else set()
    located = locate_figures(view, [page.key], files - {""})
    return {path: bundle.digests[path] for path, bundle in located.items()}


def _wording(markdown: str, content_of: Callable[[str], str]) -> str:
    """Renaming moves addresses, so a link counts by its text and a picture by its content."""
    return digest(_OWN_ADDRESS.sub(lambda found: f"]({content_of(found[1])})", markdown))


@step("archived-wording")
def _archived_wording(view: View, subject: str) -> str:
    name, key = subject.split()
    sums = editions.archive(view, name).sums
    copy = editions.intact(view, name, paths.below(view.variant, paths.term_file(key, "md")))

    def content_of(path: str) -> str:
        is_picture = path.startswith(("figures/", "images/"))
        return editions.as_digest(sums.get(paths.below(view.variant, path), "")) * is_picture

    return _wording(copy.decode(errors="replace"), content_of)


def kept_in_editions(view: View, page: Page, markdown: str) -> list[Kept]:
    """The Markdown copy has the entry's text and numbers, and nothing of the site around it."""
    if not editions.listed(view):
        return []
    keys = (page.key, *(former.text for former in load.naming(view, page.key).former_keys))
    shown, found = _shown(view, page), []
    wording = _wording(markdown, lambda path: shown.get(path, ""))
    for edition, key in editions.pages_of(view, keys):
        name, path = edition.name, paths.below(view.variant, paths.term_file(key))
        is_same = wording == _archived_wording(view, f"{name} {key}") and all(
            name in editions.having(view, content) for content in shown.values()
        )
        found.append(Kept(edition, inside(name, path), is_same))
    return found
