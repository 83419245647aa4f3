"""An entry's first figure as a PNG: sites that preview a link take no SVG."""

from collections.abc import Callable, Mapping

from headword.engine.step import Fingerprinted, job, step
from headword.engine.view import View
from headword.model import paths
from headword.outputs.entry_page import rendered
from headword.outputs.figures import locate_figures, open_figures
from headword.outputs.output import Made, Output, Product
from headword.runners.images import preview_png
from headword.stages import fonts, load
from headword.stages.whole import Scope, keys_in
from headword.store.cache import Bundle


@step("lead")
def _lead(view: View, key: str) -> Fingerprinted[dict[str, Bundle]]:
    path = rendered(view, key).lead
    located = locate_figures(view, [key], [path] if path else [])
    return Fingerprinted(path and f"{path} {located[path].digests[path]}", located)


@job("preview", activity="drawing previews")
def _preview(view: View, key: str) -> Callable[[], Product]:
    located = _lead(view, key).value
    view.fact("the version of typst")
    font_files = fonts.font_files(view)

    def draw() -> Product:
        figures = open_figures(view, located).items()
        cards = {paths.link_preview(path): preview_png(svg, font_files) for path, svg in figures}
        return Made(view.keep(cards))

    return draw


def _subjects(view: View, scope: Scope) -> Mapping[str, str]:
    """Those sites also take only an absolute address."""
    keys = keys_in(view, scope) if load.config(view).base_url else ()
    with_demo = (key for key in keys if load.has_demo(view, load.parsed(view, key).outline.demo))
    return {key: paths.term_file(key) for key in with_demo}


LINK_PREVIEW = Output(_preview, _subjects)
