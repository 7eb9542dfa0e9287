"""A month of the demo, from the order form to the mailed report, on a real server."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import begin_order, follow_from_home, publish, resolve, save_line
from tests.processes.running import demo_site, mail_server, wait_for

GERMANY = "/campaigns/demo/nations/germany/"


def give_orders(page):
    follow_from_home(page, "Open the sheet")
    lines = page.locator("#lines li")

    begin_order(page, "Produce equipment")
    page.get_by_label("Search this list").fill("pzkpfw-iiie")
    page.get_by_label("Method").select_option("batch")
    page.get_by_label("Quantity").fill("-3")
    page.get_by_role("button", name="Add to the sheet").click()
    expect(page.locator("#id_quantity-error")).to_contain_text("greater than or equal to 1")
    page.get_by_label("Quantity").fill("25")
    expect(page.locator("#preview")).to_contain_text("This line will cost 3 EP · 40 manpower")
    save_line(page)
    expect(lines.first).to_contain_text("Cut to 20")

    for rate in ("9", "8"):
        begin_order(page, "Domestic spending")
        page.get_by_label("Rate").fill(rate)
        save_line(page)
    expect(lines.nth(2)).to_contain_text("An earlier line already gives this order")
    page.get_by_label("Remove line 2").click()
    expect(lines).to_have_count(2)
    page.get_by_label("Move line 2 up").click()
    expect(lines.first).to_contain_text("Spend at rate 8")
    page.get_by_label("Edit line 2").click()
    page.get_by_label("Quantity").fill("10")
    save_line(page, "Save line")

    page.get_by_role("button", name="Mark ready").click()
    expect(page.locator("#status")).to_contain_text("are ready")
    return page.locator("#figure-1 summary b").inner_text()


def run_the_turn(page):
    follow_from_home(page, "Open the desk")
    expect(page.locator("#readiness tr", has_text="Germany")).to_contain_text("Ready")
    resolve(page)
    page.locator("#reviews").get_by_role("link", name="Germany").click()
    expect(page.locator("#changes")).to_contain_text("PzKpfw-IIIE at Berlin")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Produce 10 × PzKpfw-IIIE")
    page.get_by_role("link", name="Back to the desk").click()
    publish(page)


def test_a_month_from_the_order_form_to_the_mailed_report(sign_in, tmp_path):
    with mail_server() as inbox, demo_site(tmp_path, EMAIL_URL=inbox.url) as site:
        player = sign_in(site, "germany")
        forecast = give_orders(player)
        run_the_turn(sign_in(site, "gm"))

        wait_for(lambda: len(inbox.messages) == 8)  # Germany's receipt, and then the reports.
        letters = {letter["To"].partition("@")[0]: letter for letter in inbox.messages}
        for kind in ("plain", "html"):
            assert "Produce 10 × PzKpfw-IIIE" in letters["germany"].get_body(kind).get_content()
            assert "PzKpfw" not in letters["france"].get_body(kind).get_content()

        token = {"Authorization": f"Bearer {site.sign_ins['germany'][1]}"}
        state = player.request.get("/api/v1/campaigns/demo/state/", headers=token).json()
        assert state["date"] == "June 1939"
        assert state["tables"]["economy_points"] == [
            {"key": "germany", "nation": "germany", "amount": int(forecast)}
        ]
        assert {stock["nation"] for stock in state["tables"]["stocks"]} == {"germany"}


def test_a_leader_finds_a_force_and_hands_it_over(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        player = sign_in(site, "germany", **PHONE)
        player.goto(f"{GERMANY}team/")
        player.get_by_label("New post").fill("The Fleet")
        player.get_by_role("button", name="Make it").click()
        player.get_by_label("Search the units").fill("hipper")
        player.get_by_label("Gruppe Hipper").check()
        player.get_by_role("button", name="Hand over").click()
        expect(player.locator("label", has_text="Gruppe Hipper")).to_contain_text("The Fleet")
        assert faults_of(player) == []
