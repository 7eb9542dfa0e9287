"""Air orders, and which battles each air division then covers."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.engine.inputs import Ranked
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted
from rulesets.eastern_front.choices import (
    location,
    own_force,
    require_supplied,
    under_threat,
    within_a_move,
)
from rulesets.eastern_front.geography import by_road
from rulesets.eastern_front.models.forces import AIRCRAFT, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Attack, Journey, March, Sortie
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.strength import Units, of_classes

FIGHTERS = frozenset({"fighter"})


def in_range(world: World, air: Force) -> list[str]:
    """`air-range`: nearest first."""
    return list(by_road(world, air.place, book(world).air_range))


def _require_ready(world: World, air: Force, places: list[Location]) -> None:
    if world.find(Journey, air.key):
        raise Refusal(f"{air.name} travels by train this week, and flies nothing.", "air-movement")
    if world.find(Sortie, air.key):
        raise Refusal(f"{air.name} already has its one task for this week.")
    near, reach = in_range(world, air), book(world).air_range
    for place in places:
        if place.key not in near:
            route = by_road(world, air.place).get(place.key)
            far = f"{counted(route.length, 'road link')} from" if route else "on no road to"
            base = world.name(Location, air.place)
            raise Refusal(f"{place.name} is {far} {base}, and the range is {reach}.", "air-range")


class SupportAttack(Order):
    """Send an air division's fighters and ground-attack planes with one of your attacks. It then
    defends nothing this week."""

    title = "Air: support an attack"
    rule = "air-support"
    wording = ("{air_division} is to support the attack on {place}",)

    air_division = own_force("Air division", ["air"])
    place = location("Attack on", likely=within_a_move)

    def carry_out(self, turn: Turn) -> None:
        air, place = self.air_division, self.place
        require_supplied(air, "attack")
        _require_ready(turn, air, [place])
        attacked = any(march.end == place.key for march in turn.of(March, self.nation))
        if place.nation == self.nation or not attacked:
            raise Refusal(f"None of your divisions attacks {place.name}, so it stays on defence.")
        turn.add(Sortie.make(nation=self.nation, force=air.key, supports=place.key))


class CoverDefence(Order):
    """An air division's fighters cover the first of these locations that is attacked. If none is,
    or with no order at all, they cover the nearest defence in range."""

    title = "Air: rank places to defend"
    rule = "air-support"
    wording = ("{air_division} is to defend {places}, in that order",)

    air_division = own_force("Air division", ["air"])
    places = Ranked(location("Locations", likely=under_threat))

    def carry_out(self, turn: Turn) -> None:
        air = self.air_division
        _require_ready(turn, air, self.places)
        for place in self.places:
            if place.nation != self.nation:
                raise Refusal(f"{place.name} is not yours to defend.", field="places")
        ranked = [place.key for place in self.places]
        turn.add(Sortie.make(nation=self.nation, force=air.key, defends=ranked))


class Cover(NamedTuple):
    place: str
    air: Force
    aircraft: Units


def _supported(world: World, air: Force, target: str) -> list[str]:
    """The attack that it was sent with, which may have been met head-on where it set out."""
    starts = (march.start for march in world.of(March, air.nation) if march.end == target)
    attack = world.find(Attack, target)
    if attack and attack.nation == air.nation:
        return [target]
    return [start for start in sorted(starts) if start in in_range(world, air)][:1]


def _defended(world: World, air: Force, ranked: list[str], battlefields: set[str]) -> list[str]:
    attacks = (attack for attack in world.all(Attack) if attack.place in battlefields)
    defences = {a.place for a in attacks if a.nation != air.nation and not a.head_on}
    near = in_range(world, air) if defences else []
    covered = [place for place in dict.fromkeys([*ranked, *near]) if place in defences]
    return covered if book(world).cover_every_defence else covered[:1]


def air_cover(world: World, battlefields: set[str]) -> Iterator[Cover]:
    """`air-support`: both sides' aircraft over this week's battles."""
    for air in world.all(Force):
        if air.kind != "air" or world.find(Journey, air.key):
            continue
        sortie = world.find(Sortie, air.key)
        if sortie and sortie.supports:
            places, classes = _supported(world, air, sortie.supports), AIRCRAFT
        else:
            ranked = sortie.defends if sortie else []
            places, classes = _defended(world, air, ranked, battlefields), FIGHTERS
        if aircraft := of_classes(world, air.equipment, classes):
            yield from (Cover(place, air, aircraft) for place in places)
