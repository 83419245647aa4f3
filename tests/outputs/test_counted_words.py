from headword.model.words import Words
from headword.writers.scripts import with_words


def test_a_script_chooses_the_same_form_as_a_page(browser):
    words = Words({f"a.b.{form}": form for form in ("0", "one", "few", "other")}, "uk-UA")
    counts = [0, 1, 2, 5, 11, 21]
    script = f'{counts}.map((count) => headwordWords("a")("b", {{ count }}))'
    with browser.new_page() as page:
        said = page.evaluate(with_words(script.encode(), words).decode())
    assert said == ["0", "one", "few", "other", "other", "one"]
    assert said == [words("a.b", count=count) for count in counts]
