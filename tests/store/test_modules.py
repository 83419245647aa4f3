import importlib
import inspect
import shutil
import sys

import pytest

from headword.store.environment import digest_of_sources
from headword.store.modules import bundled_modules


@pytest.fixture
def load(monkeypatch):
    def load(package, meanwhile=lambda: None):
        monkeypatch.syspath_prepend(package.parent)
        try:
            with bundled_modules(str(package), digest_of_sources(str(package))):
                meanwhile()
                return importlib.import_module("sample.inner.part")
        finally:
            for name in ("sample", "sample.inner", "sample.inner.part"):
                sys.modules.pop(name, None)

    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return load


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "here/sample/inner"
    folder.mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder.parent / "__init__.py").touch()
    (folder / "part.py").write_text("def answer():\n    return 1\n")
    return folder / "part.py"


def test_a_second_start_compiles_nothing_and_still_knows_the_source(load, source, monkeypatch):
    package = source.parents[1]
    load(package)
    real = importlib.machinery.SourceFileLoader.source_to_code

    def compile_only_the_package(self, data, path, *others, **options):
        assert path == str(package / "__init__.py")
        return real(self, data, path, *others, **options)

    monkeypatch.setattr(
        importlib.machinery.SourceFileLoader, "source_to_code", compile_only_the_package
    )
    assert inspect.getsource(load(package).answer) == source.read_text()


def test_an_edit_is_never_missed(load, source):
    package, text = source.parents[1], source.read_text()
    assert load(package, lambda: source.write_text(text.replace("1", "22"))).answer() == 22
    source.write_text(text)
    assert load(package).answer() == 1
    source.write_text(text.replace("1", "333"))
    assert load(package).answer() == 333


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-20], lambda data: data.replace(b"answer", b"rewsna")]
)
def test_a_copy_loads_its_own_files_and_a_damaged_bundle_is_ignored(load, source, tmp_path, damage):
    load(source.parents[1])
    copy = shutil.copytree(source.parents[1], tmp_path / "there/sample")
    assert load(copy).__file__ == str(copy / "inner/part.py")
    [bundle] = copy.glob("__pycache__/modules.*")
    bundle.write_bytes(damage(bundle.read_bytes()))
    assert load(copy).answer() == 1
