"""A month of Der Weltkrieg: the board report by click and by table, and both sides' orders."""

from playwright.sync_api import expect

from tests.browser.steps import begin_order, close_the_window, save_line
from tests.processes.running import demo_site

CAMPAIGN = "/campaigns/demo-weltkrieg/"
DESK = "/admin/desk/demo-weltkrieg/"


def report_from_the_board(gm):
    gm.goto(DESK)
    gm.get_by_role("link", name="The board report").click()
    table = gm.get_by_label("A table of changes")
    table.fill("Change\tSubject\tValue\nDM\tFrance\t12\nControl\tLodzz\tGermany")
    gm.get_by_role("button", name="Add to the report").click()
    expect(gm.get_by_role("alert").filter(has_text="row 3")).to_contain_text("Did you mean Lodz")
    table.fill(table.input_value().replace("Lodzz", "Lodz"))
    gm.get_by_role("button", name="Add to the report").click()
    expect(gm.locator("main")).to_contain_text("Germany took Lodz")

    gm.get_by_role("link", name="Click on the map").click()
    gm.get_by_label("Find a place").select_option("warsaw")
    gm.get_by_role("button", name="Find").click()
    gm.get_by_role("button", name="Taken by Germany").click()
    expect(gm.locator("#panel")).to_contain_text("Germany took Warsaw")


def order_supply(page, nation):
    page.goto(f"{CAMPAIGN}nations/{nation}/orders/")
    begin_order(page, "Build supply")
    page.get_by_label("Batches").fill("1")
    save_line(page)


def test_a_month_for_both_sides(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        germany, gm = sign_in(site, "germany"), sign_in(site, "gm")
        france = sign_in(site, "france", viewport={"width": 390, "height": 800})
        close_the_window(gm, DESK)
        report_from_the_board(gm)

        order_supply(france, "france")
        order_supply(germany, "germany")
        begin_order(germany, "Attempt war entry")
        germany.get_by_label("Neutral").select_option("ottoman-empire")
        save_line(germany)
        expect(germany.locator("main")).to_contain_text("Central Powers have taken (2) +2")
        close_the_window(gm, DESK)

        for nation, page in {"germany": germany, "france": france}.items():
            page.goto(f"{CAMPAIGN}nations/{nation}/reports/2/")
            for words in ("Warsaw has passed from Russia to Germany", "against a chance of 12%"):
                expect(page.locator("main")).to_contain_text(words)
        expect(france.locator("main")).to_contain_text("On the board in August 1914")
        expect(germany.locator("main")).not_to_contain_text("On the board in August 1914")
