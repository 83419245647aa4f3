"""A real Chromium, and a small site to open in it."""

import pytest
from browser_support import chromium
from playwright.sync_api import expect

from support import Project

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    project = Project.from_fixture("format-1", tmp_path_factory.mktemp("a sub path"))
    project.build()
    return project.site


@pytest.fixture
def visit(browser, site):
    """Opens a page, and fails the test on any console error or request that leaves the site."""
    faults, contexts = [], []

    def open_page(name, folder=site, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(folder.as_uri()) or faults.append(r.url))
        page.goto(f"{folder.as_uri()}/{name}.html")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
