"""Where the archived editions have an entry, and whether it has changed since."""

from headword.engine.view import View
from headword.model import paths, tree
from headword.model.editions import Kept, inside
from headword.model.page import Page
from headword.model.walk import walk
from headword.outputs.figures import locate_figures
from headword.stages import editions, load
from headword.store.observations import digest


def _shown(view: View, page: Page) -> dict[str, str]:
    """The digests of its pictures, and of the frames of its sweeps."""
    figures = [node for node in walk((page.body, page.notes)) if isinstance(node, tree.Figure)]
    files = {panel.picture.web for figure in figures for panel in figure.panels}
    files |= {reel.frames for f in figures for controls in f.controls for reel in controls.reels}
    files |= {page.lead.picture.web} if page.lead else set()
    located = locate_figures(view, [page.key], files - {""})
    return {path: bundle.digests[path] for path, bundle in located.items()}


def kept_in_editions(view: View, page: Page, markdown: str) -> list[Kept]:
    """The Markdown copy has the entry's text and numbers, and nothing of the site around it."""
    if not (listed := editions.listed(view)):
        return []

    def sum_of(path: str, edition: str) -> str:
        return editions.sums_of(view, paths.below(view.variant, path)).get(edition, "")

    keys = (page.key, *(former.text for former in load.naming(view, page.key).former_keys))
    shown, found = _shown(view, page), []
    for edition in listed:
        if key := next((k for k in keys if sum_of(paths.term_file(k), edition.name)), ""):
            now = {paths.term_file(key, "md"): digest(markdown), **shown}
            # A digest is the start of the SHA-256.
            is_same = all(sum_of(path, edition.name).startswith(now[path]) for path in now)
            path = inside(edition.name, paths.below(view.variant, paths.term_file(key)))
            found.append(Kept(edition, path, is_same))
    return found
