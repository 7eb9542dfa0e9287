"""A campaign under the GM's own headings, and then one table, wide and on a phone."""

from playwright.sync_api import expect

from tests.browser.test_month import faults_of
from tests.processes.running import demo_site
from tests.web.test_import_pages import OWN

MATCHES = {"Owner": "Held by", "Incme": "Income", "Mayor": "Leave it out"}


def import_a_campaign(page, look):
    page.goto("/admin/campaign/campaign/add/")
    page.get_by_role("link", name="Import a campaign").click()
    files = [
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        for name, text in OWN.items()
    ]
    page.get_by_label("The workbook, or the CSV files").set_input_files(files)
    look()
    page.get_by_role("button", name="Check the files").click()
    page.get_by_label("The sheet Towns").select_option(label="Cities")
    page.get_by_role("button", name="Remember these").click()
    expect(page.locator("#problems")).to_contain_text("Did you mean Income?")
    look()
    for heading, column in MATCHES.items():
        page.get_by_label(f"Towns: {heading}").select_option(label=column)
    page.get_by_role("button", name="Remember these").click()
    page.get_by_label("Name", exact=True).fill("Mine")
    look()
    page.get_by_role("button", name="Import the campaign").click()
    expect(page.get_by_text("Mine is imported, as of May 1941.")).to_be_visible()


def import_a_table(page, look):
    page.get_by_role("link", name="Import a table").click()
    page.get_by_label("Table", exact=True).select_option(label="Cities")
    rows = (
        "Name\tOwner\tRegion\tPopulation\tIncme\tSpending cap\nkrakow\tPoland\tGalicia\t9\t31\t20"
    )
    page.get_by_label("Or paste the rows").fill(f"{rows}\nLwów\tPoland\tGalicia\t300 000\t9\t9")
    look()
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator("#changes")).to_contain_text("Income: from 30 to 31")
    page.get_by_label("Reason").fill("The census")
    look()
    page.get_by_role("button", name="Publish the import").click()
    expect(page.get_by_text("The import of 2 rows is published.")).to_be_visible()


def test_importing(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        page = sign_in(site, "gm")

        def look():
            for width, scheme in ((375, "dark"), (1280, "light")):
                page.set_viewport_size({"width": width, "height": 800})
                page.emulate_media(color_scheme=scheme)
                assert faults_of(page) == []

        import_a_campaign(page, look)
        import_a_table(page, look)
