"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable
from random import Random
from typing import Any

from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.battles import Battle, Briefing

TABLES: list[type[Row]] = [Battle, Briefing]
SUMMARIES: list[Callable[[World, str], Summary]] = []
ORDERS: list[Step] = []
SCENARIO: list[Step] = []
RESULTS: list[Step] = []
PAGES: list[tuple[str, str]] = []
DESK_PANELS: list[str] = []


def waits(world: World) -> bool:
    return False


def made_up_results(world: World, chance: Random) -> dict[str, dict[str, Any]]:
    return {}
