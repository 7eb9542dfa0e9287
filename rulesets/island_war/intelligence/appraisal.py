"""What the GM is shown of a sector for a ruling."""

from collections.abc import Collection

from campaign.engine.turn import Turn
from campaign.engine.world import World
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Nation, Sector


def foreigners(world: World, nation: str, places: Collection[str]) -> list[Unit]:
    """The units of all other nations in some sectors."""
    return [unit for unit in world.all(Unit) if unit.place in places and unit.nation != nation]


def in_full(world: World, units: Collection[Unit]) -> str:
    """For the GM alone."""
    nations = sorted({unit.nation for unit in units})
    each = (
        f"{world.name(Nation, key)}: {Strength(world, (u for u in units if u.nation == key))}."
        for key in nations
    )
    return " ".join(each) or "None"


def holder(world: World, sector: Sector) -> str:
    return world.mention(Nation, sector.nation) or "nobody"


def spare_die(turn: Turn, subject: str, label: str) -> dict[str, str]:
    """The book gives no odds, so the GM is shown a logged roll to use or to ignore."""
    dice = turn.roll(subject, label, 1, 6, secret=True)
    return {"A d6, if you want one": str(dice[0])} if dice else {}
