"""Plain orders for supply and the theatres."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import floor
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from diplomacy.wars import enemies
from military.models.forces import Replacements
from military.models.map import Link
from military.routes import nearest
from rulesets.grand_strategy.forces.depots import held_by
from rulesets.grand_strategy.forces.units import is_called_up
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.equipment import LIFT, Equipment
from rulesets.grand_strategy.models.forces import Service, Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.consumption import (
    consumption_of,
    level_from,
    units_for,
)
from rulesets.grand_strategy.transport.lift import Traffic
from rulesets.grand_strategy.transport.network import cities_in
from rulesets.grand_strategy.transport.supply import DistributeSupply, within_reach
from rulesets.grand_strategy.transport.supply_lines import SupplyLines
from rulesets.grand_strategy.transport.theatres import (
    CommitToTheatre,
    SendReplacements,
    WithdrawFromTheatre,
    stocks_for,
)
from rulesets.grand_strategy.transport.trace import CutRailway, MendRailway

TRAINING_SUPPLY, BATTLE_SUPPLY = 10, 25
MONTHS_IN_HAND = {False: 3, True: 2}
"""The stock must bear a force supply for this many months, behind the front and at it."""
REPLACEMENT_PERCENT = 10
UNITS_IN_AN_ORDER = 500
CUT_CHANCE, MEND_CHANCE = 1 / 10, 1 / 3


def give_orders(world: World, nation: str, busy: Collection[str]) -> Iterator[Intent]:
    units = [unit for unit in world.of(Unit, nation) if unit.theatre]
    if not units:
        return
    traffic, foes = Traffic(world, nation), enemies(world, nation)
    fronts = {city.theatre for city in world.all(City) if city.nation in foes} - {""}
    free = [unit for unit in units if unit.key not in busy]
    posted = _postings(traffic, free, fronts)
    armies: dict[str, list[Unit]] = {}
    for unit in units:
        armies.setdefault(posted.get(unit.key, unit.theatre), []).append(unit)
    for theatre in sorted(set(posted.values())):
        for keys in _batches([key for key, to in posted.items() if to == theatre]):
            yield CommitToTheatre, {"units": keys, "theatre": theatre}
    resting = [
        unit.key
        for unit in free
        if unit.committed
        and not foes
        and nearest(traffic.map.routes(unit.place, rail=False), cities_in(world, unit.theatre))
    ]
    for keys in _batches(resting):
        yield WithdrawFromTheatre, {"units": keys}
    yield from _supply(traffic, armies, fronts)
    promised: Counter[str] = Counter()
    for theatre in sorted(fronts & armies.keys()):
        fighting = [unit for unit in armies[theatre] if unit.committed or unit.key in posted]
        yield from _replacements(traffic, theatre, fighting, promised)


def _batches(keys: list[str]) -> Iterator[list[str]]:
    return (keys[n : n + UNITS_IN_AN_ORDER] for n in range(0, len(keys), UNITS_IN_AN_ORDER))


def _postings(traffic: Traffic, units: list[Unit], fronts: set[str]) -> dict[str, str]:
    """The nearest front for each field unit that is not at one."""
    world = traffic.world
    cities = {city.key for city in world.all(City) if city.theatre in fronts}
    posted = {}
    for unit in units if fronts else ():
        busy = unit.duty or (unit.committed and unit.theatre in fronts)
        if busy or unit.service == Service.STATIC_AA or not is_called_up(world, unit):
            continue
        if route := nearest(traffic.map.routes(unit.place, rail=False), cities):
            posted[unit.key] = world.get(City, route.end).theatre
    return posted


def _supply(traffic: Traffic, armies: dict[str, list[Unit]], fronts: set[str]) -> Iterator[Intent]:
    world, nation = traffic.world, traffic.nation
    needs = {key: consumption_of(world, nation, army) for key, army in armies.items()}
    least, taken = book(world).idle_supply, Counter[str]()
    for theatre in sorted(armies, key=lambda key: (key not in fronts, -needs[key], key)):
        lines, at_war = SupplyLines(traffic, theatre), theatre in fronts
        held = sum(floor(pile.amount) - taken[pile.key] for pile in lines.sources)
        if not needs[theatre] or held <= 0:
            continue
        affordable = level_from(world, held // MONTHS_IN_HAND[at_war], needs[theatre])
        wanted = min(affordable, BATTLE_SUPPLY if at_war else TRAINING_SUPPLY)
        level, _ = within_reach(lines, wanted, needs[theatre])
        # Behind the front, less than units can train on buys nothing.
        if level > least and (at_war or level == TRAINING_SUPPLY):
            piles = lines.draw(units_for(world, level, needs[theatre])).piles
            taken.update({pile.key: units for pile, units in piles})
            yield DistributeSupply, {"theatre": theatre, "level": level}


def _replacements(
    traffic: Traffic, theatre: str, units: list[Unit], promised: Counter[str]
) -> Iterator[Intent]:
    world = traffic.world
    stocks, sent = stocks_for(traffic, cities_in(world, theatre)), {}
    for key, fielded in held_by(units).items():
        on_hand = Replacements.of(world, traffic.nation, theatre, key).amount
        spare = sum(stock.amount for stock in stocks.get(key, ())) - promised[key]
        count = floor(min(spare, fielded * REPLACEMENT_PERCENT // 100 - on_hand))
        if count > 0 and world.get(Equipment, key).category not in LIFT:
            sent[key] = count
    promised.update(sent)
    if sent:
        yield SendReplacements, {"theatre": theatre, "equipment": sent}


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    """Now and then a railway into an enemy's city is cut, and cut ones are mended."""
    for link in world.all(Link):
        start, end = world.get(City, link.start), world.get(City, link.end)
        if link.cut:
            if chance.random() < MEND_CHANCE:
                yield MendRailway, {"link": link.key}
        elif end.nation in enemies(world, start.nation) and chance.random() < CUT_CHANCE:
            yield CutRailway, {"link": link.key}
