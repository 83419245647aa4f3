"""`site --locked` publishes no number that nobody approved."""

LOCKED = ("site", "--no-pdf", "--locked")
LOCK = 'format = 1\n\n[demo.a]\nn = 3\n"w[0]" = 0.5\n"w[1]" = 2\n'


def refusal(project):
    before, outcome = project.snapshot(), project.run(*LOCKED)
    assert outcome.status == 1
    assert "Nothing was published" in outcome.err
    assert project.snapshot() == before
    return outcome.err


def test_only_values_that_agree_with_the_lock_are_published(project):
    project.entry("a", r"It is \val{n}.").demo("a", 'demo.value("n", 3); demo.value("w", [0.5, 2])')
    project.entry("b", r"\val{m}", draft="true").demo("b", 'demo.value("m", 1)')
    assert "values.lock:1:1: error: there is no lock" in refusal(project)
    project.write("values.lock", LOCK).build(*LOCKED)
    assert project.page("a").body == "It is 3."

    # Only the lock changes, so the build would otherwise have nothing to do.
    project.edit("values.lock", "n = 3", "n = 4")
    assert "values.lock:4:1: error: n: 4 → 3, used at entries/a.md:4" in refusal(project)
    project.write("values.lock", LOCK.replace("n = 3", "k = 1"))
    message = refusal(project)
    assert "n: (not locked) → 3" in message
    assert "k: 1 → (gone)" in message
    (project.root / "values.lock").unlink()
    assert "there is no lock" in refusal(project)

    project.write("values.lock", LOCK).edit("pythondemos/a.py", "0.5", "0.6")
    assert "w[0]: 0.5 → 0.6" in refusal(project)


def test_a_dictionary_without_values_needs_no_lock(project):
    project.entry("a").build(*LOCKED)
    assert project.page("a").body == "Text."
