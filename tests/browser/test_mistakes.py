"""100 tanks are entered for 10, and corrected two turns later."""

from playwright.sync_api import expect

from tests.browser.busy_month import DESK
from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import close_the_window
from tests.processes.running import demo_site

GERMANY = "/campaigns/demo/nations/germany/"


def open_page(gm, name):
    gm.get_by_label("The desk's pages").get_by_role("link", name=name, exact=True).click()


def find_the_division(gm):
    open_page(gm, "Edit in a grid")
    gm.get_by_role("combobox", name="Table").select_option("units")
    gm.get_by_role("combobox", name="Nation").first.select_option("germany")
    gm.get_by_label("Words").fill("panzer-division")
    gm.get_by_role("button", name="Find").click()
    return gm.get_by_label("Equipment of 1. Panzer-Division")


def enter_and_correct(gm, player):
    gm.goto(DESK)
    held = find_the_division(gm)
    held.fill(held.input_value().replace("PzKpfw-IIIE: 30", "PzKpfw-IIIE: 130"))
    gm.get_by_label("Reason").fill("Ten tanks from the proving ground.")
    gm.get_by_role("button", name="Publish the correction").click()
    expect(gm.get_by_text("The correction of 1 row is published")).to_be_visible()
    close_the_window(gm, DESK)
    close_the_window(gm, DESK)

    open_page(gm, "Correct an entry")
    gm.get_by_label("Words or amount").fill("100 proving")
    gm.get_by_role("button", name="Find").click()
    gm.get_by_role("link", name="Correct", exact=True).click()
    expect(gm.get_by_label("Unit", exact=True).first).to_have_value("de-arm-1")
    gm.get_by_label("It should have been").fill("10")
    gm.get_by_label("Reason").fill("I typed 100 for 10.")
    gm.get_by_role("button", name="Correct it").click()
    expect(gm.get_by_text("the erratum is sent")).to_be_visible()
    assert "PzKpfw-IIIE: 40;" in find_the_division(gm).input_value()

    player.goto(f"{GERMANY}reports/1/")
    expect(player.locator(".erratum")).to_contain_text("+100 in May 1939 should have been +10")
    expect(player.locator(".entry", has_text="proving ground")).to_contain_text("+100")
    assert faults_of(player) == []
    player.goto(f"{GERMANY}ledger/?ledger=equipment_in_units")
    expect(player.get_by_text("Corrects +100 in May 1939")).to_be_visible()
    expect(player.get_by_text("Corrected by −90 in July 1939")).to_be_visible()

    open_page(gm, "Rewind")
    gm.locator(".item", has_text="Published: June 1939").get_by_role("link").click()
    expect(gm.get_by_text("I typed 100 for 10.")).to_be_visible()


def test_100_tanks_entered_for_10_and_corrected_two_turns_later(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        enter_and_correct(sign_in(site, "gm", **PHONE), sign_in(site, "germany", **PHONE))
