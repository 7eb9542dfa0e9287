"""House rules, a resource and the dice in a browser, on a phone."""

from playwright.sync_api import expect

from tests.browser.busy_month import DESK
from tests.browser.steps import close_the_window
from tests.browser.test_month import faults_of
from tests.processes.running import demo_site


def publish_rule(gm, date):
    gm.get_by_label("From", exact=True).select_option(label=date)
    gm.get_by_label("Reason").fill("Agreed at the table.")
    gm.get_by_role("button", name="Publish the house rule").click()
    expect(gm.get_by_text("The house rule is published")).to_be_visible()


def change_the_book(gm, look):
    gm.goto(f"{DESK}house-rules/settings/atomic_months/")
    gm.get_by_label("Short").fill("9")
    look("a table's cells")
    publish_rule(gm, "August 1939")
    gm.get_by_role("link", name="Equipment", exact=True).click()
    gm.get_by_role("link", name="Rifle Squad", exact=True).click()
    gm.get_by_label("Listed cost").fill("0.5")
    look("a price")
    publish_rule(gm, "June 1939")
    look("the house rules")

    gm.goto(f"{DESK}resources/")
    gm.locator("#id_resource-name").fill("Oil")
    gm.get_by_role("button", name="Add the resource").click()
    gm.locator("#id_recurring-name").fill("Fleet bunkers")
    gm.get_by_label("Resource", exact=True).select_option(label="Oil")
    gm.get_by_label("Amount").fill("-4")
    gm.get_by_label("Germany").check()
    gm.get_by_role("button", name="Set it").click()
    expect(gm.get_by_text("Oil −4, every month from May 1939")).to_be_visible()
    look("resources")

    gm.goto(f"{DESK}dice/")
    gm.get_by_label("What it is for").fill("Fog in the Channel on a 5 or 6")
    gm.get_by_role("button", name="Roll openly").click()
    expect(gm.get_by_text("You rolled")).to_be_visible()
    look("the roller")
    close_the_window(gm, DESK)

    gm.goto("/campaigns/demo/figures/")
    expect(gm.get_by_text("4 is still owed")).to_be_visible()
    look("the figures")
    gm.goto("/campaigns/demo/dice/")
    look("the dice")
    gm.get_by_role("link", name="Check May 1939").click()
    expect(gm.get_by_text("Each revealed seed matches its hash")).to_be_visible()
    look("the check")


def test_a_gm_changes_the_book_and_rolls(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        gm = sign_in(site, "gm", viewport={"width": 375, "height": 800})

        def look(name):
            assert faults_of(gm) == [], name

        change_the_book(gm, look)
