"""The JSON Schema says what the reader of dictionary.yaml does."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from headword.model.diagnostics import has_errors
from headword.readers.config import KEYS, read_config
from support import REPOSITORY, headword

SCHEMA = json.loads(headword("schema").out)
VALIDATOR = Draft7Validator(SCHEMA)
FILES = ["dictionary.yaml", "templates/starter/dictionary.yaml", "tests/fixtures/*/dictionary.yaml"]


def is_read(text):
    return not has_errors(read_config(text).diagnostics)


def test_it_has_the_readers_keys():
    Draft7Validator.check_schema(SCHEMA)
    assert set(SCHEMA["properties"]) == set(KEYS), "add it to src/headword/dictionary.schema.json"
    assert all(setting["description"] for setting in SCHEMA["properties"].values())
    own = {key for key in KEYS if is_read(f"title: T\ntranslations:\n  de:\n    {key}:\n")}
    assert set(SCHEMA["definitions"]["translation"]["properties"]) == own


@pytest.mark.parametrize("pattern", FILES)
def test_our_own_files_are_valid(pattern):
    files = [*REPOSITORY.glob(pattern)]
    assert files
    for file in files:
        VALIDATOR.validate(yaml.safe_load(file.read_bytes()))


@pytest.mark.parametrize(
    ("line", "is_sound"),
    [
        ("year: 2026\nedition: 2\nisbn: 9780000000002\ndemo_timeout: 0.5\nlogo:", True),
        ('authors: ["Doe, Jane", {organization: A Group}]\neditors: Jane Doe', True),
        ("start: {Basics: [a, b], More: c}\nprivate_data: data/*\nfonts: [a.otf]", True),
        ("paper: US-Letter\npdf_engine: LaTeX\nsmart: 'yes'\npdf: false", True),
        ("bibliography_style: styles/a.csl\naccent: '#abc'\ndoi: doi:10.1234/x", True),
        ("translations: [de, {pt-BR: {title: T, start: [a]}}]", True),
        ("translations: {de: , ja: {fonts: [Noto Serif CJK JP]}}", True),
        *(
            (line, False)
            for line in (
                *("titel: T", "year: 26", "paper: a3", "smart: maybe", "accent: red", "doi: x"),
                *("demo_timeout: 0", "language: German", "authors: [{name: A}]", "colab: a/b"),
                *("bibliography_style: apa", "pdf_engine: context", "start: [[a]]"),
                *(
                    "translations: {de: {base_url: 'https://example.org'}}",
                    "translations: [German]",
                ),
            )
        ),
    ],
)
def test_it_agrees_with_the_reader(line, is_sound):
    text = f"title: T\n{line}\n"
    assert (VALIDATOR.is_valid(yaml.safe_load(text)), is_read(text)) == (is_sound, is_sound)


def test_the_starter_points_to_a_copy_beside_it(tmp_path):
    assert headword("init", tmp_path).status == 0
    settings = (tmp_path / "dictionary.yaml").read_text()
    path = re.match(r"# yaml-language-server: \$schema=(.+)", settings)[1]
    assert json.loads((tmp_path / path).read_bytes()) == SCHEMA
