"""Units on the map. A piece is all that one formation has directly under it in one city."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import ceil
from typing import Any

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import counted, figure
from campaign.spelling import in_order
from military import atlas
from military.models.map import Theatre
from rulesets.grand_strategy.forces.units import is_called_up, units_under
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Duty, Formation, Icon, Unit
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.hauls import all_days, land_route
from rulesets.grand_strategy.transport.lift import Traffic
from rulesets.grand_strategy.transport.moves import MoveGoods
from rulesets.grand_strategy.transport.network import land_map
from rulesets.grand_strategy.transport.unit_moves import (
    MoveUnits,
    Travel,
    can_march,
    eats_marching,
    pace_of,
    ride,
)

ICONS: dict[str, atlas.Icon] = {
    Icon.ARMOUR: "armour",
    Icon.ARTILLERY: "artillery",
    Icon.ANTI_TANK: "artillery",
    Icon.ANTI_AIRCRAFT: "artillery",
    Icon.AIR: "air",
}
AT_SEA, AIR = Duty.AT_SEA.value, Icon.AIR.value


def piece_of(unit: Unit) -> str:
    """Air units stand apart, since they go by other ways. One that is at sea is in no piece."""
    key = f"{unit.nation}:{unit.place}:{unit.formation}" + (":air" * (unit.icon == AIR))
    return "" if unit.duty == AT_SEA else key


def _grouped(view: World) -> dict[str, list[Unit]]:
    groups: dict[str, list[Unit]] = {}
    for unit in view.all(Unit):
        if key := piece_of(unit):
            groups.setdefault(key, []).append(unit)
    return groups


def _free(view: World, units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if not unit.duty and is_called_up(view, unit)]


def _piece(view: World, key: str, units: list[Unit]) -> atlas.Piece:
    first, formation = units[0], view.find(Formation, units[0].formation)
    icons = Counter(ICONS.get(unit.icon, "infantry") for unit in units)
    icon = "armour" if 3 * icons["armour"] >= len(units) else max(icons, key=icons.__getitem__)
    given, free = view.find(ForceSupply, f"{first.nation}:{first.theatre}"), _free(view, units)
    held = len(units) - len(free)
    facts = {
        "Under": view.mention(Formation, formation.parent) if formation else "",
        "Units": "\n".join(sorted((unit.name for unit in units), key=in_order)),
        "Theatre": view.mention(Theatre, first.theatre),
        "Force supply": str(given.level) if given else "",
        "Cannot move": f"{counted(held, 'unit')}, in reserve or on another duty" if held else "",
    }
    return atlas.Piece(
        key=key,
        spot=first.place,
        nation=first.nation,
        name=formation.name if formation else "Unattached units" if units[1:] else first.name,
        icon=icon,
        facts=facts,
        cut_off=bool(given and given.level < book(view).idle_supply),
        movable=bool(free),
        count=len(units),
    )


def pieces(view: World) -> Iterator[atlas.Piece]:
    return (_piece(view, key, units) for key, units in _grouped(view).items())


def _marches(traffic: Traffic, units: list[Unit]) -> Iterator[tuple[Sequence[str], str]]:
    view = traffic.world
    rates = [(pace_of(view, unit), eats_marching(view, unit)) for unit in units]
    for end, route in traffic.map.routes(units[0].place, rail=False).items():
        turns = [ceil(Fraction(route.length, pace)) for pace, _ in rates]
        if route.length and end in traffic.map.passable and max(turns) <= book(view).month_turns:
            supply = ceil(sum(n * eats for n, (_, eats) in zip(turns, rates, strict=True)))
            yield route.stops, f"{counted(max(turns), 'turn')}, {supply:,} supply"


def _rides(traffic: Traffic, units: list[Unit], by: str) -> Iterator[tuple[Sequence[str], str]]:
    """Where the month's lift could take at least one of them, if nothing else used it."""
    view, start = traffic.world, traffic.world.get(City, units[0].place)
    for end in (view.get(City, key) for key in sorted(traffic.map.passable - {start.key})):
        with suppress(Refusal):
            hauls = [ride(traffic, unit, by, end, all_days(view)) for unit in units]
            haul, weights = hauls[0][0], [weight for _, weight in hauls]
            if min(weights) > haul.room:
                continue
            lift = f", {figure(ceil(sum(weights)))} lift" if any(weights) else ""
            if by == Travel.AIR:
                yield (start.key, end.key), haul.way.partition(", ")[0] + lift
            else:
                route = land_route(traffic, start, end, rail=by == Travel.RAIL)
                yield route.stops, f"{route.length:,} hexes{lift}"


def moves(view: World, piece: atlas.Piece) -> Iterator[atlas.Move]:
    units, traffic = _free(view, _grouped(view)[piece.key]), Traffic(view, piece.nation)
    formation, named = view.find(Formation, units[0].formation), [unit.key for unit in units]
    if formation and [unit.key for unit in units_under(view, formation)] == named:
        named = [formation.key]
    for title, by, ways in (
        ("By rail", Travel.RAIL, _rides(traffic, units, Travel.RAIL)),
        ("March", Travel.MARCH, _marches(traffic, units) if all(map(can_march, units)) else ()),
        ("By road", Travel.ROAD, _rides(traffic, units, Travel.ROAD)),
        ("By air", Travel.AIR, _rides(traffic, units, Travel.AIR)),
    ):
        for stops, cost in ways:
            values = {"units": named, "to": stops[-1], "by": by.value}
            yield atlas.Move(title, stops, cost, MoveUnits, values)


def course(view: World, order: MoveUnits | MoveGoods[Any]) -> Sequence[str]:
    """Of units from several cities, that of the most."""
    end = order.to.key
    things = order.units if isinstance(order, MoveUnits) else [order.goods]
    starts = Counter(thing.place for thing in things if thing.place != end)
    if not starts:
        return [end]
    start = max(starts, key=starts.__getitem__)
    route = land_map(view, order.nation).routes(start, rail=order.by == Travel.RAIL).get(end)
    return route.stops if route and order.by != Travel.AIR else (start, end)
