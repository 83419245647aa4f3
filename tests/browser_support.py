"""Checks on a page in Chromium."""

import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

# The shell has the same engine but no windows, which take two thirds of the time to open a page.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "preload": False}
# Axe would also describe each element that passes, which takes longer than checking it.
ONLY_FAULTS = {"resultTypes": ["violations"]}

# What is wider than its place and does not show that it scrolls, or lies off the screen.
CUT = """async () => {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const screen = document.documentElement.clientWidth, faults = [];
  if (document.documentElement.scrollWidth > screen) faults.push("the page overflows");
  const walk = (element) => {
    if (!element.checkVisibility()) return;
    const style = getComputedStyle(element), box = element.getBoundingClientRect();
    const clips = style.overflowX !== "visible" && box.width > 1;
    const signed = /local|ellipsis/.test(style.backgroundAttachment + style.textOverflow);
    const cut = clips && !signed && element.scrollWidth > element.clientWidth + 1;
    if (cut || box.left < -1 || box.right > screen + 1) faults.push(element.outerHTML);
    else if (style.overflowX === "visible") [...element.children].forEach(walk);
  };
  walk(document.querySelector("main") ?? document.body);
  return faults;
}"""
SCROLLING = "boxes => boxes.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)"


@contextmanager
def chromium():
    if not CHROMIUM:
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )


def cut(page):
    return page.evaluate(CUT)


def scrolling(page, selector):
    return page.locator(selector).evaluate_all(SCROLLING)


def violations(page):
    found = Axe().run(page, options=WCAG | ONLY_FAULTS).response["violations"]
    return [(v["id"], node["html"][:150]) for v in found for node in v["nodes"]]
