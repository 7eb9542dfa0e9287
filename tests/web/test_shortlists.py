"""Lists that lead with what goes with another field's choice."""

import json
import re

from campaign.engine.registry import RULESETS
from rulesets.grand_strategy.models.forces import Unit
from tests.cast import HTMX, SHEET
from tests.web.test_island_orders import RED, at_the_movement_window


def shortlists(page):
    found = re.search(r'data-follows="(\w+)" [^>]*data-shortlists=\'([^\']*)\'', page.text)
    return found[1], {key: dict(pairs) for key, pairs in json.loads(found[2]).items()}


def test_a_shortlist_follows_an_input_of_its_own_form(each_ruleset):
    for kind in RULESETS[each_ruleset].orders.values():
        follows = {one.shortlist.follows for one in kind.inputs.values() if one.shortlist}
        assert follows <= set(kind.inputs), kind.name


def test_what_is_taken_from_a_unit_is_listed_with_what_it_holds(game):
    units, player = game.world.of(Unit, "germany"), game.browser("player")
    division = next(one for one in units if one.name == "1. Infanterie-Division")
    for order, field in {"detach": "unit", "reorganise": "units", "refit-units": "units"}.items():
        follows, held = shortlists(player.get(f"{SHEET}new/?type={order}", headers=HTMX))
        assert (follows, set(held)) == (field, {one.key for one in units})
        assert held[division.key] == {key: f"{n:,} held" for key, n in division.equipment.items()}


def test_sectors_in_reach_come_first(db, monkeypatch):
    guns = {"nation": "red", "place": "s6", "equipment": "howitzers: 1"}
    units = {"guns": guns, "a": {"nation": "red", "place": "s6", "equipment": "company: 1"}}
    player = at_the_movement_window(monkeypatch, base="flight-line", units=units).browser("player")
    pages = {
        order: player.get(f"{RED}orders/new/?type={order}")
        for order in ("fire-support", "counter-battery", "recon", "build")
    }
    in_reach = {"s6": "here", "s5": "1 link away", "s7": "1 link away"}
    for order in ("fire-support", "counter-battery"):
        assert shortlists(pages[order]) == ("battery", {"guns": in_reach})
        assert re.findall(r'<option value="(s\d+)"', pages[order].text)[:4] == [
            "s5",
            "s6",
            "s7",
            "s1",
        ]
    assert shortlists(pages["recon"])[1]["a"] == in_reach | dict.fromkeys(
        ("s4", "s8", "s99", "s100"), "2 links away"
    )
    assert set(shortlists(pages["build"])[1]["a"]) == {"s5", "s7"}
