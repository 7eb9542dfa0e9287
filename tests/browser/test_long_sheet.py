"""Forty lines, on a phone: pasted, edited in place, undone and receipted."""

from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import save_line
from tests.processes.running import demo_site

CITIES = ("Berlin", "Essen", "Hamburg", "Leipzig")
ROWS = "Order\tCity\tUnits\n" + "".join(f"Produce supply\t{city}\t5\n" for city in CITIES * 10)


def paste_forty_lines(page):
    page.get_by_role("link", name="Paste or upload rows").click()
    page.get_by_label("Replace the whole sheet").check()
    for rows, shown in ((ROWS.replace("Essen", "Esen"), "Did you mean Essen"), (ROWS, "40 lines")):
        page.get_by_label("Rows, with their headings").fill(rows)
        page.get_by_role("button", name="Preview").click()
        expect(page.locator("#problems, #rows-preview")).to_contain_text(shown)
    assert faults_of(page) == []
    page.get_by_role("button", name="Replace the sheet").click()


def edit_in_place(page):
    lines = page.locator("#lines [data-place]")
    expect(lines).to_have_count(40)
    page.get_by_label("Edit line 21").click()
    units = lines.nth(20).get_by_label("Units")
    units.fill("99999")
    expect(page.locator("#preview")).to_contain_text("Line 25 will be refused")
    assert faults_of(page) == []
    page.get_by_label("Duplicate line 22").click()
    expect(lines).to_have_count(41)
    expect(units).to_have_value("99999")
    save_line(page, "Save line")
    expect(page.get_by_label("Edit line 21")).to_be_focused()
    expect(lines.nth(20)).to_be_in_viewport()
    expect(page.locator("#tools")).to_contain_text("5 lines cut or refused")
    page.get_by_role("button", name="Undo changing a line").click()
    page.get_by_role("button", name="Undo adding a line").click()
    expect(lines).to_have_count(40)
    expect(lines.nth(20)).to_contain_text("Produce 5 supply")


def read_the_receipt(page):
    page.get_by_role("button", name="Mark ready").click()
    expect(page.get_by_role("link", name="See the receipt")).to_be_visible()
    page.get_by_label("Remove line 40").click()
    page.get_by_role("button", name="Not ready after all").click()
    page.get_by_role("link", name="changed since its receipt").click()
    expect(page.locator("#since")).to_contain_text("Removed: Produce 5 supply at Leipzig")


def test_forty_lines_on_a_phone(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        page = sign_in(site, "germany", color_scheme="dark", **PHONE)
        page.goto("/campaigns/demo/nations/germany/orders/")
        paste_forty_lines(page)
        edit_in_place(page)
        read_the_receipt(page)
