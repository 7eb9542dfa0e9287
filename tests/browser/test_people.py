"""A campaign from nothing to its first report, and a player replaced, with a browser alone."""

import re

from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import begin_order, publish, resolve, save_line
from tests.processes.running import demo_site, mail_server, wait_for


def join(browser, link, name):
    page = browser.new_page(**PHONE)
    page.goto(link)
    assert faults_of(page) == []
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill("a long march")
    page.get_by_label("Password confirmation").fill("a long march")
    page.get_by_role("button", name="Make the account").click()
    return page


def letter_about(mail, subject):
    letter = wait_for(lambda: [one for one in mail.messages if subject in one["Subject"]])[0]
    return letter.get_body(["plain"]).get_content()


def test_a_new_campaign_reaches_its_first_published_turn(tmp_path, browser, sign_in):
    with mail_server() as mail, demo_site(tmp_path, EMAIL_URL=mail.url) as site:
        gm = sign_in(site, "gm")
        gm.get_by_role("link", name="Start a new campaign").click()
        gm.locator("section", has_text="The Grand Strategy").get_by_role("link").first.click()
        gm.get_by_label("Name", exact=True).fill("Long War")
        gm.get_by_label("Date of turn 1").fill("June 1939")
        gm.get_by_label("Time zone").select_option("Asia/Tokyo")
        gm.get_by_role("button", name="Start the campaign").click()

        gm.get_by_role("link", name="Italy").click()
        gm.get_by_label("Japan").check()
        gm.get_by_label("Mail the invitation to").fill("nina@players.invalid")
        gm.get_by_role("button", name="Give the seat").click()
        nina = join(browser, re.search(r"http\S+", letter_about(mail, "invitation"))[0], "nina")
        nina.get_by_role("button", name="Mark all ready").click()
        expect(nina.get_by_text("Ready: 2 of 2")).to_be_visible()
        assert faults_of(nina) == []

        gm.get_by_role("link", name="Long War").first.click()
        resolve(gm)
        publish(gm)
        assert "20:00 JST" in letter_about(mail, "Report for Japan, June 1939")


def test_a_vanished_player_is_replaced(tmp_path, browser, sign_in):
    with demo_site(tmp_path) as site:
        gone, gm = sign_in(site, "italy"), sign_in(site, "gm")
        gone.goto("/campaigns/demo/nations/italy/orders/")
        begin_order(gone, "Domestic spending")
        gone.get_by_label("Rate").fill("9")
        save_line(gone)

        gm.goto("/admin/desk/demo/")
        gm.get_by_role("link", name="People").first.click()
        gm.get_by_role("row", name="italy").get_by_role("link", name="Replace or remove").click()
        gm.get_by_label("A word for the brief").fill("Keep out of the war until 1940.")
        gm.get_by_role("button", name="Remove italy").click()
        assert gone.reload().status == 404

        heir = join(browser, gm.get_by_label("The invitation's link").input_value(), "hugo")
        for text in ("Italy in brief", "Keep out of the war", "Spend at rate 9 at home"):
            expect(heir.get_by_role("main")).to_contain_text(text)

        gm.get_by_label("Nation to see as").select_option("italy")
        gm.get_by_role("button", name="See as this nation").click()
        gm.get_by_role("link", name="Open the sheet").click()
        expect(gm.get_by_text("You see what the player of Italy sees")).to_be_visible()
        expect(gm.get_by_role("button", name="Mark ready")).to_be_disabled()
