"""Makes the pictures of the GM's guide from the demo: `make pictures`."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.busy_month import give_orders, rule_and_publish
from tests.browser.conftest import QUIET, chromium, enter
from tests.processes.running import embedded_site, mail_server

FOLDER = Path(__file__).parents[2] / "docs" / "gm" / "pictures"
WIDTH, COLOURS = 1000, 32
HEIGHTS = {"desk": 1080, "review": 700, "veto": 520}


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as home,
        mail_server() as inbox,
        embedded_site(Path(home), EMAIL_URL=inbox.url) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        page = browser.new_page(base_url=site.url, viewport={"width": WIDTH, "height": 500})

        def look(name):
            if name in HEIGHTS:
                page.wait_for_load_state()
                clip = {"x": 0, "y": 0, "width": WIDTH, "height": HEIGHTS[name]}
                picture = Image.open(BytesIO(page.screenshot(full_page=True, clip=clip)))
                small = picture.convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
                small.save(FOLDER / f"{name}.png", optimize=True)

        enter(page, site, "gm")
        give_orders(site, page)
        rule_and_publish(page, look)


if __name__ == "__main__":
    main()
