"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable
from random import Random
from typing import Any

from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.battles import Battle, Briefing
from rulesets.grand_strategy.models.scenarios import Contingent, ControlClaim
from rulesets.grand_strategy.scenarios import opening, results

TABLES: list[type[Row]] = [Battle, Briefing, Contingent, ControlClaim]
SUMMARIES: list[Callable[[World, str], Summary]] = []
ORDERS: list[Step] = []
SCENARIO: list[Step] = [opening.clear_old_papers, opening.open_scenarios]
RESULTS: list[Step] = [results.apply_results]
PAGES: list[tuple[str, str]] = []
DESK_PANELS: list[str] = []


def waits(world: World) -> bool:
    return bool(opening.scenarios(world))


def made_up_results(world: World, chance: Random) -> dict[str, dict[str, Any]]:
    return {}
