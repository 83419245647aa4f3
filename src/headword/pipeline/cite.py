"""Citations of entries. It runs no demo and publishes nothing."""

from datetime import date

from headword.model import paths
from headword.model.diagnostics import Problem
from headword.pipeline.builder import open_cache
from headword.pipeline.dictionary import Catalog
from headword.pipeline.request import Progress, Request
from headword.pipeline.steps import Steps
from headword.store.files import Files
from headword.writers.citations.export import export


def cite(request: Request, format: str, accessed: date | None) -> str:
    cache = open_cache(request)
    cache.folder = None  # without the lock, it may read the cache but not write to it
    steps = Steps(cache, Files(request.root), Progress(), jobs=1)
    catalog = Catalog(request, steps)
    keys = catalog.selected if request.keys else [""]
    cited = {paths.CONFIG, *map(paths.entry_source, keys)}
    errors = [d for d in steps.diagnostics if d.severity == "error" and d.span.path in cited]
    if errors:
        raise Problem(*sorted(errors))
    return export(format, [*map(catalog.citable, keys)], catalog.theme.templates, accessed)
