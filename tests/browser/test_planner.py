from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.processes.running import demo_site

SHEET = "/campaigns/demo/nations/germany/orders/"


def ask(page, month, *goals):
    for index, (item, count) in enumerate(goals):
        page.get_by_label("Type", exact=True).nth(index).select_option(item)
        page.get_by_label("How many", exact=True).nth(index).fill(str(count))
    page.get_by_label("In stock by the start of").select_option(index=month)
    page.locator("#goals button.primary").click()


def test_a_player_plans_production_and_puts_a_month_on_the_sheet(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        page = sign_in(site, "germany", color_scheme="dark", **PHONE)
        page.goto(SHEET)
        page.get_by_role("link", name="Planner").click()
        ask(page, 1, ("pzkpfw-iii-e", 600), ("bf-109e", 300))
        expect(page.get_by_text("It cannot be done by")).to_be_visible()
        assert faults_of(page) == []
        page.get_by_role("button", name="Plan for").click()
        expect(page.get_by_text("It can be done by")).to_be_visible()
        assert faults_of(page) == []
        first = page.locator(".orders .text").first.inner_text()
        page.get_by_role("button", name="on my sheet").click()
        expect(page.get_by_text("part of the plan is on your sheet")).to_be_visible()
        expect(page.get_by_text(first).first).to_be_visible()
