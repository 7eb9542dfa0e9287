"""The Island War's shipped map, price list and forces, and the larger positions made from them."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from campaign.engine.dice import Seeds
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.importing.positions import read_opening, read_position
from campaign.models.columns import Flag
from military.models.forces import Fielded
from rulesets.island_war.bounds import check_opening
from rulesets.island_war.calendar import TECH
from rulesets.island_war.enlarging import enlarge
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.intelligence.spies import BuySpy
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.intelligence import Spy
from rulesets.island_war.models.map import Link, Nation, Season, Sector
from rulesets.island_war.models.price_list import Item, PriceChange
from rulesets.island_war.models.support import Boat, Gliders, Pilot, Plane
from rulesets.island_war.models.works import Fortification
from rulesets.island_war.price_list import unpacked
from rulesets.island_war.purchases.batteries import BuyBatteries
from rulesets.island_war.purchases.craft import BuyAircraft, BuyGliders
from rulesets.island_war.purchases.forts import BuyFortifications
from rulesets.island_war.purchases.income import capacity
from rulesets.island_war.purchases.personal import RaisePersonalForce
from rulesets.island_war.purchases.troops import BuyUnits
from rulesets.island_war.ruleset import ISLAND_WAR
from tests.test_caretaker import written


@cache
def shipped(name="ready-made"):
    return read_opening(ISLAND_WAR, name)


def sides(sector):
    corners = [tuple(map(Fraction, text.split())) for text in sector.outline.split(",")]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def test_the_map_has_the_books_figures():
    world = shipped()
    holders = ("empire", "republics", "swedissland", "")
    assert [capacity(world, world.of(Sector, key)) for key in holders] == [903, 901, 238, 176]
    assert [sector.number for sector in world.all(Sector)] == list(range(1, 325))
    beaches = [sector.number for sector in world.all(Sector) if sector.beach]
    assert beaches == [4, 16, 38, 53, 61, 99, 175, 204, 221, 271, 277, 294, 316]
    assert sorted(season.month for season in world.all(Season)) == list(range(1, 13))


def test_the_outlines_tile_one_island_and_agree_with_the_links():
    world = shipped()
    owner = {side: sector.key for sector in world.all(Sector) for side in sides(sector)}
    touching = {frozenset((key, owner[b, a])) for (a, b), key in owner.items() if (b, a) in owner}
    assert touching == {frozenset((link.start, link.end)) for link in world.all(Link)}
    shore = {a: b for a, b in owner if (b, a) not in owner}
    coast = {sector.key for sector in world.all(Sector) if sector.coast}
    assert {owner[side] for side in shore.items()} == coast
    assert all(sector.coast for sector in world.all(Sector) if sector.terrain == "port")
    corner = next(iter(shore))
    while corner in shore:
        corner = shore.pop(corner)
    assert not shore, "A second shore is a gap between sectors."


def test_the_price_list_uses_every_flag_and_fits_the_books_loads():
    world = shipped()
    for flag in (column.name for column in Item.table().columns if isinstance(column, Flag)):
        assert any(getattr(item, flag) for item in world.all(Item)), flag
    for item in world.all(Item):
        parts = [(world.get(Item, key), n) for key, n in unpacked(world, item.contents).items()]
        assert all(part.first <= item.first <= item.last <= part.last for part, _ in parts), item
        if parts and item.level != "battalion":
            assert sum(part.load * n for part, n in parts) == (4 if item.level == "platoon" else 12)
        assert parts or 0 < item.conscript <= item.green <= item.regular <= item.veteran, item
        assert (item.last - item.first) >= 1, "The tech date moves two months at a time."
    for change in world.all(PriceChange):
        assert (
            world.get(Item, change.item).first < change.first <= world.get(Item, change.item).last
        )
    assert TECH.date(max(item.last for item in world.all(Item))) == "May 1945"


def set_up_orders(world, nation):
    """The lines that would buy what a nation has."""
    bought_as = {str(unpacked(world, {item.key: 1})): item.key for item in world.all(Item)}
    for unit in world.of(Unit, nation):
        item, count = bought_as.get(str(unit.equipment)), 1
        if not item:
            [(item, count)] = unit.equipment.items()
        terms = {"experience": unit.experience, "role": unit.role, "sector": unit.place}
        terms["commander"] = unit.commanded_by(world)
        if unit.service:
            yield RaisePersonalForce, terms | {"items": {item: count}}
        elif unit.traction:
            yield BuyBatteries, terms | {"item": item, "traction": unit.traction}
        else:
            yield BuyUnits, terms | {"item": item, "count": count}
    for plane in world.of(Plane, nation):
        yield BuyAircraft, {"kind": plane.kind, "airfield": plane.place, "strike": plane.strike}
    for gliders in world.of(Gliders, nation):
        yield BuyGliders, {"count": gliders.amount, "airfield": gliders.place}
    for spy in world.of(Spy, nation):
        yield BuySpy, {"code_name": spy.name, "rank": spy.rank, "sector": spy.place}
    for works in world.of(Fortification, nation):
        yield BuyFortifications, {"items": works.bought, "sector": works.place}


def test_the_ready_made_forces_can_be_bought_in_a_real_set_up():
    bare, ready = shipped("set-up"), shipped()
    assert bare.now == 0
    assert not bare.all(Unit)
    sheets = {key: written(bare, key, set_up_orders(ready, key)) for key in bare.rows(Nation)}
    bought = ISLAND_WAR.resolve(Turn(bare, sheets, {}, Seeds.of_turn("opening", 0)))
    for nation in bare.rows(Nation):
        assert [line for line in bought.outcomes[nation] if line["status"] != Status.DONE] == []
        ours, theirs = ready.of(Unit, nation), bought.of(Unit, nation)
        assert Strength(ready, ours).counts == Strength(bought, theirs).counts
        assert sum(unit.paid for unit in ours) == sum(unit.paid for unit in theirs)
        for model in (Plane, Pilot, Spy, Boat):
            assert len(ready.of(model, nation)) == len(bought.of(model, nation))
        assert sorted(boat.kind for boat in bare.of(Boat, nation)) == ["infantry", "vehicle"]


def test_the_majors_start_with_forces_of_like_worth():
    world = shipped()
    one, other = (Strength(world, world.of(Unit, key)).points for key in ("empire", "republics"))
    assert abs(one - other) < one / 50


@pytest.mark.parametrize("typed", ["german", "German.", "Ｇerman"])  # noqa: RUF001
def test_a_kit_is_the_same_however_it_is_typed(typed):
    tables = {
        "campaign": "ruleset\nisland_war",
        "nations": "name,kit\nRed,German",
        "items": f"name,class,kit\nSquad,squad,{typed}\nTruck,truck,German",
    }
    assert {item.kit for item in read_position(tables).all(Item)} == {"German"}


def test_an_enlarged_island_is_within_bounds_and_no_outlines_overlap():
    world = Turn(shipped())
    enlarge(world, 3)
    for model in (Sector, Force, Unit, Plane, Pilot, Boat, Spy, Fortification):
        assert len(world.all(model)) == 3 * len(shipped().all(model)), model
    assert list(check_opening(Turn(world))) == []
    assert max(Counter(side for one in world.all(Sector) for side in sides(one)).values()) == 1
    units = world.all(Unit)
    assert len({unit.code for unit in units}) == len(units)
    assert all(unit.place == world.get(Force, unit.force).place for unit in units)
    fielded = {row.equipment: row.amount for row in world.of(Fielded, "empire")}
    assert fielded == Strength(world, world.of(Unit, "empire")).counts
