"""Each of the Island War's sanity bounds can fail, and says where."""

import pytest

from campaign.engine.turn import Turn
from campaign.importing.positions import read_position
from campaign.models.state import HouseRule
from diplomacy.models import War
from rulesets.island_war.bounds import check_opening
from rulesets.island_war.bounds.geography import major_rivers_are_bridged
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Link, Nation, Sector
from rulesets.island_war.models.price_list import Item
from tests.spoiling import change, remove
from tests.test_island_opening import shipped


def budget(setting, points):
    return lambda world: world.add(HouseRule(setting=setting, value=f"infantry: {points}"))


def lacking(**which):
    return change(Item, {"kit": "Soviet", **which}, first=9)


EMPIRE, UNOWNED = {"nation": "empire"}, {"nation": ""}
BREAKS = {
    "islet": (remove(Link, start="s001"), "No link joins Nordmünde (1) to the rest"),
    "numbers": (change(Sector, {"number": 2}, number=3), "2 sectors have the number 3"),
    "contested": (change(Sector, {"number": 2}, contested=True), "Troops contest Steppe 2;"),
    "intruders": (change(Unit, {"code": "E1"}, place="s005"), "Troops contest Steppe 5;"),
    "one major": (change(Nation, {"key": "empire"}, minor=True), "has 1 major; it should"),
    "gap": (change(Sector, {"number": 2}, terrain="capital"), "of 951 and Salmon Republics of 901"),
    "large minor": (change(Sector, UNOWNED, nation="swedissland"), "Swedissland has 45.9%"),
    "small minor": (
        change(Sector, {"nation": "swedissland"}, terrain="steppe"),
        "Swedissland has 6.9% of a major's capacity; it should have 15% to 35%",
    ),
    "rich neutrals": (change(Sector, UNOWNED, terrain="farm"), "Neutral ground has 52.1%"),
    "poor neutrals": (change(Sector, UNOWNED, terrain="swamp"), "Neutral ground has 5.2%"),
    "large budgets": (budget("major_budgets", 30_000), "budgets of 55,100 and an income of 2,709"),
    "small budgets": (budget("major_budgets", 1900), "budgets of 27,000 and an income of 2,703"),
    "minor's budgets": (budget("minor_budgets", 7000), "budgets of 14,500 and an income of 714"),
    "capital": (change(Sector, {"number": 128}, terrain="city"), "Emerald Empire has no capital"),
    "port": (change(Sector, {"terrain": "port"}, terrain="town"), "Emerald Empire has no port"),
    "base": (change(Sector, {"terrain": "base"}, terrain="city"), "has no military base"),
    "minor's sites": (
        change(Sector, {"nation": "swedissland"}, terrain="farm"),
        "Swedissland has no capital or port",
    ),
    "exclave": (change(Sector, {"number": 21}, **EMPIRE), "Empire draws no income from Woods 21;"),
    "cut off": (change(Unit, {"code": "E1"}, place="s021"), "has units cut off in Woods 21;"),
    "railway": (change(Link, {}, cut=True), "No train can leave Smaragdburg (128)"),
    "beach": (change(Sector, EMPIRE, beach=False), "Emerald Empire has no beach"),
    "infantry": (change(Item, {}, pioneer=True), "Republics can buy no infantry;"),
    "pioneers": (change(Item, {}, pioneer=False), "Republics can buy no pioneers;"),
    "light": (change(Item, {"kit": "Soviet"}, tons=16), "Republics can buy no light armour;"),
    "medium": (change(Item, {"kit": "Soviet"}, tons=15), "Republics can buy no medium armour;"),
    "heavy": (change(Item, {"kit": "Soviet"}, tons=36), "no light armour or medium armour;"),
    "gun": (lacking(kind="gun"), "Republics can buy no gun;"),
    "battery": (lacking(kind="battery"), "Republics can buy no battery;"),
    "truck": (change(Item, {"kind": "truck"}, captured=True), "Republics can buy no truck;"),
    "kit": (change(Item, {"key": "su-t34"}, kit="Soviat"), "has 1 item. Did you mean Soviet?"),
    "near capital": (
        change(Sector, {"number": 111}, terrain="capital", nation="republics"),
        "Emerald Empire can reach Capital 111 overland in the first turn",
    ),
    "peace": (remove(War), "No nations are at war"),
    "barrier": (
        change(Sector, UNOWNED, nation="swedissland"),
        "Emerald Empire and Salmon Republics cannot meet within 3 turns",
    ),
}


@pytest.mark.parametrize(("edit", "words"), BREAKS.values(), ids=BREAKS)
def test_a_broken_bound_is_named(edit, words):
    world = Turn(shipped())
    edit(world)
    assert any(words in sentence for sentence in check_opening(world))


def test_each_of_the_three_major_rivers_needs_its_own_bridge():
    world = Turn(shipped())
    change(Link, {"river": "major"}, bridge="down")(world)
    assert sum("has no bridge" in sentence for sentence in check_opening(world)) == 3
    world.get(Link, "s111:s112").bridge = "light"
    assert len(list(major_rivers_are_bridged(world))) == 2


def road(length, turn="June 1941"):
    """A line of steppe with a capital at each end. Each side holds two sectors and has a squad."""
    ends = {1: "capital,red", 2: "steppe,red", length - 1: "steppe,blue", length: "capital,blue"}
    sectors = (f"s{n},{n},{ends.get(n, 'steppe,')}" for n in range(1, length + 1))
    units = f"a,red,s2,squad: 1\nb,blue,s{length - 1},squad: 1" if turn != "Set-up" else ""
    tables = {
        "campaign": f"ruleset,turn\nisland_war,{turn}",
        "nations": "name,kit\nRed,A\nBlue,A",
        "wars": "attacker,defender,began\nred,blue,June 1941",
        "sectors": "\n".join(["key,number,terrain,nation", *sectors]),
        "links": "\n".join(["start,end", *(f"s{n},s{n + 1}" for n in range(1, length))]),
        "items": "name,class,speed,green\nSquad,squad,,10\nTruck,truck,45,10",
        "units": f"key,nation,place,equipment\n{units}",
    }
    return "\n".join(check_opening(read_position(tables)))


def test_two_squads_close_twelve_links_in_three_turns():
    assert "cannot meet" not in road(15)
    assert "cannot meet" in road(16)


def test_before_the_set_up_the_fastest_thing_on_sale_counts():
    assert "Red can reach Capital 7" in road(7, "Set-up")
    assert "can reach" not in road(8, "Set-up")
    assert "can reach" not in road(7)


def test_checking_changes_nothing():
    world = Turn(shipped())
    assert list(check_opening(world)) == []
    assert world.result()["changes"] == {}


def test_a_bare_position_is_reported_on():
    world = read_position({"campaign": "ruleset\nisland_war", "nations": "name,kit\nRed,A"})
    assert "Red has no capital; a major should have one." in list(check_opening(world))
