"""A campaign is played twice, and only secrets differ. Nothing that the rival gets may."""

from pprint import pformat

import pytest
from django.http import HttpResponse
from django.urls import path

from campaign.models import Sheet
from tests.cast import PLAYERS, USUAL, Game
from tests.secrecy import histories
from tests.secrecy.histories import SECRET
from tests.secrecy.rival import (
    Rival,
    all_that_is_sent_out,
    differences,
    undone,
    what_the_rival_can_provoke,
    what_the_rival_sees,
)
from tests.secrecy.routes import Filler, views
from warledger import urls


def history(ruleset, thorough, *, plotting):
    with undone():
        if plotting:
            histories.shift_ids()
        game = Game(ruleset=ruleset)
        histories.live(game, plotting=plotting)
        if plotting:
            histories.change_all_that_is_hidden(game)
        got = what_the_rival_can_provoke(
            game, thorough, beyond_the_rules=thorough or ruleset == USUAL
        )
        histories.draft(game, plotting=plotting)
        closed = what_the_rival_sees(game, thorough)
        got |= {f"{url} in draft": text for url, text in closed.items()}
        return got | all_that_is_sent_out(game)


def test_nothing_differs_for_a_rival_when_only_secrets_differ(db, each_ruleset, thorough):
    for name in ("gm", *PLAYERS, "observer"):
        Game.user(name)  # The site's owner sees the accounts' ids.
    quiet, busy = (history(each_ruleset, thorough, plotting=plotting) for plotting in (False, True))
    assert not (found := differences(quiet, busy)), pformat(found, width=200)
    assert [url for url, text in busy.items() if SECRET in text] == []
    assert "stage.published" in busy["webhooks"]
    assert any("Report for" in text for url, text in busy.items() if url.startswith("letter"))
    assert any("<worksheet" in text for url, text in busy.items() if url.startswith("attached"))
    sent = {text[:3] for url, text in busy.items() if url.startswith("post /campaigns/")}
    assert "200" in sent and ("422" in sent or not (thorough or each_ruleset == USUAL))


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

    def tallies():
        rival = Rival(game, thorough=False)
        rival.open_routes("/campaigns/<slug>/ta")
        return rival.got

    add_route("campaigns/<slug:slug>/tally/", tally)
    before = tallies()
    game.order("germany", "domestic-spending", rate=9)
    assert list(differences(before, tallies())) == ["/campaigns/war/tally/"]


def test_a_route_that_cannot_be_filled_in_says_what_to_add(game):
    with pytest.raises(AssertionError, match="add “spies/<alias>” to Filler"):
        Filler(game, "france").first("/campaigns/<slug>/spies/<alias>/")
