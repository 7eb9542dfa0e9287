"""Makes the pictures of the README and of both guides from the demo: `make pictures`."""

import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.busy_month import give_orders, rule_and_publish
from tests.browser.conftest import enter, launch
from tests.browser.steps import open_tab
from tests.processes.running import embedded_site, mail_server

DOCS = Path(__file__).parents[2] / "docs"
GERMANY = "/campaigns/demo/nations/germany/"
WIDTH, COLOURS = 1100, 64
HEIGHTS = {
    "gm": {"desk": 1080, "review": 700, "veto": 520},
    "playing": {"home": 700, "sheet": 720, "map": 800, "what-if": 900},
}


@contextmanager
def visit(browser, name, guide, *options):
    """A page of a new demo, and a function that pictures it if the guide has that picture."""
    with (
        tempfile.TemporaryDirectory() as home,
        mail_server() as inbox,
        embedded_site(Path(home), *options, EMAIL_URL=inbox.url) as site,
    ):
        page = browser.new_page(base_url=site.url, viewport={"width": WIDTH, "height": 800})

        def look(picture):
            if height := HEIGHTS[guide].get(picture):
                page.wait_for_load_state("networkidle")
                clip = {"x": 0, "y": 0, "width": WIDTH, "height": height}
                image = Image.open(BytesIO(page.screenshot(full_page=True, clip=clip)))
                small = image.convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
                small.save(DOCS / guide / "pictures" / f"{picture}.png", optimize=True)

        enter(page, site, name)
        yield site, page, look


def picture_the_player(browser):
    with visit(browser, "germany", "playing") as (_, page, look):
        for picture, url in {
            "home": "/",
            "map": f"{GERMANY}map/",
            "sheet": f"{GERMANY}orders/",
        }.items():
            page.goto(url)
            look(picture)
        open_tab(page, "What if")
        page.get_by_label("Compare with").select_option(index=2)
        page.get_by_role("button", name="Project").click()
        page.get_by_role("heading", name="Side by side").wait_for()
        look("what-if")


def picture_the_gm(browser):
    with visit(browser, "gm", "gm", "--demo-turns", "0") as (site, page, look):
        give_orders(site, page)
        rule_and_publish(page, look)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        launched = launch(playwright)
        picture_the_player(launched)
        picture_the_gm(launched)
