"""The demo's map: looking about, a move given by clicks, and the GM's picture."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.looking import PHONE, faults_of
from tests.browser.steps import click_on_map, move_on_map
from tests.processes.running import demo_site

MAP = "/campaigns/demo/nations/germany/map/"
OVERLAPS = """() => {
    const boxes = [...document.querySelectorAll('.spot text, [data-room=all] .tile')]
        .map((one) => one.getBoundingClientRect()).filter((box) => box.width);
    const meet = (a, b) => a.left + 2 < b.right && b.left + 2 < a.right
        && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
    return [boxes.length, boxes.filter((a, n) => boxes.slice(0, n).some((b) => meet(a, b))).length];
}"""


def view(page):
    """The left, top, width and height of what is in sight, once it is drawn."""
    page.evaluate("() => new Promise(requestAnimationFrame)")
    return [float(part) for part in page.locator("#chart").get_attribute("viewBox").split()]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, by):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + by[0], start[1] + by[1], steps=3)
    page.mouse.up()


def look_about(page):
    left, _, width, _ = view(page)
    drag(page, middle(page.locator("#chart")), (-60, 0))
    assert view(page)[0] > left
    expect(page.get_by_role("heading", name="The situation")).to_be_visible()
    page.mouse.wheel(0, -200)
    page.wait_for_timeout(100)
    assert view(page)[2] < width
    for key in "+---0":
        width = view(page)[2]
        page.locator("#viewport").press(key)
        assert (view(page)[2] < width) == (key == "+")
        shown, overlapping = page.evaluate(OVERLAPS)
        assert (shown > 10, overlapping) == (True, 0)
    page.get_by_label("Forces").uncheck()
    expect(page.locator("#chart .layer-forces")).to_be_hidden()
    page.get_by_label("Forces").check()
    page.evaluate("sessionStorage.clear()")


def pinch(page):
    (x, y), width = middle(page.locator("#chart")), view(page)[2]
    screen = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert round(width / view(page)[2], 1) == 2


def fit(gm, picture):
    Image.new("RGB", (60, 30), "tan").save(picture)
    gm.goto("/campaigns/demo/map/fit/")
    gm.get_by_label("A PNG").set_input_files(picture)
    gm.get_by_role("button", name="Put it under the map").click()
    west, baku = (
        float(gm.get_by_label("West edge").input_value()),
        gm.locator("[data-spot=baku] .near"),
    )
    drag(gm, middle(baku), (40, 50))
    dropped = middle(baku)
    gm.get_by_label("The picture and its corners").check()
    drag(gm, middle(gm.locator("#picture")), (30, 0))
    top = gm.locator("#chart").bounding_box()["y"]
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_role("button", name="Put back 1 moved place")).to_be_visible()
    assert float(gm.get_by_label("West edge").input_value()) > west
    view(gm)
    shifted = gm.locator("#chart").bounding_box()["y"] - top
    assert abs(middle(baku)[0] - dropped[0]) + abs(middle(baku)[1] - shifted - dropped[1]) < 3


def test_a_player_moves_on_the_map_and_the_gm_fits_it_to_a_picture(sign_in, tmp_path):
    with demo_site(tmp_path) as site:
        page = sign_in(site, "germany")
        page.goto(MAP)
        look_about(page)
        page.reload()
        move_on_map(page, "breslau", "I Armeekorps", "essen", "By rail")
        expect(page.get_by_text("The forecast has it done in full")).to_be_visible()
        expect(page.locator("#plans .plan")).to_have_count(1)
        page.get_by_role("button", name="Take it back").click()
        expect(page.locator("#plans .plan")).to_have_count(0)
        move_on_map(page, "bremen", "Gruppe Hipper", "hamburg")
        click_on_map(page, "berlin", "stacks")
        expect(page.get_by_role("heading", name="Berlin")).to_be_visible()
        assert faults_of(page) == []

        phone = sign_in(site, "germany", has_touch=True, **PHONE)
        phone.goto(MAP)
        pinch(phone)
        fit(sign_in(site, "gm"), tmp_path / "map.png")
