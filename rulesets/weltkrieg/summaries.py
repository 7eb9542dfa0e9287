"""A nation's key figures."""

from campaign.engine.world import World
from campaign.models import Account
from rulesets.weltkrieg.models.economy import Demoralization, Manpower, ProductionPoints, Stockpile
from rulesets.weltkrieg.models.map import Product, Resource


def headlines(world: World, nation: str) -> list[Account]:
    return [
        ProductionPoints.of(world, nation, Product.WEAPONRY),
        ProductionPoints.of(world, nation, Product.SUPPLY),
        Manpower.of(world, nation),
        *(Stockpile.of(world, nation, kind) for kind in Resource.values if kind != Resource.FOOD),
        Demoralization.of(world, nation),
    ]
