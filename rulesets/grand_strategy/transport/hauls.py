"""One cargo's way from city to city: its route, and the lift that limits it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor

from django.db import models

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from economy.models import Condition, LocalAccount, Stock, Supply
from economy.paying import Metered, Need
from military.routes import Route, can_hop, is_located, kilometres
from rulesets.grand_strategy.air_cargo import FLIERS, TRANSPORTS, fits, require_fit
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.equipment import SHIPPING
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.lift import (
    TRUCK,
    Carrier,
    Traffic,
    Window,
    from_turn,
    kind_of_lift,
    turn_of,
)
from rulesets.grand_strategy.transport.weights import goods_weight

CAPACITY, AIR_LIMITS = "transport-capacity", "air-transport-limits"


class By(models.TextChoices):
    RAIL = "rail"
    ROAD = "road"
    AIR = "air"


@dataclass
class Haul:
    traffic: Traffic
    by: str
    start: City
    carriers: list[Carrier]
    window: Window
    way: str
    """The route in words."""
    share: Number = 1
    """The part of the slots in which a load leaves. On a long flight the others are spent
    coming back."""

    @property
    def room(self) -> Number:
        return self.traffic.room(self.carriers, self.window) * self.share

    def take(self, weight: Number) -> int:
        """Book a weight, and give the turn in which the last of it arrives."""
        slots = ceil(Fraction(weight * self.window.slots, self.room)) if weight else 1
        self.traffic.take(self.carriers, self.window, Fraction(weight, self.share))
        last = self.window.first + slots - 1
        return turn_of(self.traffic.world, last) if self.by == By.AIR else last


@dataclass
class FromLift(Metered):
    haul: Haul
    arrives: int = field(init=False)

    def __post_init__(self) -> None:
        self.arrives = self.haul.take(0)

    @property
    def name(self) -> str:
        where = "on the network of" if self.haul.by == By.RAIL else "at"
        return f"{self.haul.by.capitalize()} lift {where} {self.haul.start.name}"

    @property
    def left(self) -> Number:
        return self.haul.room

    def take(self, count: Number, what: str) -> None:
        self.arrives = self.haul.take(self.each * count)
        self.meter(self.each * count)


@dataclass
class OnRailways(Need):
    haul: Haul
    end: City
    wanted: int

    @property
    def name(self) -> str:
        return f"Room for supply on the railways to {self.end.name}"

    def _send(self, traffic: Traffic, count: Number) -> Number:
        start, window = self.haul.start.key, self.haul.window
        return traffic.rail_supply(start, [self.end.key], window, self.each * count)

    @property
    def left(self) -> Number:
        return self._send(self.haul.traffic.trial(), self.wanted)

    def take(self, count: Number, what: str) -> None:
        self._send(self.haul.traffic, count)


@dataclass
class NotInUse(Need):
    """Lift that is sent away must not be carrying anything else."""

    traffic: Traffic
    stock: Stock

    @property
    def name(self) -> str:
        return f"{self.stock.label(self.turn)} not in use"

    @property
    def left(self) -> Number:
        return self.traffic.idle(self.stock)

    def take(self, count: Number, what: str) -> None:
        pass


def all_days(world: World) -> Window:
    return Window(1, max(1, floor(book(world).month_days)))


def in_words(world: World, route: Route) -> str:
    through = listed(world.name(City, stop) for stop in route.stops[1:-1])
    return f"{route.length:,} hexes" + (f" by way of {through}" if through else "")


def land_route(traffic: Traffic, start: City, end: City, *, rail: bool) -> Route:
    if route := traffic.map.routes(start.key, rail=rail).get(end.key):
        return route
    way = "uncut railway" if rail else "road"
    reason = f"No {way} runs from {start.name} to {end.name} through cities that are open to you."
    raise Refusal(reason, CAPACITY)


def over_land(traffic: Traffic, by: str, start: City, end: City, days: Window) -> Haul:
    world, rail = traffic.world, by == By.RAIL
    way = in_words(world, land_route(traffic, start, end, rail=rail))
    turns = Window(turn_of(world, days.first), turn_of(world, days.last))
    carriers = traffic.carriers(Category.RAIL if rail else TRUCK, start.key)
    return Haul(traffic, by, start, carriers, turns, way)


def _air_distance(traffic: Traffic, start: City, end: City) -> int:
    """In kilometres. On a map without coordinates, the way over land stands in for it."""
    if is_located(start) and is_located(end):
        return kilometres(start, end)
    if route := traffic.map.routes(start.key, rail=False).get(end.key):
        return route.length * book(traffic.world).km_per_hex
    reason = f"The map gives no distance from {start.name} to {end.name}. Ask the GM to add it."
    raise Refusal(reason, AIR_LIMITS)


def transports(traffic: Traffic, start: City, cargo: Iterable[Equipment]) -> list[Carrier]:
    """Those at a city that can take all of a cargo, the normal ones first."""
    world, cargo = traffic.world, list(cargo)
    require_fit(world, cargo)
    large = traffic.carriers(Category.LARGE_AIR_TRANSPORT, start.key)
    bulky = [item.name for item in cargo if not fits(world, item, large=False)]
    if bulky and not large:
        reason = f"Only large air transport takes the {listed(bulky)}, and {start.name} has none."
        raise Refusal(reason, AIR_LIMITS)
    return large if bulky else [*traffic.carriers(Category.AIR_TRANSPORT, start.key), *large]


def by_air(
    traffic: Traffic,
    start: City,
    end: City,
    days: Window,
    cargo: Iterable[Equipment],
    *,
    lands: bool = True,
) -> Haul:
    reach, distance = book(traffic.world).air_range, _air_distance(traffic, start, end)
    flown = distance if lands else 2 * distance
    if flown > reach:
        trip = "one way" if lands else "out and back"
        reason = f"{end.name} is {flown:,} km {trip}, and air transport flies {reach:,} km."
        raise Refusal(reason, AIR_LIMITS)
    carriers, way = transports(traffic, start, cargo), f"{distance:,} km"
    if 2 * distance <= reach:
        return Haul(traffic, By.AIR, start, carriers, days, f"{way}, out and back each day")
    share = Fraction((days.slots + 1) // 2, days.slots)
    return Haul(traffic, By.AIR, start, carriers, days, f"{way}, a load every other day", share)


def ferry(traffic: Traffic, start: City, end: City, days: Window, item: Equipment) -> Haul:
    """Aircraft fly themselves, in hops between friendly cities."""
    world = traffic.world
    hop = book(world).air_range if item.category in TRANSPORTS else 2 * item.range_km
    distance = _air_distance(traffic, start, end)
    fields = (world.get(City, key) for key in traffic.map.passable)
    located = is_located(start) and is_located(end)
    if distance > hop and not (located and can_hop(start, end, fields, hop)):
        reason = f"The {item.name} hops {hop:,} km at most, which does not bring it to {end.name}."
        raise Refusal(reason, CAPACITY)
    return Haul(traffic, By.AIR, start, [], days, f"{distance:,} km")


def item_of(world: World, goods: LocalAccount) -> Equipment | None:
    return world.get(Equipment, goods.equipment) if isinstance(goods, Stock) else None


def goes_by_itself(world: World, goods: LocalAccount, by: str) -> bool:
    if not isinstance(goods, Stock) or goods.kind != Condition.READY:
        return False
    item = world.get(Equipment, goods.equipment)
    if by == By.AIR:
        return item.category in FLIERS
    return (by, kind_of_lift(item)) in ((By.RAIL, Category.RAIL), (By.ROAD, TRUCK))


def lift_for_one(world: World, goods: LocalAccount, by: str) -> Number:
    return 0 if goes_by_itself(world, goods, by) else goods_weight(world, goods)


def require_suitable(world: World, goods: LocalAccount, by: str, field: str) -> None:
    """Refuse goods that can never go this way."""
    item = item_of(world, goods)
    if item and item.category in SHIPPING and by in By.values:
        raise Refusal(f"{item.name} goes only by sea.", field=field)
    if by != By.AIR or isinstance(goods, Supply) or goes_by_itself(world, goods, by):
        return
    if item is None:
        reason = f"{goods.what(world)} cannot go by air. Choose another route."
        raise Refusal(reason, AIR_LIMITS, field=field)
    require_fit(world, [item], field)


def carriage(
    turn: Turn,
    traffic: Traffic,
    goods: LocalAccount,
    count: int,
    by: str,
    end: City,
    days: Window,
    *,
    lands: bool = True,
) -> tuple[FromLift, list[Need]]:
    """The lift for some goods, and whatever else on the way limits how many can go."""
    start, item = turn.get(City, goods.place), item_of(turn, goods)
    there = traffic.there_from(goods, count)
    if not (days := from_turn(turn, days, there)).slots:
        raise Refusal(f"It is not all at {start.name} until turn {there}.", CAPACITY)
    if by != By.AIR:
        haul = over_land(traffic, by, start, end, days)
    elif item and goes_by_itself(turn, goods, by):
        haul = ferry(traffic, start, end, days, item)
    else:
        haul = by_air(traffic, start, end, days, [item] if item else [], lands=lands)
    each = lift_for_one(turn, goods, by)
    others: list[Need] = []
    if isinstance(goods, Supply) and by == By.RAIL:
        others.append(OnRailways(turn, each, "supply-rail-lift", haul, end, count))
    if isinstance(goods, Stock):
        others.append(NotInUse(turn, 1, CAPACITY, traffic, goods))
    return FromLift(turn, each, CAPACITY, haul), others


def lift_in_words(weight: Number, by: str) -> str:
    return f"It needs {figure(ceil(weight))} {by} lift." if weight else "It needs no lift."
