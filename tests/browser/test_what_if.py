"""A trial plan, from its first line to the real sheet."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import open_tab
from tests.processes.running import demo_site


def plan_tanks(page):
    page.goto("/campaigns/demo/nations/germany/orders/")
    open_tab(page, "What if")
    page.get_by_label("Name", exact=True).fill("Tanks first")
    page.get_by_role("button", name="Start the plan").click()
    page.get_by_label("Add an order").select_option(label="Produce equipment")
    page.get_by_role("button", name="Fill it in").click()
    page.get_by_label("Search this list").first.fill("pzkpfw-iiie")
    page.get_by_label("Method").select_option("batch")
    page.get_by_label("Quantity").fill("20")
    page.get_by_label("How often").select_option(label="Every month")
    page.get_by_role("button", name="Add to the plan").click()
    expect(page.locator(".orders li").last).to_contain_text("every month from")


def test_a_plan_is_written_compared_and_put_on_the_sheet(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        page = sign_in(site, "germany", **PHONE)
        plan_tanks(page)
        page.get_by_role("link", name="Compare with the sheet").click()
        expect(page.get_by_role("heading", name="Side by side")).to_be_visible()
        assert faults_of(page) == []
        page.get_by_role("link", name="Tanks first", exact=True).click()
        page.get_by_role("button", name="on the sheet").click()
        expect(page.locator("#lines")).to_contain_text("Produce 20 × PzKpfw-IIIE")
