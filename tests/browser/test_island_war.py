"""A turn of the Island War's demo, through all four windows, with its moves given on the map."""

from playwright.sync_api import expect

from tests.browser.steps import (
    begin_order,
    close_the_window,
    move_on_map,
    save_line,
)
from tests.processes.running import demo_site

NATIONS = "/campaigns/demo-island-war/nations/"
DESK = "/admin/desk/demo-island-war/"


def report_result(page, nation, lost, button):
    page.goto(f"{NATIONS}{nation}/battles/")
    expect(page.locator("main")).to_contain_text("at least 30 game turns")
    page.locator("main a[href*='/report/']").click()
    page.get_by_label("Winner").select_option("defender")
    page.get_by_label("Paste a table").fill(f"Equipment,Lost\n{lost}")
    page.get_by_role("button", name=button, exact=True).click()


def test_a_turn_from_a_purchase_to_the_after_action_report(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        empire, republics, gm = (sign_in(site, name) for name in ("empire", "republics", "gm"))
        empire.goto(f"{NATIONS}empire/orders/")
        begin_order(empire, "Standing orders")
        empire.get_by_label("Enemy scouts").select_option("hide")
        save_line(empire)
        begin_order(empire, "Buy units")
        empire.locator("#id_item").select_option("de-rifle-company")
        empire.locator("#id_sector").select_option("s128")
        save_line(empire)
        close_the_window(gm, DESK)

        empire.goto(f"{NATIONS}empire/map/")
        move_on_map(empire, "s109", "1st Panzer Group", "s111")
        expect(empire.locator("main")).not_to_contain_text("1st Tank Group")
        republics.goto(f"{NATIONS}republics/map/")
        move_on_map(republics, "s114", "1st Tank Group", "s111")
        republics.goto(f"{NATIONS}republics/orders/")
        republics.get_by_role("link", name="Edit").click()
        republics.get_by_label("Decide after a recon briefing").check()
        (plan := tmp_path / "plan.png").write_bytes(b"arrows")
        republics.get_by_label("Map of the plan").set_input_files(plan)
        expect(republics.locator("#preview")).to_contain_text("MP")
        save_line(republics, "Save line")
        expect(republics.get_by_role("link", name="plan.png")).to_be_visible()
        close_the_window(gm, DESK)

        republics.goto(f"{NATIONS}republics/orders/")
        expect(republics.locator("main")).to_contain_text("does the attack go in?")
        close_the_window(gm, DESK)

        report_result(empire, "empire", "Panzer III H,2", "Send the report")
        report_result(republics, "republics", "BT-7,3", "Confirm")
        gm.goto(DESK)
        gm.get_by_role("link", name="Battle of Farm 111").click()
        gm.get_by_role("button", name="Accept").first.click()
        close_the_window(gm, DESK)

        empire.goto(f"{NATIONS}empire/reports/1/")
        report = empire.locator("main")
        expect(report).to_contain_text("Battle of Farm 111: won by Emerald Empire.")
        expect(report).to_contain_text("you lost 2 × Panzer III H")
        expect(report).not_to_contain_text("BT-7")
