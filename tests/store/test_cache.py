import shutil

import pytest

from headword.store import cache as module
from headword.store.cache import Cache, Damaged, Node

BOOK = {"book.tex": b"x" * (2 << 20)}


def test_a_large_bundle_is_held_until_the_save_and_stored_for_the_next_build(tmp_path):
    cache = Cache(str(tmp_path), "1", is_shared=True)
    bundle = cache.keep(BOOK)
    assert Cache(str(tmp_path), "1", is_shared=True).open(bundle) == BOOK
    shutil.rmtree(tmp_path / "files")
    assert cache.open(bundle) == BOOK
    cache.changed = True
    cache.save({"book": Node("", {}, [bundle.name], True, None)})
    with pytest.raises(Damaged):
        cache.open(bundle)


def test_what_is_small_or_beyond_the_budget_is_not_held(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_BUDGET", 3 << 20)
    cache = Cache(str(tmp_path), "1", is_shared=True)
    small, first, second = map(cache.keep, ({"a": b"a"}, BOOK, {"b": b"y" * (2 << 20)}))
    shutil.rmtree(tmp_path / "files")
    assert cache.open(first) == BOOK
    for bundle in (small, second):
        with pytest.raises(Damaged):
            cache.open(bundle)
