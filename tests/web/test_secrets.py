import re
from itertools import product
from random import Random

import pytest
from django.db import transaction
from django.test import Client

from campaign import simulating, store
from campaign.caretaker import fill_sheet
from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.engine.turn import Turn
from campaign.models import Account, Report, Revision
from campaign.models.columns import Counts
from campaign.sight import Sight
from campaign.teams import Leadership
from economy.models import ResearchProject, Stock
from rulesets.grand_strategy.models import City
from tests.cast import API, DESK, HTMX, SHEET
from tests.web.rival import all_that_the_rival_can_get

GERMANY = "/campaigns/war/nations/germany/"


def first_topic(game):
    topics = game.pen().order_types["research-list"].inputs["topics"]
    return next(iter(topics.options(game.world, "germany")))


def two_histories(game, secret_doings):
    views = []
    for act in (lambda: None, secret_doings):
        with transaction.atomic():
            act()
            game.play()
            views.append(all_that_the_rival_can_get(game))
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


def test_nothing_differs_for_a_rival_when_only_secrets_differ(game):
    quiet, busy = two_histories(game, lambda: plot(game))
    assert quiet == busy


def change_all_that_is_hidden(game):
    """Raise every number that the rival may not see, and rename all that it may not know of."""
    with store.locked(game.pk) as campaign:
        turn, sight = Turn(store.current_world(campaign)), Sight.of(game.seat("rival"))
        view, turn.rule = sight.view(turn.before), "gm-discretion"
        for model in campaign.ruleset.tables:
            for row, column in product(turn.all(model), model.table().columns):
                known, value = view.find(model, row.key), getattr(row, column.name)
                if value is None or (known and getattr(known, column.name) is not None):
                    continue
                if isinstance(row, Account) and column.name == "amount":
                    turn.post(row, 1, "Hush")
                elif isinstance(column, Counts):
                    setattr(row, column.name, {key: n + 1 for key, n in value.items()})
                elif column.name == "name" or (column.numeric and column.name not in row.identity):
                    setattr(row, column.name, value + (1 if column.numeric else " Hush"))
        assert turn.entries
        store.commit(campaign, turn.before, turn.result(), Revision.Kind.CORRECTION, None, "Hush")


def test_nothing_that_a_rival_gets_in_any_ruleset_rests_on_a_secret(each_game):
    game, chance = each_game, Random(1)
    simulating.resolve_and_publish(simulating.give_all_orders(game.campaign, chance))
    simulating.give_all_orders(game.campaign, chance)
    before = all_that_the_rival_can_get(game)
    game.pen(game.players["player"]).clear()
    game.pen(game.players["player"]).set_ready(True)
    Leadership(game.pk, game.players["player"], game.user("player")).add_post("Hush")
    change_all_that_is_hidden(game)
    assert all_that_the_rival_can_get(game) == before


def fight_poland(game, *, plotting):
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
    waiting = all_that_the_rival_can_get(game)
    assert "Scouts" in waiting["state/"]
    simulating.umpire(game.campaign, Random(int(plotting)))
    game.pen("gm", by_gm=True).clear()  # Ground that changes hands is public.
    game.play()
    return waiting, all_that_the_rival_can_get(game)


def test_nothing_differs_for_a_third_nation_when_only_the_belligerents_secrets_differ(game):
    game.order("germany", "declare-war", other="poland")
    game.order("poland", "mobilise")
    views = []
    for plotting in (False, True):
        with transaction.atomic():
            views.append(fight_poland(game, plotting=plotting))
            transaction.set_rollback(True)
    for quiet, busy in zip(*views, strict=True):
        assert quiet == busy


def test_that_comparison_would_notice_a_leak(game, monkeypatch):
    monkeypatch.setattr(Sight, "sees", lambda self, audience: True)
    quiet, busy = two_histories(game, lambda: plot(game))
    assert quiet["state/"] != busy["state/"]


def test_nothing_of_a_draft_reaches_a_player(game):
    game.order("germany", "send-funds", receiver="france", amount=5)
    game.order("gm", "announce-event", text="A comet")
    game.resolve()
    got = " ".join(all_that_the_rival_can_get(game).values())
    assert "comet" not in got
    assert "came from Germany" not in got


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


@pytest.mark.parametrize("who", ["ally", "rival", "observer", "other-gm", "stranger"])
def test_only_its_players_and_the_gm_open_a_nations_pages(game, who):
    game.play()
    client = game.browser(who)
    for path in ("", "brief/", "orders/", "ledger/", "reports/", "reports/1/", "tables/stocks/"):
        assert client.get(GERMANY + path).status_code == 404
        assert game.browser("teammate").get(GERMANY + path).status_code == 200
    assert client.post(f"{SHEET}do/", {**game.stage, "do": "ready"}).status_code == 404
    assert client.get("/campaigns/war/nations/gm/orders/").status_code == 404


@pytest.mark.parametrize("who", ["player", "rival", "observer", "other-gm", "stranger"])
def test_only_its_gm_has_a_campaign_in_the_admin(game, who):
    draft, client = game.resolve(), game.browser(who)
    for url in (
        DESK,
        f"{DESK}drafts/{draft.pk}/nations/germany/",
        f"/admin/desk/other/drafts/{draft.pk}/nations/germany/mail/",
        "/admin/economy/economypoints/?campaign=war",
        "/admin/economy/economypoints/war/rows/germany/",
        "/admin/campaign/entry/?campaign=war",
        *(f"{DESK}{page}/" for page in ("people", "delivery", "practice")),
        f"/admin/desk/other/people/{game.seat('player').pk}/",
        f"/admin/campaign/campaign/{game.pk}/change/",
    ):
        page = client.get(url, follow=True)
        assert page.status_code in (403, 404) or page.request["PATH_INFO"] == "/admin/", url
        assert "The War" not in page.text
    client.post(f"{DESK}drafts/{draft.pk}/publish/", {"deadline": "2100-01-01"})
    assert not Report.objects.exists()


def test_a_visitor_is_sent_to_sign_in(game):
    for url in ("/", GERMANY, DESK, "/campaigns/no-such/"):
        assert Client().get(url, follow=True).request["PATH_INFO"] == "/sign-in/"
