import re

import pytest

from headword.store.patterns import remembered_patterns

SPELLINGS = [(r"(?P<word>[a-zé]+) (\d)", flags) for flags in (0, re.I, re.I | re.A)]


def compiled_within(path):
    re.purge()
    with remembered_patterns(str(path)):
        return [re.compile(*spelling) for spelling in SPELLINGS]


def test_a_remembered_pattern_equals_a_fresh_one_and_is_not_parsed_again(tmp_path, monkeypatch):
    fresh = compiled_within(tmp_path / "patterns")
    with monkeypatch.context() as patch:
        patch.delattr(re._parser, "parse")
        again = compiled_within(tmp_path / "patterns")
    assert again == fresh
    assert [pattern.search("CAFÉau 1")["word"] for pattern in again] == ["au", "CAFÉau", "au"]


def test_a_faulty_pattern_is_still_an_error_and_no_folder_is_made(tmp_path):
    path = tmp_path / "cache/patterns"
    compiled_within(path)
    with pytest.raises(re.error), remembered_patterns(str(path)):
        re.compile("(")
    assert not path.parent.exists()


def test_a_damaged_file_is_written_anew(tmp_path):
    path = tmp_path / "patterns"
    fresh, sound = compiled_within(path), path.read_bytes()
    path.write_bytes(sound[:-9])
    assert compiled_within(path) == fresh
    assert len(path.read_bytes()) == len(sound)


def test_patterns_that_never_recur_do_not_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr("headword.store.patterns._MOST_BYTES", 5000)
    path, sizes = tmp_path / "patterns", []
    for build in range(30):
        with remembered_patterns(str(path)):
            re.compile(f"{build} " + "a?" * 20)
        sizes.append(path.stat().st_size)
    assert 5000 < max(sizes) < 7000


def test_a_pattern_made_from_a_set_does_not_rewrite_the_file_in_every_run(tmp_path):
    path, saved = tmp_path / "patterns", set()
    for letters in ("xyz", "zyx", "yzx"):
        re.purge()
        with remembered_patterns(str(path)):
            pattern = re.compile(f"[{letters}]|{letters}!")
        assert pattern.fullmatch(f"{letters}!")
        saved.add(path.read_bytes())
    assert len(saved) == 1
