"""One example of every page: wide in the light, and on a phone in the dark."""

import pytest

from tests.browser.crawling import addresses, crawl, kind_of
from tests.browser.looking import faults_anywhere
from tests.browser.steps import publish, resolve
from tests.processes.running import demo_site

GERMANY, DESK = "/campaigns/demo/nations/germany/", "/admin/desk/demo/"
OTHERS = {"eastern-front": "germany", "island-war": "empire", "weltkrieg": "germany"}


class Tour:
    def __init__(self):
        self.seen, self.faults = set(), {}

    def walk(self, page, starts, wanted):
        for url in crawl(page, list(starts), wanted, self.seen):
            if faults := faults_anywhere(page):
                self.faults[url] = faults

    def has_seen(self, *urls):
        return {*map(kind_of, urls)} <= self.seen


def is_players(url):
    """The API's reference is drawn by a library, and has a test of its own."""
    return not url.startswith(("/admin/", "/api/"))


def is_desk(url):
    return url.startswith("/admin/")


def test_every_page_of_a_player(sign_in, browser, played_site):
    tour, starts = Tour(), [f"{GERMANY}orders/new/?type=produce-equipment"]
    tour.walk(browser.new_page(base_url=played_site.url), ["/sign-in/"], is_players)
    tour.walk(sign_in(played_site, "germany"), [*starts, *addresses("demo", "germany")], is_players)
    assert tour.faults == {}
    assert tour.has_seen("/password/lost/", f"{GERMANY}reports/1/", f"{GERMANY}messages/a/")


def test_every_page_of_the_desk_and_of_the_battles(sign_in, tmp_path):
    with demo_site(tmp_path, played=True) as site:
        tour, gm = Tour(), sign_in(site, "gm")
        gm.goto(DESK)
        resolve(gm)
        starts = [*addresses("demo", "germany"), "/admin/economy/stock/?campaign=demo", "/admin/"]
        tour.walk(gm, starts, is_desk)
        tour.walk(
            gm, ["/campaigns/demo/map/", "/campaigns/demo/map/fit/"], lambda url: "/map/" in url
        )
        gm.goto(DESK)
        publish(gm)
        tour.seen.remove(kind_of(DESK))
        tour.walk(gm, [DESK], is_desk)
        tour.walk(sign_in(site, "germany"), [f"{GERMANY}battles/"], lambda url: "/battles/" in url)
    assert tour.faults == {}
    assert tour.has_seen(f"{DESK}drafts/1/nations/a/", f"{DESK}battles/a/", f"{DESK}mistakes/1/")


@pytest.mark.parametrize(("name", "nation"), OTHERS.items())
def test_the_pages_that_another_ruleset_has_or_draws_its_own_way(
    sign_in, played_site, name, nation
):
    slug, gm = f"demo-{name}", sign_in(played_site, "gm")
    home, tour = f"/campaigns/{slug}/nations/{nation}/", Tour()
    usual = zip(addresses(slug, nation), addresses("demo", "germany"), strict=True)
    own = [url for url, twin in usual if gm.request.head(twin).status == 404]
    own += [home, f"{home}orders/", f"{home}map/", f"/admin/desk/{slug}/"]
    tour.walk(sign_in(played_site, nation), filter(is_players, own), own.__contains__)
    tour.walk(gm, own, own.__contains__)
    assert tour.faults == {}
    assert tour.has_seen(home, f"{home}map/")
