"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.orders import Order
from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.forces import Fielded
from rulesets.grand_strategy.models.forces import (
    Course,
    Formation,
    LostUnit,
    PeacetimeArmy,
    Template,
    TrainedReplacements,
    Unit,
)

TABLES: list[type[Row]] = [
    Unit,
    Formation,
    Template,
    Fielded,
    Course,
    TrainedReplacements,
    LostUnit,
    PeacetimeArmy,
]
SUMMARIES: list[Callable[[World, str], Summary]] = []
ECONOMIC_ORDERS: list[type[Order]] = []
FORMING: list[Step] = []
BOOK_KEEPING: list[Step] = []
MONTH_END: list[Step] = []
PAGES: list[tuple[str, str]] = []
