"""What the package needs, and what would stop it on Windows. Ruff bans the POSIX-only calls."""

import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
IMPORT = re.compile(r"^ *(?:import (?=[\w.]+(?: as |  #|$))|from (?=[\w.]+ import ))(\w+)", re.M)
NOT_IMPORTED = {
    "drf-spectacular-sidecar": "an installed app",
    "gunicorn": "Compose's server",
    "psycopg": "Django's driver",
    "tzdata": "zoneinfo's data on Windows",
    "whitenoise": "middleware",
}


def shipped(pattern):
    folders = (*PACKAGES, "templates", "static")
    return [path for folder in folders for path in (ROOT / folder).rglob(pattern)]


@cache
def sources():
    return {path: path.read_text("utf-8") for path in (*shipped("*.py"), *shipped("*.html"))}


def canonical(name):
    return name.lower().replace("_", "-")


def test_each_library_that_is_imported_is_pinned_and_each_pin_is_used():
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    pinned = {canonical(re.match(r"([\w-]+)(\[\w+\])?==\d", line)[1]) for line in lines}
    modules = {name for text in sources().values() for name in IMPORT.findall(text)}
    owners = packages_distributions()
    libraries = modules - sys.stdlib_module_names - set(PACKAGES)
    assert pinned == {canonical(owners[name][0]) for name in libraries} | set(NOT_IMPORTED)


def test_no_date_is_written_with_a_flag_that_windows_lacks():
    flag = re.compile(r"%[-_^][a-zA-Z]|%[klP]\b")
    assert [path for path, text in sources().items() if flag.search(text)] == []


def test_windows_can_hold_every_file():
    paths = [path.relative_to(ROOT).as_posix().lower() for path in shipped("*")]
    barred = re.compile(r'[<>:"|?*\\]|(^|/)(aux|con|nul|prn|com\d|lpt\d)(\.|/|$)')
    assert list(filter(barred.search, paths)) == []
    assert len(set(paths)) == len(paths)
