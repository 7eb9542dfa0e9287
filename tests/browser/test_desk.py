"""The GM's desk in a browser: a quiet turn, and one with the last word."""

from playwright.sync_api import expect

from tests.browser.busy_month import give_orders, rule_and_publish
from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import follow_from_home, publish, resolve
from tests.processes.running import demo_site


def test_a_quiet_turn_in_three_clicks(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        gm, clicks = sign_in(site, "gm"), []
        gm.expose_function("clicked", clicks.append)
        listen = "addEventListener('click', (event) => clicked(event.target.textContent))"
        gm.add_init_script(listen)
        gm.reload()
        follow_from_home(gm, "Open the desk")
        expect(gm.locator("#waiting li")).to_have_count(7)
        resolve(gm)
        expect(gm.get_by_text("A quiet month")).to_be_visible()
        publish(gm)
        expect(gm.get_by_role("heading", level=1)).to_contain_text("June 1939")
        assert clicks == ["Open the desk", "Resolve", "Publish"]


def test_the_last_word_on_a_phone(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        gm = sign_in(site, "gm", **PHONE)
        give_orders(site, gm)

        def look(name):
            if name in ("desk", "override", "rulings"):
                assert faults_of(gm) == [], name

        rule_and_publish(gm, look)
        gm.goto("/campaigns/demo/nations/germany/reports/1/")
        for text in ("Vetoed by the GM", "The GM: Dig away", "The summer is hot", "overridden"):
            expect(gm.locator("article")).to_contain_text(text)
