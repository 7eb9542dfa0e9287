"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.map import SeaLane, SeaZone
from rulesets.grand_strategy.models.sea import AirMission, Battery, Bombardment

TABLES: list[type[Row]] = [AirMission, Bombardment, Battery, SeaZone, SeaLane]
SUMMARIES: list[Callable[[World, str], Summary]] = []
ORDERS: list[Step] = []
WARFARE: list[Step] = []
BOOK_KEEPING: list[Step] = []


def waits(world: World) -> bool:
    return False
