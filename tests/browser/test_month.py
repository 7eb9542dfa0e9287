"""A month of the demo, from the order form to the mailed report, on a real server."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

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


def faults_of(page):
    found = Axe().run(page).response["violations"]
    serious = [
        f"{one['id']}: {one['nodes'][0]['html']}"
        for one in found
        if one["impact"] in ("serious", "critical")
    ]
    wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return serious + ["wider than the screen"] * wide


def test_the_pages_fit_a_phone_and_pass_axe_light_and_dark(sign_in, tmp_path):
    phone = {"viewport": {"width": 375, "height": 800}}
    with demo_site(tmp_path) as site:
        player, gm = sign_in(site, "germany", **phone), sign_in(site, "gm", **phone)
        give_orders(player)
        run_the_turn(gm)
        paths = ("", "orders/new/?type=research-list", "ledger/", "reports/1/", "tables/cities/")
        player.goto(f"{GERMANY}team/")
        player.get_by_label("New post").fill("The Fleet")
        player.get_by_role("button", name="Make it").click()
        player.get_by_label("Search the units").fill("hipper")
        player.get_by_label("Gruppe Hipper").check()
        player.get_by_role("button", name="Hand over").click()
        expect(player.locator("label", has_text="Gruppe Hipper")).to_contain_text("The Fleet")
        paths += ("team/", "reports/")
        pages = [(player, GERMANY + path) for path in paths] + [
            (player, "/"),
            (gm, "/admin/desk/demo/"),
        ]
        for page, url in pages:
            page.goto(url)
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                assert faults_of(page) == [], (url, scheme)
