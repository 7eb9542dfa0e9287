from pathlib import Path

import pytest

from tests.processes.running import run

SKIPS = {
    "test": "def test_it(): pytest.skip('No browser.')",
    "module": "pytest.skip('No browser.', allow_module_level=True)\n",
}


@pytest.mark.parametrize(("ci", "passes"), [("true", False), ("", True)])
@pytest.mark.parametrize("skip", SKIPS)
def test_a_skip_fails_only_in_ci(tmp_path, skip, ci, passes):
    (tmp_path / "test_skips.py").write_text(f"import pytest\n{SKIPS[skip]}")
    (tmp_path / "test_passes.py").write_text("def test_it(): pass")
    done = run(
        ["pytest", "-ra", "-p", "tests.processes.plugin", tmp_path],
        tmp_path,
        CI=ci,
        PYTEST_ADDOPTS="",
        PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
        PYTHONPATH=str(Path(__file__).parents[2]),
    )
    assert (done.returncode == 0) == passes
    assert "No browser." in done.stdout
