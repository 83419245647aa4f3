"""Download links on a page that is opened from disk, in Chromium."""

from playwright.sync_api import expect

from support import REPOSITORY


def test_a_zip_is_saved_and_other_files_are_pointed_to(visit, site):
    page = visit("demos/mean")
    with page.expect_download() as started:
        page.get_by_text("Download the script").click()
    assert started.value.suggested_filename == "mean.zip"
    for name in ("mean.ipynb", "mean.py"):
        page.locator(f'a[download][href="{name}"]').click()
        expect(page.locator(".on-disk code")).to_have_text(str(site / "demos" / name))
    page.get_by_text("Show the file").click()
    expect(page).to_have_url((site / "demos/mean.py").as_uri())


def test_a_dictionarys_own_base_page_need_not_load_the_script(project, visit):
    base = (REPOSITORY / "templates/html/base.html").read_text()
    project.write("templates/html/base.html", base)
    project.edit("templates/html/base.html", '"downloads", ', "").entry("a")
    project.write("entries/macros.tex", r"\newcommand{\x}{y}").build()
    page = visit("notation", project.site)
    page.locator("a[download]").click()
    expect(page.locator(".on-disk")).to_contain_text("notation.sty")
