"""What people do on the pages."""

from playwright.sync_api import expect

expect.set_options(timeout=30_000)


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


def follow_from_home(page, link, ruleset="The Grand Strategy"):
    page.locator("section", has_text=f"{ruleset} demo").get_by_role("link", name=link).click()
