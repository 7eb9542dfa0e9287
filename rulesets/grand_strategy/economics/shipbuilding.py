"""Shipyards, and the warships and shipping on their slips."""

from dataclasses import dataclass
from fractions import Fraction

from campaign.engine.inputs import Hundredths, OneOf, Pick, Words, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure
from economy.deliveries import deliver
from economy.models import Condition, Stock
from economy.paying import FromAllowance, Need, pay_in_full
from military.models.fleets import GroupKind, Hull, NavalGroup
from rulesets.grand_strategy.economics.costs import (
    Crew,
    add_manpower,
    base_cost,
    crew_of,
    crew_row,
    manning,
)
from rulesets.grand_strategy.economics.prices import points_for_one, spending
from rulesets.grand_strategy.models import City, Equipment, ShipCredit
from rulesets.grand_strategy.models.works import BlockedSlips
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import not_held


def hull_points(world: World, hull: Hull) -> Number:
    if hull.equipment:
        return hull.size * base_cost(world, world.get(Equipment, hull.equipment))
    return hull.size * book(world).group_costs[hull.kind]


def hull_crew(world: World, hull: Hull) -> Crew:
    if hull.equipment:
        return crew_of(world, world.get(Equipment, hull.equipment)).times(hull.size)
    return crew_row(world, "naval-unit").times(hull.size)


def free_slips(world: World, port: City) -> Number:
    hulls = (hull for hull in world.of(Hull, port.nation) if hull.place == port.key)
    blocked = BlockedSlips.of(world, port.nation, port.key).amount
    return port.shipyard - blocked - sum(hull_points(world, hull) for hull in hulls)


def slips(turn: Turn, port: City, each: Number) -> Need:
    # Counted as the month began, since a hull being scrapped keeps its slip until the next.
    free, title = free_slips(turn.before, port), f"Shipyard space in {port.name}"
    return FromAllowance(turn, each, "shipyard-capacity", ("yard", port.key), title, free)


@dataclass
class ShipPoints(Need):
    """Points for a ship: from the port's credit first, and the rest bought."""

    credit: ShipCredit
    money: list[Need]
    """What it takes to buy one point."""

    @property
    def left(self) -> Number:
        return self.credit.amount + min(Fraction(need.left, need.each) for need in self.money)

    def shortfall(self, wanted: Number) -> Refusal:
        tightest = min(self.money, key=lambda need: Fraction(need.left, need.each))
        return tightest.shortfall(self.each * wanted - self.credit.amount)

    def take(self, count: Number, what: str) -> None:
        points = self.each * count
        credited = min(points, self.credit.amount)
        self.turn.post(self.credit, -credited, what)
        for need in self.money if points > credited else ():
            need.take(points - credited, what)


def ship_points(turn: Turn, port: City, each: Number, for_one: int) -> Need:
    credit = ShipCredit.of(turn, port.nation, port.key)
    return ShipPoints(turn, each, "", credit, spending(turn, port, 1, "points", for_one))


def no_yard(world: World, nation: str, city: City) -> Refusal | None:
    if refusal := not_held(world, nation, city):
        return refusal
    return None if city.shipyard else Refusal(f"{city.name} has no shipyard.", "shipyard-capacity")


def yard_space(world: World, nation: str, city: City) -> str:
    return f"{figure(max(0, free_slips(world, city)))} of {city.shipyard:,} free"


class LayDownWarships(Order):
    """Start a naval group. Its points and its crews are paid now, and it holds its space in the
    yard until it sails. Part of a group costs less but takes as long."""

    title = "Lay down warships"
    rule = "warship-building"
    wording = ("Lay down {group_name} ({size} {kind}) at {port}",)

    kind = OneOf("Type", GroupKind)
    size = Hundredths("Size", 100, default="1", help="In groups, down to 0.01.")
    group_name = Words("Name")
    port = Pick("Port", City, no_yard, detail=yard_space)

    def carry_out(self, turn: Turn) -> None:
        figures, name = book(turn), self.group_name
        taken = [*turn.of(NavalGroup, self.nation), *turn.of(Hull, self.nation)]
        if any(str(ship).casefold() == name.casefold() for ship in taken):
            raise Refusal(f"You already have a group called {name}. Choose another name.")
        hull = Hull(
            key=self.key,
            nation=self.nation,
            name=name,
            kind=self.kind,
            size=self.size,
            place=self.port.key,
            due=turn.now + figures.group_months[self.kind],
        )
        points, for_one = hull_points(turn, hull), points_for_one(turn, self.port)
        if figures.fixed_ship_prices:
            for_one = row_at(figures.points_by_morale, figures.standard_morale)
        pay_in_full(
            name,
            [
                slips(turn, self.port, points),
                ship_points(turn, self.port, points, for_one),
                *manning(turn, self.nation, hull_crew(turn, hull)),
            ],
        )
        turn.add(hull)
        turn.note(f"{figure(points)} points. It sails from {turn.date(hull.due)}.")


class ScrapHull(Order):
    """Break up a hull to free its slip. Next month the space is free, and {scrap_share:%} of the
    hull's cost is credited towards new ships at that port. Its crews return to the pool."""

    title = "Scrap a hull"
    rule = "shipyard-capacity"
    wording = ("Scrap {hull}",)

    hull = Pick("Hull", Hull, not_owned)

    def carry_out(self, turn: Turn) -> None:
        hull = self.hull
        credit = hull_points(turn, hull) * book(turn).scrap_share
        date = deliver(turn, ShipCredit.of(turn, self.nation, hull.place), credit, 1)
        add_manpower(turn, self.nation, hull_crew(turn, hull), f"Crews of the scrapped {hull.name}")
        turn.remove(hull)
        turn.note(f"The slip is free from {date}, with {figure(credit)} points of credit.")


@rule("warship-building")
def launch_hulls(turn: Turn) -> None:
    for hull in turn.all(Hull):
        if hull.due > turn.now + 1:
            continue
        working = f"Completed, for use from {turn.date(turn.now + 1)}"
        if hull.equipment:
            stock = Stock.of(turn, hull.nation, hull.place, hull.equipment, Condition.READY.value)
            turn.post(stock, hull.size, working, "transport-asset-production")
        else:
            columns = {name: getattr(hull, name) for name in ("key", "nation", "name", "kind")}
            turn.post(NavalGroup(place=hull.place, amount=0, **columns), hull.size, working)
            turn.tell([hull.nation], f"{hull.label(turn)} has joined the fleet.")
        turn.remove(hull)
