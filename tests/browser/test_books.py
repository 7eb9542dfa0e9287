"""From home to a figure's entries, and back through the turns, on a phone."""

from playwright.sync_api import expect

from tests.browser.steps import close_the_window
from tests.browser.test_month import GERMANY, faults_of
from tests.processes.running import demo_site


def test_one_click_marks_a_month_ready_and_its_figures_explain_themselves(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        close_the_window(sign_in(site, "gm"), "/admin/desk/demo/")
        player = sign_in(site, "germany", viewport={"width": 375, "height": 800})
        card = player.locator("#campaign-demo")
        card.get_by_role("button", name="Mark ready").click()
        expect(card.get_by_text("are ready")).to_be_visible()
        expect(card.locator(".warnings li").first).to_be_visible()
        assert faults_of(player) == []

        card.get_by_role("link", name="Economy points").click()
        expect(player.get_by_role("img", name="Economy points")).to_be_visible()
        player.get_by_label("In or out").select_option("in")
        player.get_by_role("button", name="Filter").click()
        with player.expect_download() as saved:
            player.get_by_role("link", name="CSV").click()
        assert "Brought forward" in saved.value.path().read_text("utf-8-sig")

        player.emulate_media(color_scheme="dark")
        for url in (player.url, f"{GERMANY}charts/", f"{GERMANY}?turn=1", f"{GERMANY}compare/"):
            player.goto(url)
            assert faults_of(player) == [], url
