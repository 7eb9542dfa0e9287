"""A campaign is played twice, and only secrets differ. Nothing that the rival gets may."""

from pprint import pformat

import pytest
from django.http import HttpResponse
from django.urls import path

from campaign.models import Sheet
from tests.cast import PLAYERS, Game
from tests.secrecy import histories
from tests.secrecy.histories import SECRET
from tests.secrecy.rival import (
    all_that_is_sent_out,
    all_that_the_rival_can_get,
    all_that_the_rival_can_provoke,
    differences,
    undone,
)
from tests.secrecy.routes import Filler, views
from warledger import urls


def history(ruleset, *, plotting):
    with undone():
        if plotting:
            histories.shift_ids()
        game = Game(ruleset=ruleset)
        histories.live(game, plotting=plotting)
        if plotting:
            histories.change_all_that_is_hidden(game)
        got = all_that_the_rival_can_provoke(game)
        histories.draft(game, plotting=plotting)
        closed = all_that_the_rival_can_get(game, order_forms=False)
        got |= {f"{url} in draft": text for url, text in closed.items()}
        return got | all_that_is_sent_out(game)


def test_nothing_differs_for_a_rival_when_only_secrets_differ(db, each_ruleset):
    for name in ("gm", *PLAYERS, "observer"):
        Game.user(name)  # The site's owner sees the accounts' ids.
    quiet, busy = (history(each_ruleset, plotting=plotting) for plotting in (False, True))
    assert not (found := differences(quiet, busy)), pformat(found, width=200)
    assert [url for url, text in busy.items() if SECRET in text] == []
    assert "stage.published" in busy["webhooks"]
    assert any("Report for" in text for url, text in busy.items() if url.startswith("letter"))
    sent = {text[:3] for url, text in busy.items() if url.startswith("post /campaigns/")}
    assert {"200", "422"} <= sent


@pytest.fixture
def add_route(settings):
    def add(route, view):
        class Site:
            urlpatterns = [path(route, view), *urls.urlpatterns]

        settings.ROOT_URLCONF = Site
        views.cache_clear()

    yield add
    views.cache_clear()


def test_a_leak_is_noticed_in_the_header_of_a_route_that_nobody_listed(game, add_route):
    def tally(request, slug):
        return HttpResponse(headers={"ETag": f'"{Sheet.objects.count()}"'})

    add_route("campaigns/<slug:slug>/tally/", tally)
    before = all_that_the_rival_can_get(game)
    game.order("germany", "domestic-spending", rate=9)
    assert list(differences(before, all_that_the_rival_can_get(game))) == ["/campaigns/war/tally/"]


def test_a_route_that_cannot_be_filled_in_says_what_to_add(game):
    with pytest.raises(AssertionError, match="add “spies/<alias>” to Filler"):
        Filler(game, "france").first("/campaigns/<slug>/spies/<alias>/")
