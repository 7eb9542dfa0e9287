import datetime
import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.books.warnings import warnings_for
from campaign.corrections import correcting
from campaign.engine.registry import RULESETS
from campaign.importing.positions import read_opening
from campaign.models import Stage
from economy.models import Supply
from military.models.fleets import Hull
from rulesets.eastern_front.models.forces import Force
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.purchases.income import starting_budgets
from rulesets.weltkrieg.models.economy import Demoralization
from tests.cast import HTMX, SHEET, Game, words

GERMANY = "/campaigns/war/nations/germany/"


def due_in(game, days):
    deadline = timezone.now() + datetime.timedelta(days=days)
    Stage.objects.filter(campaign=game.pk).update(deadline=deadline)


def warned(game, words, nation="germany"):
    return [one for one in warnings_for(game.pen(nation)) if words in one.text]


def amending(game):
    return correcting(game.pk, game.user("gm"), "For the test")


def test_campaigns_come_soonest_first_and_closed_ones_last(game):
    soon, closed = Game("soon", "eastern_front"), Game("closed", "eastern_front")
    for one, days in ((game, 5), (soon, 1), (closed, -1)):
        due_in(one, days)

    def order(who):
        return re.findall(r'id="campaign-(\w+)"', game.browser(who).get("/").text)

    assert order("player") == ["soon", "war", "closed"]
    assert order("gm") == ["closed", "soon", "war"]


def test_an_unchanged_month_is_marked_ready_from_home(game):
    game.order("germany", "domestic-spending", rate=9)
    game.play()
    player = game.browser("player")
    page = player.get("/")
    assert "1 line, carried over" in words(page)
    action = re.search(r'action="(/campaigns/[^"]*)"', page.text)[1]
    form = dict(re.findall(r'name="(stage|back|do)" value="([^"]*)"', page.text))
    assert player.post(action, form).url == "/"
    assert (game.pen().sheet.ready, len(game.lines())) == (True, 1)
    assert "Take it back" in player.get("/").text
    game.play()
    assert "Nothing was changed" in player.post(action, form, follow=True).text
    assert not game.pen().sheet.ready


def test_home_makes_no_more_queries_as_the_campaign_grows(game):
    player, counts = game.browser("player"), []
    for _ in range(2):
        game.play()
        player.get("/")
        with CaptureQueriesContext(connection) as queries:
            assert 'class="spark"' in player.get("/").text
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 8


def test_more_campaigns_bring_their_own_figures_and_sheets_and_no_more_queries(game):
    player = game.browser("player")

    def cards():
        player.get("/")
        with CaptureQueriesContext(connection) as queries:
            return player.get("/").text.split('class="card campaign"')[1:], len(queries)

    _, alone = cards()
    twin = Game("twin")
    twin.order("germany", "domestic-spending", rate=9)
    twin.play()
    due_in(twin, 99)
    (first, second), together = cards()
    assert together == alone
    assert ("carried over" in first, "1 line, carried over" in second) == (False, True)
    assert "Opening position" in first
    assert f"{twin.reserves() - game.reserves():+,} in".replace("-", "−") in second


def test_every_warning_opens_an_order_with_its_values_in_place(each_game):
    nation, player = each_game.players["player"], each_game.browser("player")
    page = player.get(f"/campaigns/war/nations/{nation}/warnings/").text
    links = [html.unescape(href) for href in re.findall(r'</p><a href="([^"]*)"', page)]
    assert len(links) == len(warnings_for(each_game.pen(nation))) > 0
    for href in links:
        form = player.get(href, headers=HTMX).text
        for value in re.findall(r"&\w+=([^&#]*)", href):
            assert f'value="{value}"' in form
            assert f">{value}</option>" not in form


def test_an_idle_line_is_warned_of_until_it_runs(game):
    [idle] = warned(game, "1 line for the Rifle Squad will stand idle")
    assert "equipment=rifle-squad&method=mass&quantity=100" in idle.href
    game.order("germany", "produce-equipment", equipment="rifle-squad", method="mass", quantity=150)
    [cut] = warned(game, "Rifle Squad")
    assert ("will be cut" in cut.text, cut.href) == (True, f"{SHEET}1/#editor")
    game.pen().change(1, game.lines()[0]["values"] | {"quantity": 100})
    assert warned(game, "Rifle Squad") == []


def test_unused_research_leads_to_the_list_that_there_is(game):
    assert warned(game, "6 research capacity will go unused")
    topics = game.pen().order_types["research-list"].inputs["topics"]
    game.order("germany", "research-list", topics=[*topics.options(game.world, "germany")][:1])
    [unused] = warned(game, "research capacity will go unused")
    assert (unused.text[0] < "6", unused.href) == (True, f"{SHEET}1/#editor")


def test_supply_runs_out_in_the_month_that_the_warning_names(game):
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    game.order("germany", "distribute-supply", theatre="poland", level=20)
    with amending(game) as (_, turn):
        turn.rule = "gm-discretion"
        forecast = game.pen().forecast()
        used = sum(p.amount for p in turn.of(Supply, "germany"))
        used -= sum(p.amount for p in forecast.of(Supply, "germany"))
        for pile in turn.of(Supply, "germany"):
            turn.post(pile, -pile.amount, "Gone")
        turn.post(Supply.of(turn, "germany", "berlin"), 2 * used, "Two months")
    assert warned(game, "supply runs out in July 1939")[0].urgent
    for _ in range(2):
        assert not warned(game, "pestilence")
        game.play()
    assert warned(game, "pestilence")


def test_a_yard_is_announced_in_the_month_that_its_hull_is_finished(game):
    with amending(game) as (_, turn):
        ship = {"name": "Wolf", "kind": "raider", "size": 1, "place": "kiel", "due": 3}
        for hull in turn.of(Hull, "germany"):
            turn.remove(hull)
        turn.add(Hull(key="wolf", nation="germany", **ship))
    assert not warned(game, "Kiel")
    game.play()
    [yard] = warned(game, "Kiel finishes Wolf this month")
    assert "free from July 1939" in yard.text


@pytest.mark.parametrize(
    ("ruleset", "model", "text"),
    [("eastern_front", Force, "is surrounded in"), ("island_war", Unit, "is cut off, and")],
)
def test_a_force_that_is_cut_off_comes_first(db, ruleset, model, text):
    game = Game(ruleset=ruleset)
    nation = game.players["player"]
    with amending(game) as (_, turn):
        turn.of(model, nation)[0].cut_off = turn.now - 1
    assert text in warnings_for(game.pen(nation))[0].text


def test_a_weak_division_and_a_refitted_one_are_warned_of_until_they_have_orders(db):
    game = Game(ruleset="eastern_front")
    with amending(game) as (_, turn):
        weak, strong, away = [f for f in turn.of(Force, "germany") if f.kind == "tank"][:3]
        for force in (weak, strong):
            force.equipment = {next(key for key in force.equipment if key.startswith("pz")): 2}
        weak.place, away.place, away.back_from = strong.place, "", turn.now
    assert warned(game, f"{away.name} has finished its refit")
    assert warned(game, f"{weak.name} is down to 2 AFVs")
    game.order("germany", "merge", division=weak.key, into=strong.key)
    assert not warned(game, "is down to") + warned(game, "refused")


def test_budgets_that_will_lapse_are_warned_of_at_the_set_up(db):
    game = Game(ruleset="island_war", position=read_opening(RULESETS["island_war"], "set-up"))
    nation = game.players["player"]
    granted = sum(starting_budgets(game.world, nation).values())
    assert warned(game, f"{granted:,} points will lapse", nation)


def test_hunger_is_warned_of_at_what_it_then_costs(db):
    game = Game(ruleset="weltkrieg")
    [hunger] = warned(game, "will go hungry", "britain")
    game.play()
    assert f"adds {Demoralization.of(game.world, 'britain').amount} DM" in hunger.text


def test_a_closed_sheet_has_no_warnings_and_no_button(game):
    due_in(game, -1)
    assert warnings_for(game.pen()) == []
    assert "Mark ready" not in game.browser("player").get("/").text
