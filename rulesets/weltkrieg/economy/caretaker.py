"""Plain imports and gifts. Every caretaker draws up the same plan, from the map alone."""

from collections.abc import Iterator
from math import ceil

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.weltkrieg.economy.market import Market
from rulesets.weltkrieg.economy.survey import FOOD, MATERIALS
from rulesets.weltkrieg.economy.trade import Import, SendToAlly
from rulesets.weltkrieg.sides import SIDES, at_war, members


def _plan(world: World) -> Iterator[tuple[str, str, str, int]]:
    """Each source, receiver, resource and points. Food comes first."""
    market = Market(world)
    at_arms = [nation for side in SIDES for nation in members(world, side)]
    wants = [(nation, FOOD) for nation in at_arms]
    wants += [(nation, resource) for nation in at_arms for resource in reversed(MATERIALS)]
    for nation, resource in wants:
        gap = ceil(market.survey[nation].gap(resource))
        for source, points in market.take(nation, resource, gap).items():
            yield source, nation, resource, int(points)


def trade(view: World, nation: str) -> Iterator[Intent]:
    for source, receiver, resource, points in _plan(view):
        if source == nation:
            yield SendToAlly, {"ally": receiver, "resource": resource, "points": points}
        elif receiver == nation and not at_war(view, source):
            yield Import, {"source": source, "resource": resource, "points": points}
