"""A token is made on its page and tried in the reference, under the content policy."""

from playwright.sync_api import expect

from tests.processes.running import demo_site


def test_a_player_tries_a_new_token_in_the_reference(tmp_path, sign_in):
    with demo_site(tmp_path) as site:
        page, asked = sign_in(site, "germany"), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto("/campaigns/demo/token/")
        page.get_by_label("Name").fill("My spreadsheet")
        page.get_by_role("button", name="Make the token").click()
        token = page.get_by_label("The token", exact=True).input_value()
        page.get_by_role("link", name="API reference").click()
        page.get_by_role("button", name="Authorize").click(timeout=90_000)
        page.locator("#auth-bearer-value").fill(token)
        page.get_by_role("button", name="Apply credentials").click()
        page.locator(".close-modal").click()
        operation = page.locator("[id$=-list_campaigns]")
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Try it out").click()
        operation.get_by_role("button", name="Execute").click()
        expect(operation.locator(".live-responses-table")).to_contain_text('"slug": "demo"')
        assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
