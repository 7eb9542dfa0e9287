"""From home, on a phone: the month marked ready, and a figure's entries."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE
from tests.processes.running import demo_site


def test_an_unchanged_month_takes_one_click_from_home(sign_in, tmp_path):
    with demo_site(tmp_path, played=True) as site:
        player = sign_in(site, "germany", **PHONE)
        card = player.locator("#campaign-demo")
        card.get_by_role("button", name="Mark ready").click()
        expect(card.get_by_text("are ready")).to_be_visible()

        card.get_by_role("link", name="Economy points").click()
        expect(player.get_by_role("img", name="Economy points")).to_be_visible()
        player.get_by_label("In or out").select_option("in")
        player.get_by_role("button", name="Filter").click()
        with player.expect_download() as saved:
            player.get_by_role("link", name="CSV").click()
        assert "Brought forward" in saved.value.path().read_text("utf-8-sig")
