"""The pictures, on a phone and by keyboard."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import open_tab
from tests.processes.running import demo_site


def test_research_is_queued_and_equipment_compared(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        page = sign_in(site, "germany", **PHONE)
        page.goto("/campaigns/demo/nations/germany/tech-tree/")
        page.locator("#press-de-me-264").press("Enter")
        expect(page.get_by_role("button", name="Take off: Me 264")).to_be_focused()
        open_tab(page, "Books", "Timeline")
        expect(page.locator(".bars li", has_text="Research:").first).to_be_visible()
        open_tab(page, "Forces", "Equipment")
        page.get_by_label("Search").fill("pzkpfw")
        page.get_by_label("Search").press("Enter")
        page.wait_for_url("**q=pzkpfw**")
        page.get_by_role("checkbox", name="PzKpfw-IIIE").check()
        page.get_by_role("checkbox", name="Tiger").check()
        page.get_by_role("button", name="Compare those ticked").click()
        expect(page.get_by_role("heading", name="Side by side")).to_be_visible()
        assert faults_of(page) == []
