"""A demo's web page."""

from headword.model import paths
from headword.model.page import DemoPage
from headword.writers.html.site import Site


def demo_page(site: Site, page: DemoPage) -> str:
    result = page.result
    blocks = [
        {
            "name": block.name,
            "anchor": paths.block_anchor(block.name),
            "prose": prose,
            "code": block.code,
            "output": result.output.get(block.name, "").rstrip(),
            "checks": [check.claim for check in result.checks if check.block == block.name],
            "results": [
                (n, page.values[n]) for n, v in result.values.items() if v.block == block.name
            ],
            "figures": [(n, p) for n, p in result.figures.items() if p.block == block.name],
        }
        for block, prose in zip(page.script.blocks, page.prose, strict=True)
    ]
    name = page.script.name
    return site.render("demo", paths.demo_file(name), page=page, name=name, blocks=blocks)
