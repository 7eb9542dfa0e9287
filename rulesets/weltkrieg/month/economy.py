"""The economic phases of the special turn, with every step in its order."""

from campaign.engine.phases import Orders, Phase, each_nation
from diplomacy.phases import DEALS
from diplomacy.wares import book_receipts
from rulesets.weltkrieg.economy import (
    allotting,
    arrivals,
    conversion,
    factories,
    food,
    manpower,
    morale,
    resources,
    trade,
)
from rulesets.weltkrieg.economy.resources import each_belligerent
from rulesets.weltkrieg.economy.survey import take_survey
from rulesets.weltkrieg.production import allies, builds, exiles, replacements
from rulesets.weltkrieg.set_up import level_factories

BUILDS = (
    builds.BuildUnit,
    builds.RebuildUnit,
    replacements.BuildRpl,
    replacements.BuildSupply,
    builds.BuildLift,
    replacements.SendThroughRomania,
)

RESOURCES = Phase(
    "Resources and imports",
    [
        level_factories,
        each_belligerent(factories.settle_network),
        take_survey,
        each_belligerent(resources.gather),
        each_nation(resources.consume_in_peace),
        *trade.together(
            trade.Import, allotting.within_surplus, allotting.by_sea, allotting.by_priority
        ),
        *trade.together(trade.SendToAlly, allotting.from_stock, allotting.by_sea),
        *DEALS,
        book_receipts,
        Orders(conversion.ConvertShipping),
    ],
)
FOOD = Phase(
    "Food and morale",
    [
        each_nation(food.forget_shortages),
        each_belligerent(food.feed),
        each_belligerent(morale.check_for_collapse),
        each_belligerent(morale.check_for_shock),
        Orders(morale.RuleOnMorale),
    ],
)
PRODUCTION = Phase(
    "Production and arrivals",
    [
        take_survey,
        Orders(factories.FactoryPriority),
        each_belligerent(manpower.recruit, factories.run_factories),
        Orders(*BUILDS, allies.AllowReplacements, first=allies.PATRONS),
        Orders(arrivals.PlaceArrival),
        each_nation(arrivals.arrive),
        Orders(exiles.MoveExileArmy, exiles.RebuildExileHq),
    ],
)
