"""Moving units to another base: marching, or carried by road, rail or air."""

from fractions import Fraction
from math import ceil, floor

from django.db import models

from campaign.engine.inputs import Maybe, OneOf, Words
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from economy.models import Supply
from economy.paying import pay_in_full
from rulesets.grand_strategy.air_cargo import FLIERS
from rulesets.grand_strategy.forces.composition import require_airfield
from rulesets.grand_strategy.forces.raising import require_industry
from rulesets.grand_strategy.forces.rulings import leave_out
from rulesets.grand_strategy.forces.units import Units, require_free
from rulesets.grand_strategy.hexes import as_hex, check_hex
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.forces import Icon, Service, Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.consumption import consumption_of
from rulesets.grand_strategy.transport.hauls import (
    CAPACITY,
    FromLift,
    Haul,
    by_air,
    ferry,
    in_words,
    land_route,
    lift_in_words,
    over_land,
)
from rulesets.grand_strategy.transport.lift import (
    TRUCK,
    Traffic,
    Window,
    from_turn,
    is_motorised,
    kind_of_lift,
    traffic_of,
    turn_of,
)
from rulesets.grand_strategy.transport.moves import WHEN, Move
from rulesets.grand_strategy.transport.weights import weight_of


class Travel(models.TextChoices):
    MARCH = "march"
    ROAD = "road"
    RAIL = "rail"
    AIR = "air"


class Moved(set[str]):
    """The units that have changed base this month."""


def rides(world: World, unit: Unit) -> bool:
    """Whether all of a unit moves on wheels or tracks."""
    if unit.icon in (Icon.MOTORISED, Icon.ARMOUR):
        return True
    types, truck_lift = world.rows(Equipment), book(world).truck_lift
    afoot = {key: n for key, n in unit.equipment.items() if not is_motorised(types[key])}
    trucks = sum(n for key, n in unit.equipment.items() if kind_of_lift(types[key]) == TRUCK)
    return weight_of(world, afoot) <= trucks * truck_lift


def can_march(unit: Unit) -> bool:
    return unit.icon != Icon.AIR and unit.service != Service.STATIC_AA


def pace_of(world: World, unit: Unit) -> int:
    return book(world).march_hexes["motorised" if rides(world, unit) else "foot"]


def eats_marching(world: World, unit: Unit) -> Fraction:
    """The supply for each turn of a march."""
    figures = book(world)
    eaten = figures.march_supply * consumption_of(world, unit.nation, [unit])
    return Fraction(eaten, figures.month_turns * figures.consumption_per_unit)


def ride(traffic: Traffic, unit: Unit, by: str, end: City, days: Window) -> tuple[Haul, Number]:
    """A unit's haul, and the weight to be lifted. An air unit flies itself."""
    world = traffic.world
    start, items = world.get(City, unit.place), [world.get(Equipment, k) for k in unit.equipment]
    if by != Travel.AIR:
        haul = over_land(traffic, by, start, end, days)
    elif fliers := [item for item in items if item.category in FLIERS]:
        hauls = [ferry(traffic, start, end, days, item) for item in fliers]
        return hauls[0], 0
    else:
        haul = by_air(traffic, start, end, days, items)
    return haul, weight_of(world, unit.equipment)


class MoveUnits(Move):
    """Move units to another base, each one whole and in the order listed. Marching takes supply
    instead of lift. By air, an air unit flies itself. A unit counts in its new theatre this month,
    and is ready there from the turn in which it arrives."""

    title = "Move units"
    wording = ("Move {units} to {to} by {by}", ", at hex {hex}", *WHEN)

    units = Units()
    by = OneOf("By", Travel, default=Travel.RAIL.value)
    hex = Maybe(Words("Hex", help="For air units, their airfield. Empty: the city's own."))

    def check(self, world: World) -> None:
        super().check(world)
        check_hex(self.hex)

    def carry_out(self, turn: Turn) -> None:
        traffic, failed, moved = traffic_of(turn, self.nation), [], []
        self.ways: dict[str, str] = {}
        self.used = Fraction(0)
        for unit in self.units:
            if unit.place != self.to.key:
                try:
                    moved.append(self._move(turn, traffic, unit))
                except Refusal as refusal:
                    failed.append((unit, refusal))
        if not moved and not failed:
            raise Refusal(f"No unit named is outside {self.to.name}.")
        leave_out(turn, len(moved), failed)
        if self.by == Travel.MARCH:
            turn.note(f"Marching uses {figure(ceil(self.used))} supply.")
        else:
            turn.note(lift_in_words(self.used, self.by))
        for start, way in self.ways.items():
            turn.note(f"From {start} it is {way}.")
        turn.note(f"{counted(len(moved), 'unit')} there by turn {max(moved)}.")

    def _move(self, turn: Turn, traffic: Traffic, unit: Unit) -> int:
        require_free(turn, [unit])
        if unit.key in turn.scratch(Moved):
            raise Refusal(f"{unit.label(turn)} has already moved this month.")
        start, position = turn.get(City, unit.place), as_hex(self.hex or "")
        require_airfield(turn, unit, self.to.key, self.to.theatre, position)
        if unit.service == Service.STATIC_AA:
            require_industry(turn, self.nation, self.to)
        travel = self._march if self.by == Travel.MARCH else self._ride
        arrives, self.ways[start.name] = travel(turn, traffic, unit, start)
        turn.scratch(Moved).add(unit.key)
        unit.committed = unit.committed and unit.theatre == self.to.theatre
        unit.place, unit.theatre, unit.position = self.to.key, self.to.theatre, position
        unit.ready, unit.ready_turn = turn.now, arrives
        return arrives

    def _days_for(self, world: World, unit: Unit) -> Window:
        """A unit that is still forming or being called up sets out when it is ready."""
        days = self.days(world)
        if unit.ready is None or unit.ready < world.now:
            return days
        if unit.ready == world.now and (left := from_turn(world, days, unit.ready_turn)).slots:
            return left
        raise Refusal(f"{unit.label(world)} is not ready in time to move.")

    def _ride(self, turn: Turn, traffic: Traffic, unit: Unit, start: City) -> tuple[int, str]:
        haul, weight = ride(traffic, unit, self.by, self.to, self._days_for(turn, unit))
        lift = FromLift(turn, weight, CAPACITY, haul)
        pay_in_full(unit.label(turn), [lift])
        self.used += weight
        return lift.arrives, haul.way

    def _march(self, turn: Turn, traffic: Traffic, unit: Unit, start: City) -> tuple[int, str]:
        if not can_march(unit):
            raise Refusal(f"{unit.label(turn)} cannot march. Choose another way.")
        pace, days = pace_of(turn, unit), self._days_for(turn, unit)
        route = land_route(traffic, start, self.to, rail=False)
        turns, first = ceil(Fraction(route.length, pace)), turn_of(turn, days.first)
        if turns > (left := turn_of(turn, days.last) - first + 1):
            raise Refusal(
                f"The march from {start.name} takes {counted(turns, 'turn')} at {pace} hexes each, "
                f"and there is time for {left}. Choose a nearer city."
            )
        eaten = turns * eats_marching(turn, unit)
        # The order's supply rounds up once, however many units march.
        self._draw(turn, traffic, start, ceil(self.used + eaten) - ceil(self.used), unit)
        self.used += eaten
        return first + turns - 1, in_words(turn, route)

    def _draw(self, turn: Turn, traffic: Traffic, start: City, needed: int, unit: Unit) -> None:
        """Take a march's supply from the stockpiles nearest to where it begins."""
        found = (
            turn.find(Supply, f"{self.nation}:{key}")
            for key in traffic.map.routes(start.key, rail=False)
            if key in traffic.map.passable
        )
        piles = [pile for pile in found if pile]
        if (held := sum(floor(pile.amount) for pile in piles)) < needed:
            reason = f"Supply for the march from {start.name}: {needed:,} needed, {held:,} left."
            raise Refusal(reason)
        for pile in piles:
            share = min(needed, floor(pile.amount))
            turn.post(pile, -share, f"{unit.label(turn)} marches to {self.to.name}")
            needed -= share
