"""The limits that a sheet shows before any line draws on them."""

from collections.abc import Iterator

from campaign.engine.meters import Limit, Meter
from campaign.engine.turn import Turn
from economy.models import MachineTools
from rulesets.grand_strategy.economics.prices import city_room, tools_industry
from rulesets.grand_strategy.economics.production import idle_tools
from rulesets.grand_strategy.economics.shipbuilding import slips
from rulesets.grand_strategy.models import Category, City
from rulesets.grand_strategy.transport.lift import TRUCK, traffic_of, whole_month


def land_lift(turn: Turn, nation: str) -> Iterator[Meter]:
    traffic, month = traffic_of(turn, nation), whole_month(turn)
    for kind, title in ((Category.RAIL.value, "All rail lift"), (TRUCK, "All truck lift")):
        if carriers := traffic.carriers(kind):
            left = traffic.room(carriers, month)
            yield Meter(title, sum(one.load for one in carriers) * month.slots - left, left)


def limits(turn: Turn, nation: str) -> Iterator[Limit]:
    yield tools_industry(turn, nation, 0)
    for city in turn.before.of(City, nation):
        yield city_room(turn, city, 0)
        if city.shipyard:
            yield slips(turn, city, 0)
    for tools in turn.before.of(MachineTools, nation):
        yield idle_tools(turn, tools, 0)
