"""What a whole run needs: a folder that its processes share, and no skips in CI."""

import os
import tempfile

import pytest

RUN_FOLDER = "WARLEDGER_TEST_RUN"


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="warledger-", ignore_cleanup_errors=True)
        os.environ[RUN_FOLDER] = folder.name
        config.add_cleanup(folder.cleanup)


def _forbid_skip(report):
    """Under CI=true it is a failure, so that a missing service or browser cannot pass unseen."""
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))
