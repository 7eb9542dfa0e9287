"""The route and the lift of goods that go to another nation (`transfers-between-nations`)."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted
from economy.deliveries import deliver
from economy.models import Condition, LocalAccount, Stock
from economy.paying import FromAllowance, Metered, Need
from military.sea_routes import routes_from
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.sea.hours import DAY
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.hauls import CAPACITY, By, all_days, carriage
from rulesets.grand_strategy.transport.lift import traffic_of
from rulesets.grand_strategy.transport.weights import goods_weight
from rulesets.grand_strategy.works.ports import daily_capacity, is_blocked

PORT_STEPS = 2
"""Out of one port, and into the other."""


@dataclass
class FromShipping(Metered):
    """The ships leave the stockpile for the month, so that no voyage can use them too."""

    port: City
    ships: list[Stock]
    round_trip: Number
    """In days at sea."""
    handling: Number
    """The days that it takes to load and unload a weight of 1."""

    @property
    def name(self) -> str:
        return f"Strategic shipping at {self.port.name}, over the trips that fit"

    def _trips(self, weight: Number) -> int:
        """Those that loading leaves time for. One is always made, if the ports can handle it."""
        return max(1, (book(self.turn).month_days - weight * self.handling) // self.round_trip)

    @property
    def left(self) -> Number:
        hold, days = sum(floor(stock.amount) for stock in self.ships), book(self.turn).month_days
        loads: list[Number] = [hold]
        for trips in range(2, self._trips(0) + 1):
            in_port = Fraction(days - trips * self.round_trip)
            full = Fraction(trips * hold)
            loads.append(min(full, in_port / self.handling) if self.handling else full)
        return max(loads)

    def take(self, count: Number, what: str) -> None:
        self.meter(self.each * count)
        trips = self._trips(self.each * count)
        needed = ceil(Fraction(self.each * count, trips))
        self.turn.note(
            f"It takes up {needed:,} shipping for the month, on {counted(trips, 'trip')}."
        )
        for stock in self.ships:
            if share := min(needed, floor(stock.amount)):
                self.turn.post(stock, -share, f"Away for the month, carrying {what}", self.rule)
                deliver(self.turn, stock, share, 1, self.rule)
                needed -= share


@dataclass
class TheirPort(FromAllowance):
    def meter(self, used: Number, *, short: bool = False) -> None:
        """Its size is not the sender's to know."""

    def shortfall(self, wanted: Number) -> Refusal:
        return Refusal(f"{self.title} cannot handle any more.", self.rule)


def _monthly_capacity(world: World, port: City) -> Number:
    figures = book(world)
    if port.port or is_blocked(world, port):
        return daily_capacity(world, port) * figures.month_days
    return figures.minor_port_capacity * figures.month_turns


def _by_sea(turn: Turn, goods: LocalAccount, end: City) -> list[Need]:
    start, figures = turn.get(City, goods.place), book(turn)
    for city in (start, end):
        if not city.zone:
            raise Refusal(f"{city.name} is not a port, and shipping works port to port.", CAPACITY)
    route = routes_from(turn, start.zone).get(end.zone)
    if route is None:
        raise Refusal(f"No sea route joins {start.name} and {end.name}.", CAPACITY)
    passage = Fraction((len(route) + PORT_STEPS) * figures.sailing_hours["shipping"], DAY)
    each = goods_weight(turn, goods)
    ports = [
        (port, _monthly_capacity(turn, port)) for port in (start, end) if turn.knows(port.nation)
    ]
    handling = sum(Fraction(figures.month_days, most) for _, most in ports if most)
    ships = [
        stock
        for stock in turn.of(Stock, goods.nation)
        if (stock.place, stock.kind) == (start.key, Condition.READY)
        and turn.get(Equipment, stock.equipment).category == Category.STRATEGIC_SHIPPING
    ]
    needs: list[Need] = [FromShipping(turn, each, CAPACITY, start, ships, 2 * passage, handling)]
    for port, most in ports:
        kind = FromAllowance if port.nation == goods.nation else TheirPort
        key, title = ("shipments", goods.nation, port.key), f"The port of {port.name}"
        needs.append(kind(turn, each, "port-capacity", key, title, most))
    return needs


def shipment_needs(turn: Turn, goods: LocalAccount, count: int, by: str, end: City) -> list[Need]:
    """The giver's lift carries it, through the receiver's cities as well as friendly ones."""
    if by not in By.values:
        return _by_sea(turn, goods, end)
    traffic = traffic_of(turn, goods.nation).visiting(end.nation)
    lift, others = carriage(turn, traffic, goods, count, by, end, all_days(turn))
    return [lift, *others]
