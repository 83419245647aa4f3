"""The files of the pictures that a document includes."""

from collections.abc import Collection, Iterable, Mapping

from headword.engine.view import View
from headword.stages import demos, load, pictures
from headword.store.cache import Bundle


def locate_figures(view: View, keys: Iterable[str], paths: Collection[str]) -> dict[str, Bundle]:
    """Which bundle holds each of these files, which are the logo or what `keys` show."""
    bundles: list[Bundle] = []
    for needs in view.each(load.needs, keys if paths else ()).values():
        bundles += (demos.computed(view, n).files for n in needs.demos if load.has_demo(view, n))
        bundles += (pictures.drawn(view, target).files for target in needs.images)
    owners = {path: bundle for bundle in bundles for path in bundle.digests}
    if any(path not in owners for path in paths):
        logo = pictures.drawn(view, load.config(view).logo).files
        owners |= dict.fromkeys(logo.digests, logo)
    return {path: owners[path] for path in sorted(paths)}


def open_figures(view: View, located: Mapping[str, Bundle]) -> dict[str, bytes]:
    bundles = {bundle.name: bundle for bundle in located.values()}
    files = {
        path: data
        for b in bundles.values()
        for path, data in view.open(b).items()
        if path in located
    }
    return {path: files[path] for path in located}
