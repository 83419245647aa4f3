"""Sets up .venv with this checkout and the locked versions:  python scripts/install.py [EXTRA]

uv installs several times faster than pip, so pip fetches it first. uv does not read pip's
settings: they are translated, and pip does the work if one cannot be, or if uv fails.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
_PIP = ("-m", "pip", "--disable-pip-version-check")
LOCKED = ("--constraint", "requirements.lock")

# uv's variables for a setting of pip's, and what parts the items if it is a list.
_VARIABLES = {
    "index-url": (["UV_DEFAULT_INDEX"], ""),
    "extra-index-url": (["UV_INDEX"], " "),
    "find-links": (["UV_FIND_LINKS"], ","),
    "trusted-host": (["UV_INSECURE_HOST"], " "),
    "constraint": (["UV_CONSTRAINT"], " "),
    "cert": (["SSL_CERT_FILE"], ""),
    "client-cert": (["SSL_CLIENT_CERT"], ""),
    "proxy": (["HTTP_PROXY", "HTTPS_PROXY"], ""),
    "timeout": (["UV_HTTP_TIMEOUT"], ""),
    "default-timeout": (["UV_HTTP_TIMEOUT"], ""),
    "retries": (["UV_HTTP_RETRIES"], ""),
}
# These have no say in what is installed, or from where. Only `pip search` reads "index".
_IMMATERIAL = {
    *("break-system-packages", "cache-dir", "config-file", "disable-pip-version-check", "index"),
    *("log", "no-cache-dir", "no-color", "no-input", "no-python-version-warning", "progress-bar"),
    *("no-warn-script-location", "quiet", "require-virtualenv", "root-user-action", "verbose"),
}

# The first by compileall, the others by the process that runs the demos.
_COMPILED_ELSEWHERE = ("headword", "matplotlib", "numpy", "sklearn")
# A module may be optional, or for another system.
_IMPORT = """import contextlib, sys
for name in sys.argv[1:]:
    with contextlib.suppress(Exception):
        __import__(name)
"""


class UvUnfit(Exception):
    """Says why pip has to install."""


def pip_settings(listing: str) -> dict[str, str]:
    """Those that hold for `pip install`, from what `pip config list` prints."""
    lines = [line.partition("=") for line in listing.splitlines()]
    return {
        key.removeprefix(section): value
        for section in ("global.", "install.", ":env:.")
        for key, _, quoted in lines
        if key.startswith(section) and (value := ast.literal_eval(quoted))
    }


def uv_environment(settings: Mapping[str, str], inherited: Mapping[str, str]) -> dict[str, str]:
    """An address may hold a password, which other users could read on a command line."""
    if unknown := sorted(settings.keys() - _VARIABLES.keys() - _IMMATERIAL):
        raise UvUnfit(f"Only pip knows your setting '{unknown[0]}'")
    # Like pip, uv is to weigh the versions of all indexes, and to trust the system's certificates.
    environment = {"UV_INDEX_STRATEGY": "unsafe-best-match", "UV_SYSTEM_CERTS": "1", **inherited}
    if bundle := inherited.get("REQUESTS_CA_BUNDLE") or inherited.get("CURL_CA_BUNDLE"):
        environment["SSL_CERT_FILE"] = bundle
    for setting, value in settings.items():
        names, separator = _VARIABLES.get(setting, ([], ""))
        items = map(os.path.expanduser, value.split() if separator else [value])
        environment |= dict.fromkeys(names, separator.join(items))
    if "no-cache-dir" in settings:
        environment["UV_NO_CACHE"] = "1"
    return environment


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str, environment: Mapping[str, str] | None = None) -> bool:
    """Standard output is left to the command that follows, such as `make cite`."""
    return not subprocess.run(command, cwd=ROOT, env=environment, stdout=sys.stderr).returncode


def find_pip() -> tuple[tuple[str, ...], str]:
    """A pip for .venv, and its settings. This Python's serves, as putting one there takes long."""
    if shutil.which("pip", path=BIN):
        pip: tuple[str, ...] = (PYTHON, *_PIP)
    else:
        pip = (sys.executable, *_PIP, "--python", str(VENV))
    listing = subprocess.run([*pip, "config", "list"], capture_output=True, text=True)
    if listing.returncode and not shutil.which("pip", path=BIN):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        return find_pip()
    if listing.returncode:
        sys.exit(f"pip does not run: {listing.stdout}{listing.stderr}")
    return pip, listing.stdout


def install_with_uv(pip: Sequence[str], listing: str, wanted: Sequence[str]) -> None:
    environment = uv_environment(pip_settings(listing), os.environ)
    if not shutil.which("uv", path=BIN):
        say("Fetching the installer, uv")
        if not succeeds(*pip, "install", "--quiet", "--only-binary", "uv", *LOCKED, "uv"):
            raise UvUnfit("uv could not be fetched")
    say("Installing the libraries")
    command = (str(BIN / "uv"), "pip", "install", "--no-config", "--python", str(VENV), *wanted)
    if not succeeds(*command, environment=environment):
        raise UvUnfit("uv failed")


def libraries_named(folders: Sequence[str]) -> list[str]:
    """The modules that the code in these folders imports."""
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    code = "\n".join(file.read_text("utf-8") for file in files)
    names = set(re.findall(r"(?m)^ *(?:from|import) (\w[\w.]*)(?: import | as |$)", code))
    return sorted(name for name in names if name.partition(".")[0] not in _COMPILED_ELSEWHERE)


def compile_code(extras: Sequence[str]) -> bool:
    """It halves the time to start. Importing compiles just the part of a library that is used."""
    say("Compiling")
    modules = libraries_named(["src", *["tests"] * ("test" in extras)])
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    return succeeds(PYTHON, "-m", "compileall", "-q", "-j0", "src") and succeeds(
        PYTHON, "-P", "-W", "ignore", "-c", _IMPORT, *modules, environment=environment
    )


def main(extras: Sequence[str]) -> int:
    if not shutil.which("python", path=BIN):
        say("Creating .venv")
        venv.create(VENV, symlinks=os.name != "nt")
    pip, listing = find_pip()
    wanted = (*LOCKED, "pip", "--editable", f".[{','.join(extras)}]" if extras else ".")
    try:
        install_with_uv(pip, listing, wanted)
    except (UvUnfit, OSError) as reason:
        say(f"{reason}, so pip installs the libraries. That takes a minute or two.")
        if not succeeds(*pip, "install", *wanted):
            return 1
    return int(not compile_code(extras))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
