"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row

TABLES: list[type[Row]] = []
SUMMARIES: list[Callable[[World, str], Summary]] = []
FOREIGN_POLICY: list[Step] = []
INCOME: list[Step] = []
GUERRILLAS: list[Step] = []
BOOK_KEEPING: list[Step] = []
