"""How much of each type of equipment a nation has."""

from collections import Counter

from campaign.engine.world import World
from economy.models import Stock
from military.models.forces import Fielded, Replacements

ACCOUNTS: tuple[type[Stock | Fielded | Replacements], ...] = (Stock, Fielded, Replacements)


def holdings(world: World, nation: str) -> Counter[str]:
    """In its units and out of them, in any condition."""
    held = Counter[str]()
    for model in ACCOUNTS:
        for account in world.of(model, nation) if model in world.ruleset.tables else ():
            held[account.equipment] += int(account.amount)
    return held
