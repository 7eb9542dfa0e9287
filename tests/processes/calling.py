"""Calls a function of the tests in a new process, with the product's settings and a home."""

from pathlib import Path

from tests.processes.running import run

ROOT = Path(__file__).parents[2]


def run_function(name, arguments, home):
    """Packages in the home can be imported too."""
    code = f"import {name.rpartition('.')[0]}; {name}(*{arguments!r})"
    command = ["warledger", "shell", "--no-imports", "--command", code]
    return run(command, home, PYTHONPATH=f"{ROOT}:{home}")
