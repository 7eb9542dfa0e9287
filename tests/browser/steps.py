"""What people do on the pages."""

from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def open_tab(page, *titles):
    for title in titles:
        page.get_by_role("navigation", name="Pages").get_by_text(title, exact=True).last.click()


def begin_order(page, title):
    page.get_by_label("Add an order").select_option(label=title)
    page.get_by_role("button", name="Fill it in").click()
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()


def save_line(page, button="Add to the sheet"):
    page.get_by_role("button", name=button).click()
    expect(page.get_by_label("Add an order")).to_be_visible()


def resolve(page):
    page.get_by_role("button", name="Resolve").click()
    expect(page.get_by_text("The draft is ready")).to_be_visible()


def publish(page):
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("is published")).to_be_visible()


def close_the_window(gm, desk):
    gm.goto(desk)
    resolve(gm)
    publish(gm)


def follow_from_home(page, link, ruleset="The Grand Strategy"):
    page.locator("section", has_text=f"{ruleset} demo").get_by_role("link", name=link).click()


def click_on_map(page, spot, mark="spot"):
    """`mark` is "spot" for the place, "stacks" for its forces, and "goal" for a marked place."""
    found = page.locator(f'#chart .{mark}[data-spot="{spot}"]')
    with page.expect_response(lambda response: "/map/" in response.url):
        found.locator(".counter" if mark == "stacks" else ".near").first.click()


def move_on_map(page, start, force, end, how=""):
    """Find a place, choose a force there and click where it is to go. `how` picks among ways."""
    page.keyboard.press("Escape")
    page.get_by_label("Find a place").select_option(start)
    page.get_by_role("button", name="Find").click()
    panel = page.locator("#panel")
    panel.get_by_role("link", name=force, exact=True).click()
    panel.locator(f'[data-spot="{end}"] :is(button, a)').first.focus()  # Brings it into sight.
    click_on_map(page, end, "goal")
    if how:
        expect(panel.get_by_text("Everywhere that it can go")).to_be_visible()
        panel.get_by_role("button", name=f"{how}: ").click()
    expect(panel.get_by_text("Ordered, and saved")).to_be_visible()
