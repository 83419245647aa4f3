"""Setting up .venv: pip's settings reach uv, and pip takes over where uv cannot serve."""

import os
import sys

import install
import pytest
from platform_support import needs_posix

LISTING = r"""
:env:.cert='/company/ca.pem'
:env:.find-links=''
download.timeout='1'
global.cert='/other.pem'
global.extra-index-url='\nhttps://a.example.org/simple\nhttps://b.example.org/simple'
global.find-links='/wheels /more'
global.index-url='https://other.example.org/simple'
global.progress-bar='off'
install.index-url='https://jane:a=b@example.org/simple'
"""


def test_pips_settings_are_translated_in_pips_order():
    inherited = {"REQUESTS_CA_BUNDLE": "/weaker.pem"}
    assert install.uv_environment(install.pip_settings(LISTING), inherited) == {
        **inherited,
        "SSL_CERT_FILE": "/company/ca.pem",
        "UV_DEFAULT_INDEX": "https://jane:a=b@example.org/simple",
        "UV_FIND_LINKS": "/wheels,/more",
        "UV_INDEX": "https://a.example.org/simple https://b.example.org/simple",
        "UV_INDEX_STRATEGY": "unsafe-best-match",
        "UV_SYSTEM_CERTS": "1",
    }


@pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")
@pytest.mark.parametrize(
    ("setting", "uv_status", "pip_status", "installers", "status"),
    [
        ("retries", 0, 0, ["uv"], 0),
        ("retries", 2, 0, ["uv", "python"], 0),
        ("no-index", 0, 0, ["python"], 0),
        ("retries", 2, 1, ["uv", "python"], 1),
    ],
)
@needs_posix
def test_who_installs(tmp_path, monkeypatch, setting, uv_status, pip_status, installers, status):
    scripts = {
        "pip": "",
        "uv": f"exit {uv_status}",
        "python": f"""case "$*" in *config*) echo "global.{setting}='1'";;
            *install*) exit {pip_status};; esac""",
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{tmp_path}/log"\n{script}\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setattr(install, "BIN", tmp_path)
    monkeypatch.setattr(install, "PYTHON", str(tmp_path / "python"))
    monkeypatch.setattr(sys, "stderr", sys.__stderr__)
    assert install.main(["test"]) == status
    wanted = "--constraint requirements.lock pip --editable .[test]"
    lines = (tmp_path / "log").read_text().splitlines()
    assert [line.split()[0] for line in lines if line.endswith(wanted)] == installers
