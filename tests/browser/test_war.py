"""A month of war in the demo: declarations, a sea fight, two theatres and a captured city."""

from playwright.sync_api import expect

from tests.browser.steps import begin_order, follow_from_home, open_tab, publish, resolve, save_line
from tests.processes.running import demo_site

NATIONS = "/campaigns/demo/nations/"
DESK = "/admin/desk/demo/"


def declare_war(page, on):
    begin_order(page, "Declare war")
    page.get_by_label("On", exact=True).select_option(on)
    save_line(page, "Declare now")


def patrol_the_north_sea(page, port, group):
    begin_order(page, "Naval move")
    page.locator("#id_port").select_option(port)
    page.get_by_label(group).check()
    page.locator("select[name=path]").first.select_option("north-sea")
    page.locator("#id_strait_route").fill("Mid-channel")
    page.locator("details.more summary").click()
    page.locator("#id_patrol").fill("20")
    save_line(page)


def commit(page, unit, theatre):
    page.goto(f"{NATIONS}germany/orders/new/?type=commit-to-theatre&units={unit}")
    page.locator("#id_theatre").select_option(theatre)
    save_line(page)


def paste_result(page, battle, table):
    page.goto(DESK)
    page.get_by_role("link", name=f"{battle}, May 1939").click()
    page.get_by_label("Paste a table").fill(table)
    page.get_by_role("button", name="Check the result").click()


def test_a_month_of_war_from_the_declaration_to_both_reports(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        germany, france, gm = (sign_in(site, name) for name in ("germany", "france", "gm"))
        for player in (germany, france):
            follow_from_home(player, "Open the sheet")
        declare_war(germany, "france")
        declare_war(germany, "poland")
        patrol_the_north_sea(germany, "bremen", "Gruppe Hipper")
        patrol_the_north_sea(france, "brest", "Force de Raid")
        commit(germany, "de-arm-1", "poland")
        commit(germany, "de-inf-29", "the-west")

        gm.goto(DESK)
        resolve(gm)
        publish(gm)
        france.goto(f"{NATIONS}france/reports/1/")
        expect(france.locator("main")).to_contain_text("Round 1 in North Sea")
        expect(france.locator("main")).not_to_contain_text("Hipper")
        open_tab(france, "Forces", "Battles")
        expect(france.get_by_role("heading", name="The West, May 1939")).to_be_visible()
        expect(france.get_by_role("heading", name="Poland, May 1939")).to_have_count(0)

        paste_result(gm, "Poland", "Nation;Equipment;Lost\nPoland;Rifle Sqad;300")
        expect(gm.get_by_text("Did you mean Rifle Squad")).to_be_visible()
        for battle, losses in (
            ("Poland", "Poland,Rifle Squad,300\nGermany,PzKpfw-IIB,12"),
            ("The West", "France,Rifle Squad,45\nGermany,Rifle Squad,60"),
        ):
            paste_result(gm, battle, f"Nation,Equipment,Lost\n{losses}")
            gm.get_by_role("button", name="Accept").click()
        gm.goto(f"{NATIONS}gm/orders/")
        begin_order(gm, "A city is taken")
        gm.locator("#id_city").select_option("nancy")
        gm.locator("#id_captor").select_option("germany")
        save_line(gm)
        gm.goto(DESK)
        resolve(gm)
        publish(gm)

        for player, key, own, other in ((germany, "germany", 60, 45), (france, "france", 45, 60)):
            player.goto(f"{NATIONS}{key}/reports/1/")
            report = player.locator("main")
            expect(report).to_contain_text("Germany takes Nancy, from France.")
            expect(report).to_contain_text(f"The West, May 1939 is over. You lost {own}")
            expect(report).not_to_contain_text(f"You lost {other}")
            expect(report).to_contain_text("Orders for June 1939 are due by")
