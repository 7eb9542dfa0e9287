"""What nations could get from each other and the Americas, judged from the map alone."""

from collections import defaultdict
from math import floor

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import Number
from rulesets.weltkrieg.economy.channels import AMERICAS, find_way
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import NEUTRAL, members


class Market:
    """A month's surpluses and quotas, of which each point can be had only once."""

    def __init__(self, world: World) -> None:
        self.world, self.survey = world, Survey(world)
        self._quotas: dict[str, Number] = dict(book(world).import_quotas)
        self._taken = defaultdict[tuple[str, str], Number](int)

    def take(self, nation: str, resource: str, wanted: Number) -> dict[str, Number]:
        """Up to so many points, by source: allies first, then neutrals, then the Americas."""
        survey, lots = self.survey, {}
        for source in (*survey[nation].friends, *members(self.world, NEUTRAL), AMERICAS):
            points = wanted
            if wanted > 0 and source != AMERICAS:
                spare = floor(survey[source].surplus(resource)) - self._taken[source, resource]
                points = min(wanted, spare)
            if points <= 0:
                continue
            try:
                crossing = find_way(survey, source, nation, None)
            except Refusal:
                continue
            if crossing:
                points = min(points, self._quotas[crossing.channel])
                self._quotas[crossing.channel] -= points
            if points:
                lots[source] = points
                self._taken[source, resource] += points
                wanted -= points
        return lots
