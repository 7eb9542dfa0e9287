"""Secrets of The Grand Strategy that only its own orders make."""

import re
from random import Random

from django.db import transaction

from campaign import simulating
from campaign.caretaker import fill_sheet
from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.sight import Sight
from economy.models import ResearchProject, Stock
from rulesets.grand_strategy.models import City
from tests.cast import API, HTMX, SHEET, first_topic
from tests.secrecy.rival import differences, what_the_rival_sees

GERMANY = "/campaigns/war/nations/germany/"


def two_histories(game, thorough, secret_doings):
    views = []
    for act in (lambda: None, secret_doings):
        with transaction.atomic():
            act()
            game.play()
            views.append(what_the_rival_sees(game, thorough))
            transaction.set_rollback(True)
    return views


def plot(game):
    game.order("germany", "domestic-spending", rate=9)
    game.order("germany", "research-list", topics=[first_topic(game)])
    game.order(
        "germany", "lay-down-warships", kind="raider", size="0.1", group_name="Wolf", port="kiel"
    )
    game.order("germany", "propose-treaty", treaty_name="Pact", parties=["italy"], text="Hush")
    game.order("germany", "send-funds", receiver="italy", amount=5)
    berlin = game.world.get(City, "berlin")
    cells = cells_of(berlin, game.world) | {"income": "90"}
    correct(game.pk, City, "berlin", str(berlin.since), cells, game.user("gm"), "Hush")


def test_nothing_differs_for_a_rival_when_only_secrets_differ(game, thorough):
    quiet, busy = two_histories(game, thorough, lambda: plot(game))
    assert not differences(quiet, busy)


def fight_poland(game, thorough, *, plotting):
    """What France can get while the month waits for the battle, and when it is over."""
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    scouts = {"elements": {"rifle-squad": 9}, "purpose": "To scout", "unit_name": "Scouts"}
    game.order("france", "detach", unit="fr-inf-1", **scouts)
    if plotting:
        game.order("germany", "detach", unit="de-inf-1", **scouts)
        game.order("germany", "commit-to-theatre", units=["de-inf-29"], theatre="poland")
        game.order("germany", "disband", units=["de-art-1"])
        fill_sheet(game.pen("poland"), Random(1))
        plot(game)
    game.play()
    assert game.campaign.window.waits_for == "the battles"
    waiting = what_the_rival_sees(game, thorough)
    assert "Scouts" in waiting[f"{API}state/"]
    simulating.umpire(game.campaign, Random(int(plotting)))
    game.pen("gm", by_gm=True).clear()  # Ground that changes hands is public.
    game.play()
    return waiting, what_the_rival_sees(game, thorough)


def test_nothing_differs_for_a_third_nation_when_only_the_belligerents_secrets_differ(
    game, thorough
):
    game.order("germany", "declare-war", other="poland")
    game.order("poland", "mobilise")
    views = []
    for plotting in (False, True):
        with transaction.atomic():
            views.append(fight_poland(game, thorough, plotting=plotting))
            transaction.set_rollback(True)
    for quiet, busy in zip(*views, strict=True):
        assert not differences(quiet, busy)


def test_that_comparison_would_notice_a_leak(game, monkeypatch):
    monkeypatch.setattr(Sight, "sees", lambda self, audience: True)
    quiet, busy = two_histories(game, False, lambda: plot(game))
    assert f"{API}state/" in differences(quiet, busy)


def test_a_nation_is_not_told_its_own_research_dice(game):
    game.order("germany", "research-list", topics=[first_topic(game)])
    game.play()
    assert game.world.of(ResearchProject, "germany")[0].due
    program, browser = game.program("player"), game.browser("player")
    [project] = program.get(f"{API}state/research_projects/").json()["results"]
    assert project["due"] is None
    assert "Rolled" not in program.get(f"{API}ledger/").text + browser.get(f"{GERMANY}ledger/").text
    assert "Rolled" in game.program("gm").get(f"{API}ledger/?nation=germany").text


def test_anothers_asset_is_refused_just_like_one_that_does_not_exist(game):
    real = game.world.of(Stock, "france")[0].key
    replies = []
    for key in (real, real.replace("ready", "damaged")):
        values = {**game.stage, "stock": key, "count": 1}
        page = game.browser("player").post(
            f"{SHEET}new/?type=convert-bombers", values, headers=HTMX
        )
        replies.append(re.search('id="id_stock-error".*', page.text)[0].replace(key, ""))
    assert replies[0] == replies[1]
