"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.orders import Order
from campaign.engine.phases import Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from rulesets.grand_strategy.models.works import PortDamage

TABLES: list[type[Row]] = [PortDamage]
SUMMARIES: list[Callable[[World, str], Summary]] = []
ECONOMIC_ORDERS: list[type[Order]] = []
ECONOMICS: list[Step] = []
BOOK_KEEPING: list[Step] = []
