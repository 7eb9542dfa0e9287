"""What any chapter may ask of a unit, or do to one."""

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from rulesets.weltkrieg.models.forces import Arm, Unit, Whereabouts
from rulesets.weltkrieg.settings import book


def equivalents(world: World, unit: Unit) -> Number:
    """Its DE, which go by the counter's size and not by its strength."""
    table = book(world).equivalents
    if unit.arm == Arm.HQ:
        return table["hq"]
    return table.get(unit.size, table["division"])


def eliminate(turn: Turn, unit: Unit) -> None:
    """Put it in the dead pile. An RPL unit cannot be rebuilt, so it just goes."""
    if unit.arm == Arm.RPL:
        turn.remove(unit)
    else:
        unit.status, unit.losses, unit.place, unit.hexes = Whereabouts.DEAD, 0, "", 0


def weaken(turn: Turn, unit: Unit, points: int) -> None:
    unit.losses += points
    if not unit.strength:
        eliminate(turn, unit)
