"""`cargo-weights`: the lift that things take up."""

from collections.abc import Mapping

from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models import Equipment


def weight_of(world: World, equipment: Mapping[str, int]) -> Number:
    types = world.rows(Equipment)
    return sum(types[key].weight * count for key, count in equipment.items())
