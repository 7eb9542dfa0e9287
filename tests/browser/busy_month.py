"""A month of the demo that needs the GM, for a test and for the guide's pictures."""

from playwright.sync_api import expect

from tests.browser.steps import publish, resolve

DESK = "/admin/desk/demo/"
ORDERS = {
    "germany": [
        ("produce-supply", {"city": "berlin", "units": 100}),
        ("request", {"text": "May we widen the Kiel Canal this summer?"}),
    ],
    "france": [("send-funds", {"receiver": "poland", "amount": 9000})],
}
SUMMER = "The summer is hot, and every chancellery in Europe works late."


def give_orders(site, page):
    for nation, lines in ORDERS.items():
        token = {"Authorization": f"Bearer {site.sign_ins[nation][1]}"}
        url = f"/api/v1/campaigns/demo/nations/{nation}/sheet/orders/"
        for kind, values in lines:
            order = {"stage": "1-orders", "type": kind, "values": values}
            reply = page.request.post(url, data=order, headers=token)
            assert reply.ok, reply.text()


def _open(page, name):
    page.get_by_label("The desk's pages").get_by_role("link", name=name, exact=True).click()


def _ready(page):
    expect(page.get_by_text("The draft is ready")).to_be_visible()


def rule_and_publish(page, look):
    """`look` is called with a name on each page that is worth a look."""
    page.goto(f"{DESK}events/")
    page.get_by_label("What happens").fill("Floods close the Danube to barges for a fortnight.")
    page.get_by_role("button", name="Schedule it").click()
    _open(page, "Paragraphs")
    page.get_by_label("Your words").fill(SUMMER)
    page.get_by_role("button", name="Save the paragraph").click()

    _open(page, "Desk")
    page.get_by_role("button", name="Resolve").click()
    page.get_by_label("Your reply").fill("Dig away, at a price.")
    page.get_by_label("Type").first.select_option("economy_points:germany")
    page.get_by_label("How many").first.fill("-10")
    look("desk")
    page.get_by_role("button", name="Save the ruling").click()
    resolve(page)

    page.locator("#reviews").get_by_role("link", name="Germany").click()
    look("review")
    page.locator("#changes").get_by_role("link", name="Economy points").click()
    page.get_by_label("Amount").fill("500")
    page.get_by_label("Reason").fill("The Czech gold was left out of the opening.")
    look("override")
    page.get_by_role("button", name="Save the ruling").click()
    _ready(page)

    page.goto(f"{DESK}orders/?nation=germany")
    page.get_by_label("Change or veto line 1").click()
    page.get_by_label("Reason").fill("Berlin's depots are on strike this month.")
    look("veto")
    page.get_by_role("button", name="Veto it").click()
    _open(page, "Desk")
    _ready(page)
    look("rulings")
    publish(page)
    _open(page, "Gazette")
    expect(page.locator(".issue")).to_contain_text(SUMMER)
    look("gazette")
