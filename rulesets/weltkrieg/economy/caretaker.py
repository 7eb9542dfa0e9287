"""Plain imports and gifts. Every caretaker draws up the same plan, from the map alone."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, floor

from campaign.engine.orders import Intent
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.weltkrieg.economy.channels import AMERICAS, find_way
from rulesets.weltkrieg.economy.survey import FOOD, MATERIALS, Survey
from rulesets.weltkrieg.economy.trade import Import, SendToAlly
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import NEUTRAL, SIDES, at_war, friends, members


def _plan(survey: Survey) -> Iterator[tuple[str, str, str, int]]:
    """Each source, receiver, resource and points. Food comes first, and the Americas last."""
    world = survey.world
    quotas, promised = dict(book(world).import_quotas), Counter[tuple[str, str]]()
    at_arms = [nation for side in SIDES for nation in members(world, side)]
    wants = [(nation, FOOD) for nation in at_arms]
    wants += [(nation, resource) for nation in at_arms for resource in reversed(MATERIALS)]
    for nation, resource in wants:
        gap = ceil(survey[nation].gap(resource))
        for source in (*friends(world, nation), *members(world, NEUTRAL), AMERICAS) if gap else ():
            spare = gap if source == AMERICAS else floor(survey[source].surplus(resource))
            points = min(gap, spare - promised[source, resource])
            if points <= 0:
                continue
            try:
                crossing = find_way(survey, source, nation, None)
            except Refusal:
                continue
            if crossing:
                points = min(points, quotas[crossing.channel])
                quotas[crossing.channel] -= points
            if points:
                gap -= points
                promised[source, resource] += 0 if source == AMERICAS else points
                yield source, nation, resource, points


def trade(view: World, nation: str) -> Iterator[Intent]:
    for source, receiver, resource, points in _plan(Survey(view)):
        if source == nation:
            yield SendToAlly, {"ally": receiver, "resource": resource, "points": points}
        elif receiver == nation and not at_war(view, source):
            yield Import, {"source": source, "resource": resource, "points": points}
