"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.phases import Orders, Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.forces import Replacements
from military.models.map import Link, Theatre
from rulesets.grand_strategy.models.transport import (
    AirbornePlan,
    BrokenTrace,
    ForceSupply,
    SeaRoute,
)
from rulesets.grand_strategy.transport import drops, moves, supply, theatres, trace
from rulesets.grand_strategy.transport.pestilence import spread_pestilence
from rulesets.grand_strategy.transport.unit_moves import MoveUnits

TABLES: list[type[Row]] = [
    Replacements,
    ForceSupply,
    AirbornePlan,
    SeaRoute,
    BrokenTrace,
    Theatre,
    Link,
]
SUMMARIES: list[Callable[[World, str], Summary]] = [supply.supply_summary]
MOVES: list[Step] = [
    Orders(
        MoveUnits,
        moves.MoveSupply,
        moves.MoveEquipment,
        moves.MoveTools,
        theatres.CommitToTheatre,
        theatres.WithdrawFromTheatre,
        theatres.ReturnReplacements,
        drops.CancelDrop,
    ),
    Orders(drops.PlanDrop),
    drops.mount_drops,
]
SUPPLY: list[Step] = [
    supply.supply_idle_theatres,
    Orders(supply.DistributeSupply),
    supply.supply_the_rest,
    Orders(theatres.SendReplacements),
]
BOOK_KEEPING: list[Step] = [
    Orders(drops.PlanDropInScenario),
    drops.clear_drops,
    spread_pestilence,
    Orders(trace.CutRailway, trace.MendRailway),
]
AFTER_CAPTURES: list[Step] = [Orders(trace.RuleOnSeaRoute), trace.trace_funds]
