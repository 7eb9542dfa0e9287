"""Forty lines, wide and on a phone: pasted, edited in place, undone and receipted."""

from playwright.sync_api import expect

from tests.browser.steps import save_line
from tests.browser.test_month import faults_of
from tests.processes.running import demo_site

CITIES = ("Berlin", "Essen", "Hamburg", "Leipzig")
ROWS = "Order\tCity\tUnits\n" + "".join(f"Produce supply\t{city}\t5\n" for city in CITIES * 10)


def paste_forty_lines(page, look):
    page.get_by_role("link", name="Paste or upload rows").click()
    page.get_by_label("Replace the whole sheet").check()
    for rows, shown in ((ROWS.replace("Essen", "Esen"), "Did you mean Essen"), (ROWS, "40 lines")):
        page.get_by_label("Rows, with their headings").fill(rows)
        page.get_by_role("button", name="Preview").click()
        expect(page.locator("#problems, #rows-preview")).to_contain_text(shown)
        look()
    page.get_by_role("button", name="Replace the sheet").click()


def edit_in_place(page, look):
    lines = page.locator("#lines [data-place]")
    expect(lines).to_have_count(40)
    page.get_by_label("Edit line 21").click()
    units = lines.nth(20).get_by_label("Units")
    units.fill("99999")
    expect(page.locator("#preview")).to_contain_text("Line 25 will be refused")
    look()
    page.get_by_label("Duplicate line 22").click()
    expect(lines).to_have_count(41)
    expect(units).to_have_value("99999")
    save_line(page, "Save line")
    expect(page.get_by_label("Edit line 21")).to_be_focused()
    expect(lines.nth(20)).to_be_in_viewport()
    expect(page.locator("#tools")).to_contain_text("5 lines cut or refused")
    look()
    page.get_by_role("button", name="Undo changing a line").click()
    page.get_by_role("button", name="Undo adding a line").click()
    expect(lines).to_have_count(40)
    expect(lines.nth(20)).to_contain_text("Produce 5 supply")


def read_the_receipt(page, look):
    page.get_by_role("button", name="Mark ready").click()
    expect(page.get_by_role("link", name="See the receipt")).to_be_visible()
    page.get_by_label("Remove line 40").click()
    page.get_by_role("button", name="Not ready after all").click()
    page.get_by_role("link", name="changed since its receipt").click()
    expect(page.locator("#since")).to_contain_text("Removed: Produce 5 supply at Leipzig")
    look()


def work_through_a_sheet(page, look):
    page.goto("/campaigns/demo/nations/germany/orders/")
    for step in (paste_forty_lines, edit_in_place, read_the_receipt):
        step(page, look)


def test_forty_lines_wide_and_on_a_phone(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        for width, scheme in ((1280, "light"), (375, "dark")):
            size = {"width": width, "height": 800}
            page = sign_in(site, "germany", viewport=size, color_scheme=scheme)

            def look(page=page):
                assert faults_of(page) == []

            work_through_a_sheet(page, look)
