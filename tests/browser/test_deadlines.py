"""A GM on a phone sets a schedule, pauses, calls the caretaker in and reopens for one nation."""

from playwright.sync_api import expect

from tests.browser.busy_month import DESK
from tests.browser.steps import resolve
from tests.browser.test_month import faults_of
from tests.processes.running import demo_site

PHONE = {"viewport": {"width": 375, "height": 800}}
SHEET = "/campaigns/demo/nations/germany/orders/"


def keep_time(gm, player, look):
    gm.goto(f"{DESK}deadlines/")
    gm.get_by_label("Sunday").check()
    gm.get_by_role("button", name="Save the schedule").click()
    expect(gm.get_by_text("every Sunday at 20:00")).to_be_visible()
    look(gm, "schedule")
    gm.get_by_role("button", name="Pause the clock").click()
    player.goto(SHEET)
    expect(player.get_by_text("The clock is paused")).to_be_visible()
    look(gm, "paused")
    resolve(gm)
    look(gm, "silent")
    gm.get_by_role("button", name="Let the caretaker give their orders").click()
    expect(gm.get_by_text("The draft is ready")).to_be_visible()
    expect(gm.locator("#caretaken")).to_be_visible()
    look(gm, "covered")
    gm.get_by_role("link", name="Reopen for one nation").click()
    gm.get_by_label("Only for").select_option("germany")
    gm.get_by_role("button", name="Reopen for it").click()
    look(gm, "reopened")
    player.reload()
    expect(player.get_by_text("The GM has reopened your window")).to_be_visible()
    look(player, "own-window")
    player.goto("/account/")
    player.get_by_role("button", name="Make an address").click()
    feed = player.request.get(player.get_by_label("Its address").input_value())
    assert "BEGIN:VEVENT" in feed.text()
    look(player, "account")


def test_keeping_time_on_a_phone(sign_in, tmp_path):
    def look(page, name):
        assert faults_of(page) == [], name

    with demo_site(tmp_path) as site:
        keep_time(sign_in(site, "gm", **PHONE), sign_in(site, "germany", **PHONE), look)
