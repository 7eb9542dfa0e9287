"""A week of the Eastern Front's demo, through all four stages, with its moves given on the map."""

from playwright.sync_api import expect

from tests.browser.steps import close_the_window, move_on_map, save_line
from tests.processes.running import demo_site

NATIONS = "/campaigns/demo-eastern-front/nations/"
DESK = "/admin/desk/demo-eastern-front/"


def begin_answer(page, nation, question):
    page.goto(f"{NATIONS}{nation}/orders/")
    expect(page.locator("main")).to_contain_text(question)
    page.locator("main a[href*='/answer/']").first.click()


def report_result(page, nation, lost, button):
    page.goto(f"{NATIONS}{nation}/battles/")
    expect(page.locator("main")).to_contain_text("evacuation power plant")
    page.locator("main a[href*='/report/']").click()
    page.get_by_label("Who won").select_option("germany")
    page.get_by_label("Paste a table").fill(f"Equipment,Lost\n{lost}")
    page.get_by_role("button", name=button, exact=True).click()


def test_a_week_from_moves_on_the_map_to_a_retreat(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        germany, gm = sign_in(site, "germany"), sign_in(site, "gm")
        soviets = sign_in(site, "soviet-union", viewport={"width": 390, "height": 800})
        germany.goto(f"{NATIONS}germany/map/")
        for division in ("3rd Panzer Division", "4th Panzer Division"):
            move_on_map(germany, "siedlce-plain", division, "brest")
        expect(germany.locator("main")).not_to_contain_text("T-26")
        soviets.goto(f"{NATIONS}soviet-union/map/")
        move_on_map(soviets, "smolensk", "5th Mechanised Corps", "brest")
        close_the_window(gm, DESK)

        begin_answer(soviets, "soviet-union", "meets the attack on Brest")
        soviets.get_by_label("Choice").select_option("stop")
        save_line(soviets)
        close_the_window(gm, DESK)

        report_result(germany, "germany", "Pz III,10", "Send the report")
        report_result(soviets, "soviet-union", "T-26,40", "Confirm")
        gm.goto(DESK)
        gm.get_by_role("link", name="Brest").click()
        gm.get_by_role("button", name="Accept").first.click()
        close_the_window(gm, DESK)

        begin_answer(soviets, "soviet-union", "must retreat from Brest")
        soviets.locator("select[name=cities]").first.select_option("minsk")
        save_line(soviets)
        close_the_window(gm, DESK)
        germany.goto(f"{NATIONS}germany/reports/1/")
        report = germany.locator("main")
        expect(report).to_contain_text("14th Mechanised Corps retreats from Brest to Minsk.")
        germany.goto(f"{NATIONS}germany/ledger/?text=repaired")
        expect(report).to_contain_text("Repaired after the battle in Brest: 20% of 10 lost")
