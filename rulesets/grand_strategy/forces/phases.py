"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.orders import Order
from campaign.engine.phases import Orders, Step
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from military.models.forces import Fielded
from rulesets.grand_strategy.forces import (
    courses,
    detachments,
    formations,
    forming,
    order_of_battle,
    readiness,
    reconstitution,
    refits,
    reorganising,
    span,
    training,
)
from rulesets.grand_strategy.models import forces

TABLES: list[type[Row]] = [
    forces.Unit,
    forces.Formation,
    forces.Template,
    Fielded,
    forces.Course,
    forces.TrainedReplacements,
    forces.LostUnit,
    forces.PeacetimeArmy,
]
SUMMARIES: list[Callable[[World, str], Summary]] = [order_of_battle.summary]
ECONOMIC_ORDERS: list[type[Order]] = [refits.RefitUnits]
FORMING: list[Step] = [
    Orders(readiness.ReleaseReserves),
    Orders(
        forming.FormUnit,
        reconstitution.Reconstitute,
        formations.FormFormation,
        formations.ChangeFormation,
        reorganising.Reorganise,
        reorganising.Disband,
        detachments.Detach,
        detachments.Group,
        forming.DefineTemplate,
    ),
    Orders(training.Train),
    Orders(detachments.GroupSmallUnits),
    span.review_commands,
]
BOOK_KEEPING: list[Step] = [training.credit_training, courses.advance_courses]
MONTH_END: list[Step] = [readiness.end_the_month]
PAGES: list[tuple[str, str]] = [("Forces", "forces")]
