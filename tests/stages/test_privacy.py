"""A notebook carries only what the demo opened, and nothing that is private."""

import base64
import json
import re
import zlib

import pytest

from support import Html, published_texts

START = "from pathlib import Path\ndata = Path(__file__).parent / 'data'\n"


@pytest.fixture
def clinic(project):
    project.write("pythondemos/data/public.csv", "harmless").entry("a")
    return project.write("pythondemos/data/patients/list.txt", "confidential")


def carried(project):
    cells = json.loads(project.read("demos/a.ipynb"))["cells"]
    packed = re.findall(r'"(eJ[\w+/=]+)"', "".join(cells[1]["source"]))
    return {zlib.decompress(base64.b64decode(data)).decode() for data in packed}


def test_a_file_that_was_only_listed_tested_or_measured_stays_home(clinic):
    looks = "[(p.exists(), p.stat().st_size) for p in data.rglob('*')]"
    clinic.demo("a", f"{START}{looks}\n[p.read_text() for p in data.glob('*.csv')]").build()
    assert carried(clinic) == {"harmless"}
    page = Html(clinic.read("demos/a.html")).texts("header", "heading")[0]
    assert ("data/public.csv" in page, "list.txt" in page) == (True, False)


def test_what_another_program_may_have_read_stays_home(clinic):
    clinic.demo("a", "import os; os.system('true')").build()
    assert carried(clinic) == set()


@pytest.mark.parametrize(
    "pattern",
    ["data/patients/*", "data/patients", "data/patients/", "pythondemos/data/Patients/*", "*.txt",
     "./data\\patients\\list.txt", "data/**/patients/*"],
)  # fmt: skip
def test_private_data_is_named_but_not_carried(clinic, pattern):
    clinic.demo("a", f"{START}[p.read_text() for p in data.rglob('*.*')]").build()
    assert carried(clinic) == {"harmless", "confidential"}
    outcome = clinic.write("dictionary.yaml", f"title: T\nprivate_data: ['{pattern}']").build()
    assert (carried(clinic), outcome.err) == ({"harmless"}, "")
    assert "data/patients/list.txt" in "".join(
        json.loads(clinic.read("demos/a.ipynb"))["cells"][0]["source"]
    )
    assert "ran" not in outcome.out


@pytest.mark.parametrize(
    ("pattern", "opened"), [("patients/*", "latest"), ("latest", "patients/list.txt")]
)
def test_a_link_does_not_get_round_it(clinic, pattern, opened):
    (clinic.root / "pythondemos/data/latest").symlink_to("patients/list.txt")
    clinic.write("dictionary.yaml", f"title: T\nprivate_data: [data/{pattern}]")
    clinic.demo("a", f"{START}(data / '{opened}').read_text()").build()
    assert carried(clinic) == set()


def test_a_private_helper_is_in_no_file(clinic):
    clinic.write("dictionary.yaml", "title: T\nprivate_data: [_key.py]")
    clinic.write("pythondemos/_key.py", "KEY = 'confidential'").demo("a", "import _key").build()
    assert [path for path, text in published_texts(clinic).items() if "confidential" in text] == []


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("data/pateints/*", "warning: 'data/pateints/*' names no file"),
        ("../notes/*", "error: '../notes/*' is not below pythondemos/"),
        ("*.py", "error: '*.py' names the demo a.py"),
    ],
)
def test_a_pattern_that_protects_nothing_is_located(clinic, pattern, message):
    clinic.demo("a", "").write("dictionary.yaml", f"title: T\nprivate_data: ['{pattern}']")
    assert any(
        p.startswith("dictionary.yaml:2:") and message in p for p in clinic.problems("--no-run")
    )


def test_a_private_image_cannot_be_shown(clinic):
    clinic.write("dictionary.yaml", "title: T\nprivate_data: [data/patients]")
    clinic.write("pythondemos/data/patients/scan.png", "").entry(
        "a", "![A.](../pythondemos/data/patients/scan.png)"
    )
    assert "is private_data" in clinic.problems()[0]
