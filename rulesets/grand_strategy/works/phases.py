"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.orders import Order
from campaign.engine.phases import Orders, Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from rulesets.grand_strategy.models import works
from rulesets.grand_strategy.works import (
    blockships,
    building,
    demolition,
    engineers,
    progress,
    scuttling,
)

TABLES: list[type[Row]] = [
    works.Work,
    works.Site,
    works.FinishedWork,
    works.Survey,
    works.HexSupply,
    works.PortDamage,
    works.BlockedSlips,
    works.LostTrade,
]
SUMMARIES: list[Callable[[World, str], Summary]] = [progress.works_under_way, demolition.port_state]
ECONOMIC_ORDERS: list[type[Order]] = [
    building.EngineerWork,
    building.ReassignWork,
    building.StopWork,
]
ECONOMICS: list[Step] = [engineers.keep_at_work, blockships.sink_before_sailings]
# These come before the battles' results, which may destroy the ships and units that they name.
MID_SCENARIO: list[Step] = [
    blockships.OrdersLeft(blockships.SinkBlockships, scuttling.ScuttleHulls, building.WreckPort)
]
BOOK_KEEPING: list[Step] = [Orders(progress.EnterHexSupply), progress.advance_works]
AFTER_CAPTURES: list[Step] = [
    scuttling.scuttle_hulls,
    demolition.book_demolitions,
    demolition.judge_wrecking,
]
