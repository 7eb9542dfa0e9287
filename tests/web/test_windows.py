"""A turn with two windows for orders and a wait of so many hours, made from a month's phases."""

import datetime
import re
from dataclasses import replace

import pytest
import time_machine
from django.utils import timezone

from campaign.engine.phases import Orders, Phase, StagePlan, each_nation
from campaign.engine.registry import RULESETS
from campaign.models import Report
from campaign.reports.layouts import as_html, as_text
from rulesets.grand_strategy.economics.prices import fix_prices
from rulesets.grand_strategy.economics.supply import ProduceSupply
from rulesets.grand_strategy.forces.reorganising import Disband
from rulesets.grand_strategy.sea.stances import NavalStance
from tests.cast import API, DESK, HTMX, SHEET, USUAL, words

STAGES = [
    StagePlan(
        "buying", [Phase("Buying", [each_nation(fix_prices), Orders(ProduceSupply)])], "purchases"
    ),
    StagePlan(
        "moving",
        [Phase("Moving", [Orders(Disband)])],
        "movement orders",
        lambda world: True,
        for_orders=True,
        caretaker=lambda world, nation, chance: [(Disband, {"units": ["de-art-1"]})],
    ),
    StagePlan(
        "scouting",
        [Phase("Scouting", [Orders(NavalStance, Disband)])],
        "the scouts",
        lambda world: True,
        hours=lambda world: 24,
    ),
]


@pytest.fixture(autouse=True)
def three_windows(game, monkeypatch):
    monkeypatch.setitem(RULESETS, USUAL, replace(RULESETS[USUAL], stages=STAGES))
    game.campaign.stages.update(name="buying")


def menu(game):
    page = game.browser("player").get(SHEET).text
    groups = re.findall(r'<optgroup label="([^"]+)">(.*)', page)
    return [(label, re.findall(r'value="([^"]+)"', options)) for label, options in groups]


def test_the_chooser_has_this_windows_orders_first_and_each_type_once(game):
    assert menu(game) == [
        ("Buying", ["produce-supply"]),
        ("Moving (with the movement orders)", ["disband"]),
        ("Scouting (later this month)", ["naval-stance"]),
    ]
    game.play()
    game.play()
    assert menu(game) == [
        ("Scouting", ["naval-stance", "disband"]),
        ("Buying (for June 1939)", ["produce-supply"]),
    ]


def test_each_window_says_what_it_is_for_and_has_its_own_ready(game):
    player, gm = game.browser("player"), game.browser("gm")
    for orders in ("Purchases", "Movement orders"):
        for client, url in (
            (player, "/"),
            (player, SHEET),
            (player, "/campaigns/war/"),
            (gm, DESK),
        ):
            assert f"{orders} for May 1939 are due by" in words(client.get(url))
        assert "0 of 3 nations with players are ready" in words(gm.get(DESK))
        game.pen().set_ready(True)
        assert f"Your {orders.lower()} for May 1939 are ready" in words(player.get(SHEET))
        assert game.program("player").get(API).json()["for_orders"]
        game.play()
    page = words(player.get(SHEET))
    assert "May 1939 waits for the scouts, until" in page
    assert "Meanwhile you can draft your purchases for June 1939" in page
    assert "No answer is due" in words(gm.get(DESK))


def test_each_report_says_which_it_is_and_what_comes_next(game):
    for _ in STAGES:
        game.play()
    reports = Report.objects.filter(nation="germany").order_by("pk")
    assert [(report.title, report.document["due"]) for report in reports] == [
        ("Germany, May 1939, before movement orders", "Movement orders for May 1939 are due by"),
        ("Germany, May 1939, before the scouts", "May 1939 waits for the scouts, until"),
        ("Germany, May 1939, end of the month", "Purchases for June 1939 are due by"),
    ]
    page = words(game.browser("player").get("/campaigns/war/nations/germany/reports/"))
    assert "May 1939 End of the month Before the scouts Before movement orders" in page


def test_the_caretaker_suggests_for_a_window_that_has_no_line_of_its_own(game):
    client = game.browser("player")
    assert "suggestions" not in client.get(SHEET).text
    game.order("germany", "produce-supply", city="berlin", units=5)
    game.play()
    assert "suggestions" in client.get(SHEET).text
    page = client.post(f"{SHEET}do/", {**game.stage, "do": "suggest"}, headers=HTMX)
    assert "suggestions" not in page.text
    assert [line["type"] for line in game.lines()] == ["produce-supply", "disband"]


@pytest.mark.parametrize("posted", [{}, {"deadline": "2100-01-01T10:00"}])
def test_a_stage_with_hours_has_them_from_its_publishing(game, posted):
    game.play()
    usual, draft, gm = game.campaign.stage.deadline, game.resolve(), game.browser("gm")
    page = gm.get(DESK)
    assert "the next deadline is 24 hours after you publish" in words(page)
    assert "next-deadline" not in page.text
    later = timezone.now().replace(microsecond=0) + datetime.timedelta(hours=5)
    with time_machine.travel(later, tick=False):
        gm.post(f"{DESK}drafts/{draft.pk}/publish/", posted)
    due = later + datetime.timedelta(hours=24)
    assert game.campaign.stage.deadline == Report.objects.last().next_deadline == due
    game.play()
    assert game.campaign.stage.deadline.time() == usual.time()


def test_the_report_before_a_wait_has_only_what_changed(game):
    for _ in STAGES:
        game.play()
    first, wait, last = Report.objects.filter(nation="germany").order_by("pk")
    assert wait.document["figures"]
    assert [wait.document[part] for part in ("summaries", "arrivals", "ledgers")] == [[], [], []]
    for layout in (as_text, as_html):
        assert "how everything stands" in layout(wait)
        assert "Nothing is under way" not in layout(wait)
        assert "how everything stands" not in layout(first) + layout(last)
    assert first.document["ledgers"]
    assert last.document["summaries"]
