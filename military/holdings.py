"""How much of each type of equipment a nation has."""

from collections import Counter

from campaign.engine.inputs import Shortlist
from campaign.engine.world import World
from campaign.figures import figure
from economy.models import Stock
from military.models.forces import Fielded, Replacements, Unit

ACCOUNTS: tuple[type[Stock | Fielded | Replacements], ...] = (Stock, Fielded, Replacements)


def holdings(world: World, nation: str) -> Counter[str]:
    """In its units and out of them, in any condition."""
    held = Counter[str]()
    for model in ACCOUNTS:
        for account in world.of(model, nation) if model in world.ruleset.tables else ():
            held[account.equipment] += int(account.amount)
    return held


def held_in(follows: str, heading: str = "In the unit") -> Shortlist:
    """For a list of types: what the units that another input has chosen hold."""

    def contents(world: World, nation: str) -> dict[str, dict[str, str]]:
        return {
            unit.key: {key: f"{figure(count)} held" for key, count in unit.equipment.items()}
            for unit in world.of(Unit, nation)
        }

    return Shortlist(follows, heading, contents)
