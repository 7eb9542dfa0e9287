"""`transport-capacity`: a nation's lift, where it is, and how much of its month is taken.

Time is counted in slots: half-week turns for rail and road, and days for air transport.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from copy import copy
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from campaign.models import Account
from economy.models import Condition, Stock
from military.routes import Route, nearest, shortest
from rulesets.grand_strategy.air_cargo import TRANSPORTS
from rulesets.grand_strategy.models import Category, Equipment
from rulesets.grand_strategy.models.equipment import Special
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.network import land_map

TRUCK = "truck"
ENGINES = {Special.MOTORISED, Special.FAST_MOTORISED}


class Window(NamedTuple):
    first: int
    last: int

    @property
    def slots(self) -> int:
        return max(0, self.last - self.first + 1)


class Carrier(NamedTuple):
    """A stock of lift, or one direction of a railway, and the weight that it takes in a slot."""

    key: str
    load: Number


def turn_of(world: World, day: int) -> int:
    figures = book(world)
    return 1 + (day - 1) * figures.month_turns // max(1, figures.month_days)


def from_turn(world: World, days: Window, turn: int) -> Window:
    """Those of some days that fall in a turn or after it."""
    later = (day for day in range(days.first, days.last + 1) if turn_of(world, day) >= turn)
    return Window(next(later, days.last + 1), days.last)


def whole_month(world: World) -> Window:
    return Window(1, book(world).month_turns)


def is_motorised(item: Equipment) -> bool:
    return not ENGINES.isdisjoint(item.specials)


def kind_of_lift(item: Equipment) -> str:
    if item.category == Category.RAIL or item.category in TRANSPORTS:
        return item.category
    return TRUCK if Special.TRANSPORTER in item.specials and is_motorised(item) else ""


class Traffic:
    def __init__(self, world: World, nation: str) -> None:
        self.world, self.nation = world, nation
        self.map = land_map(world, nation)
        self._booked: dict[str, tuple[tuple[Window, Number], ...]] = {}
        self._arrivals: dict[tuple[type, str], list[tuple[int, int]]] = {}
        self._kinds = {item.key: kind_of_lift(item) for item in world.all(Equipment)}
        self.take_stock()

    def take_stock(self) -> None:
        self._stocks = [
            stock
            for stock in self.world.of(Stock, self.nation)
            if self._kinds[stock.equipment] and stock.kind == Condition.READY
        ]

    def trial(self) -> Traffic:
        """A copy on which bookings can be tried."""
        twin = copy(self)
        twin._booked = dict(self._booked)
        return twin

    def adopt(self, trial: Traffic) -> None:
        """Keep the bookings of a trial, made since the last booking here."""
        self._booked = trial._booked

    def visiting(self, host: str) -> Traffic:
        """The same lift and bookings, with another nation's cities open too."""
        twin = copy(self)
        twin.map = land_map(self.world, self.nation, [host])
        return twin

    def _each(self, kind: str) -> Number:
        figures = book(self.world)
        if kind != TRUCK:
            return 1
        each = Fraction(figures.truck_lift, figures.road_trip_turns)
        return each.numerator if each.denominator == 1 else each

    def carriers(self, kind: str, place: str | None = None) -> list[Carrier]:
        """The lift of one kind, or that in a city. Rail transport comes from all its network."""
        places = {stock.place for stock in self._stocks} if place is None else {place}
        if place is not None and kind == Category.RAIL:
            places |= self.map.routes(place, rail=True).keys() & self.map.passable
        return [
            Carrier(stock.key, stock.amount * self._each(kind))
            for stock in self._stocks
            if self._kinds[stock.equipment] == kind and stock.place in places and stock.amount
        ]

    def _free(self, carrier: Carrier, window: Window) -> Number:
        # Earlier loads may shift within their own windows, so the tightest span decides.
        booked = self._booked.get(carrier.key, ())
        if all(span == window for span, _ in booked):
            return max(0, carrier.load * window.slots - sum(weight for _, weight in booked))
        firsts = {window.first, *(span.first for span, _ in booked if span.first < window.first)}
        lasts = {window.last, *(span.last for span, _ in booked if span.last > window.last)}
        free = min(
            carrier.load * (last - first + 1)
            - sum(weight for span, weight in booked if first <= span.first and span.last <= last)
            for first in firsts
            for last in lasts
        )
        return max(0, free)

    def room(self, carriers: Sequence[Carrier], window: Window) -> Number:
        return sum(self._free(carrier, window) for carrier in carriers)

    def take(self, carriers: Sequence[Carrier], window: Window, weight: Number) -> None:
        for carrier in carriers:
            if share := weight and min(weight, self._free(carrier, window)):
                self._book(carrier.key, window, share)
                weight -= share

    def _book(self, key: str, window: Window, weight: Number) -> None:
        loads = dict(self._booked.get(key, ()))
        loads[window] = loads.get(window, 0) + weight
        self._booked[key] = tuple(loads.items())

    def idle(self, stock: Account) -> Number:
        """How much of a stock could leave without failing the loads that it has taken on."""
        booked = self._booked.get(stock.key)
        if not (booked and isinstance(stock, Stock)):
            return stock.amount
        spans = {Window(one.first, other.last) for one, _ in booked for other, _ in booked}
        busiest = max(
            Fraction(
                sum(w for at, w in booked if span.first <= at.first and at.last <= span.last),
                span.slots,
            )
            for span in spans
            if span.slots
        )
        return max(0, stock.amount - ceil(busiest / self._each(self._kinds[stock.equipment])))

    def there_from(self, goods: Account, count: Number) -> int:
        """The turn by which so many have come in, and so can be sent on."""
        spare = max(0, goods.amount - count)
        for turn, brought in sorted(self._arrivals.get((type(goods), goods.key), ()), reverse=True):
            if (spare := spare - brought) < 0:
                return turn
        return 1

    def bring(self, stock: Account, count: int, turn: int) -> None:
        """Note an arrival. Lift that is on the move carries nothing until that turn is over."""
        self._arrivals.setdefault((type(stock), stock.key), []).append((turn, count))
        if isinstance(stock, Stock) and (kind := self._kinds[stock.equipment]):
            figures = book(self.world)
            last = turn * figures.month_days // figures.month_turns if kind in TRANSPORTS else turn
            if last:
                self._book(stock.key, Window(1, last), count * self._each(kind) * last)

    def _line(self, start: str, end: str) -> Carrier:
        return Carrier(f"{start}>{end}", book(self.world).railway_capacity)

    def lines_from(self, place: str) -> list[Carrier]:
        return [self._line(place, there) for there, _ in self.map.railways.get(place, ())]

    def rail_supply(
        self, start: str, ends: Collection[str], window: Window, weight: Number
    ) -> Number:
        """Book as much of a weight of supply as the railways take (`supply-rail-lift`), going
        round by other lines as the shortest fills up."""
        left, full = weight, set[tuple[str, str]]()
        route: Route | None = nearest(self.map.routes(start, rail=True), ends)
        while left and route:
            rooms = {leg: self._free(self._line(*leg), window) for leg in route.legs}
            share = min([left, *rooms.values()])
            for leg in rooms:
                self.take([self._line(*leg)], window, share)
            if left := left - share:
                full |= {leg for leg, room in rooms.items() if room == share}
                route = nearest(shortest(self.map.railways, start, self.map.passable, full), ends)
        return weight - left


class Traffics(dict[str, Traffic]):
    pass


def traffic_of(turn: Turn, nation: str) -> Traffic:
    known = turn.scratch(Traffics)
    if nation in known:
        known[nation].take_stock()
    else:
        known[nation] = Traffic(turn, nation)
    return known[nation]
