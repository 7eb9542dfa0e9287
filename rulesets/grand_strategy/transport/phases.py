"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.forces import Replacements
from military.models.map import Link, Theatre
from rulesets.grand_strategy.models.transport import AirbornePlan, BrokenTrace, ForceSupply, SeaRoute

TABLES: list[type[Row]] = [Replacements, ForceSupply, AirbornePlan, SeaRoute, BrokenTrace, Theatre, Link]
SUMMARIES: list[Callable[[World, str], Summary]] = []
MOVES: list[Step] = []
SUPPLY: list[Step] = []
BOOK_KEEPING: list[Step] = []
