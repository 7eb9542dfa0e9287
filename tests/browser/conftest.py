import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.processes.running import demo_site

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LEAN = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
]
"""Chromium would otherwise draw a window's own parts, in further processes, for each visitor."""


def pytest_itemcollected(item):
    """Each test here starts a site of its own, so `make test` has only one."""
    if item.name != "test_a_month_from_the_order_form_to_the_mailed_report":
        item.add_marker(pytest.mark.long)


def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=QUIET + LEAN)


def enter(page, site, name):
    page.goto("/")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(site.sign_ins[name][0])
    page.get_by_role("button", name="Sign in").click()


@pytest.fixture(scope="package")
def played_site(tmp_path_factory):
    """One server for the tests that only read."""
    with demo_site(tmp_path_factory.mktemp("played"), played=True) as site:
        yield site


@pytest.fixture(scope="package")
def launched():
    if chromium() is None:
        pytest.skip("No Chromium is installed. Install one, or give its path in CHROMIUM.")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def browser(launched):
    yield launched
    for context in launched.contexts:
        context.close()


@pytest.fixture
def sign_in(browser):
    """Opens a signed-in page. The test fails if a script or the content policy complains."""
    complaints = []

    def note(message):
        # The browser logs every 4xx reply, and those carry our messages for bad input.
        if message.type == "error" and "status of 4" not in message.text:
            complaints.append(message.text)

    def open_page(site, name, **options):
        page = browser.new_context(base_url=site.url, **options).new_page()
        page.on("console", note)
        page.on("pageerror", complaints.append)
        enter(page, site, name)
        return page

    yield open_page
    assert complaints == []
