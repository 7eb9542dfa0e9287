"""Closing a port with blockships."""

from campaign.engine.inputs import Maybe, Pick, Tick, not_owned
from campaign.engine.orders import Order
from campaign.engine.phases import early
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, storable
from economy.models import Condition, Stock
from military.models.fleets import Hull, NavalGroup
from rulesets.grand_strategy.economics.costs import Crew, add_manpower, crew_of, crew_row
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.sea.sailing import lying_at
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.works.ports import damage_at, is_blocked, no_port

WORKING = "Sunk as blockships"


def _require(needed: Number, held: Number, what: str) -> None:
    if held < needed:
        raise Refusal(f"{what}: {figure(needed)} needed, {figure(held)} there.")


class SinkBlockships(Order):
    """Close a port to all ships, your own too, by sinking {blockship_shipping} strategic shipping
    that lies there, {blockship_warships} of a naval group, or as much of a hull that is at least
    {blockship_built:%} built. The crews return to the pool. You can give this order while the
    month's battles are being fought."""

    title = "Sink blockships"
    rule = "blockships"
    wording = ("Sink blockships at {port}", ", from {group}", ", from {hull}", ", {later}")

    port = Pick("Port", City, no_port)
    later = Tick("After this month's sailings")
    group = Maybe(Pick("Warships to sink", NavalGroup, not_owned, detail=lying_at))
    hull = Maybe(Pick("Or a hull", Hull, not_owned, help="With neither, shipping is sunk."))

    def check(self, world: World) -> None:
        if self.group and self.hull:
            raise Refusal("Choose warships or a hull, not both.", field="hull")

    def carry_out(self, turn: Turn) -> None:
        port, ships = self.port, self.group or self.hull
        if is_blocked(turn, port):
            raise Refusal(f"Blockships already close {port.name}.")
        if ships and (ships.place != port.key or (self.group and self.group.zone)):
            raise Refusal(f"{ships.name} is not at {port.name}.")
        if self.hull:
            crew = _sink_hull(turn, self.hull)
        else:
            crew = _sink_group(turn, self.group) if self.group else _sink_shipping(turn, port)
        add_manpower(turn, self.nation, crew, f"Crews of the blockships at {port.name}")
        damage = damage_at(turn, port)
        damage.blocked, damage.wrecker = True, self.nation
        turn.note(f"No ship can enter or leave {port.name} until engineers remove them.")


def _sink_shipping(turn: Turn, port: City) -> Crew:
    types = [item for item in turn.all(Equipment) if item.category == Category.STRATEGIC_SHIPPING]
    stocks = [Stock.of(turn, port.nation, port.key, t.key, Condition.READY.value) for t in types]
    needed: Number = book(turn).blockship_shipping
    _require(needed, sum(stock.amount for stock in stocks), f"Strategic shipping at {port.name}")
    crew = crew_of(turn, types[0]).times(needed)
    for stock in stocks:
        sunk = min(needed, stock.amount)
        turn.post(stock, -sunk, WORKING)
        needed -= sunk
    return crew


def _sink_group(turn: Turn, group: NavalGroup) -> Crew:
    needed = book(turn).blockship_warships
    _require(needed, group.amount, f"Naval units in {group.name}")
    turn.post(group, -needed, WORKING)
    return crew_row(turn, "naval-unit").times(needed)


def _sink_hull(turn: Turn, hull: Hull) -> Crew:
    figures = book(turn)
    needed: Number
    if item := turn.find(Equipment, hull.equipment):
        if item.category != Category.STRATEGIC_SHIPPING:
            raise Refusal("Only strategic shipping or warships will block a port.")
        needed, months = figures.blockship_shipping, figures.shipping_months
    else:
        needed, months = figures.blockship_warships, figures.group_months[hull.kind]
    built, least = months - (hull.due - turn.now), months * figures.blockship_built
    if built < least:
        raise Refusal(
            f"{hull.name} has had {max(0, built)} months' work of {figure(least)} needed."
        )
    _require(needed, hull.size, f"Size of {hull.name}")
    hull.size = storable(hull.size - needed)
    if not hull.size:
        turn.remove(hull)
    return (crew_of(turn, item) if item else crew_row(turn, "naval-unit")).times(needed)


sink_before_sailings = early(SinkBlockships, lambda values: not values.get("later"))
"""Blockships that were ordered as the month opened close the port for all of it."""
