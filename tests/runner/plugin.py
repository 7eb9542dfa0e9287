"""Makes a test of each rule case, and adds `--cases=DIR` to run another folder of them."""

from pathlib import Path

import pytest

from tests.runner.reading import SHIPPED, read_cases


def pytest_addoption(parser):
    parser.addoption("--cases", metavar="DIR", help="Run only the rule cases in this folder.")


def pytest_configure(config):
    folder = config.getoption("cases")
    if folder and not any(read_cases(Path(folder))):
        raise pytest.UsageError(f"There are no cases in {folder}.")


def pytest_generate_tests(metafunc):
    if "rule_case" in metafunc.fixturenames:
        cases = read_cases(Path(metafunc.config.getoption("cases") or SHIPPED))
        metafunc.parametrize("rule_case", cases, ids=[case.name for case in cases])


def pytest_collection_modifyitems(config, items):
    if config.getoption("cases"):
        cases = [item for item in items if "rule_case" in getattr(item, "fixturenames", ())]
        config.hook.pytest_deselected(items=[item for item in items if item not in cases])
        items[:] = cases
