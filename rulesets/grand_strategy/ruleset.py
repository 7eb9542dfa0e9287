"""The Grand Strategy, version 8.14, and its month (`turn-sequence`). `month/` lists each step."""

from datetime import date
from pathlib import Path

from campaign.engine.calendar import Monthly
from campaign.engine.phases import StagePlan
from campaign.engine.registry import register
from campaign.engine.ruleset import Opening, Ruleset
from campaign.engine.tabs import Section, Tab
from campaign.engine.world import World
from campaign.models import Account
from economy.models import EconomyPoints, ResearchCapacity
from military.fighting import Fighting
from rulesets.grand_strategy import bounds, caretaker, estimates, events, meters, set_up
from rulesets.grand_strategy.atlas.world import WorldMap
from rulesets.grand_strategy.catalogue import EquipmentList
from rulesets.grand_strategy.conquest.occupation import occupied_summary
from rulesets.grand_strategy.dealings import DEALINGS
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.enlarging import enlarge
from rulesets.grand_strategy.forces import order_of_battle
from rulesets.grand_strategy.month import book_keeping, industry, operations, politics
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.scenarios.fates import FATES
from rulesets.grand_strategy.scenarios.made_up import make_up
from rulesets.grand_strategy.scenarios.opening import scenarios, units_in
from rulesets.grand_strategy.scenarios.pack import scenario_pack
from rulesets.grand_strategy.scenarios.summary import battles_fought
from rulesets.grand_strategy.sea import clock
from rulesets.grand_strategy.sea.air_results import AirAttackResult
from rulesets.grand_strategy.sea.summaries import at_sea
from rulesets.grand_strategy.settings import Book
from rulesets.grand_strategy.tables import TABLES
from rulesets.grand_strategy.transport.supply import supply_summary
from rulesets.grand_strategy.warnings import WARNINGS
from rulesets.grand_strategy.works.demolition import port_state
from rulesets.grand_strategy.works.progress import works_under_way

MONTH = [
    StagePlan(
        "orders",
        [
            politics.EVENTS,
            politics.FOREIGN_POLICY,
            politics.ARMS_SALES,
            industry.ECONOMICS,
            industry.RESEARCH,
            operations.FORMING_UNITS,
            operations.ORDERS,
            operations.GUERRILLA_WARFARE,
            politics.JUDGEMENTS,
        ],
        caretaker=caretaker.give_orders,
    ),
    StagePlan(
        "sea", [operations.NAVAL_WARFARE], "the rest of the war at sea", clock.waits, repeats=True
    ),
    StagePlan("scenario", [operations.SCENARIO]),
    StagePlan(
        "battles", [book_keeping.BOOK_KEEPING], "the battles", lambda world: bool(scenarios(world))
    ),
]

SCENARIOS = Fighting(
    units_in,
    scenarios,
    fates=FATES,
    pack=scenario_pack,
    make_up=make_up,
    not_awaited="Its result is a line of your own sheet.",
    entering=lambda battle: {"type": AirAttackResult.name, "attack": battle.key},
)


def headlines(world: World, nation: str) -> list[Account]:
    return [
        EconomyPoints.of(world, nation),
        *pools(world, nation),
        morale_of(world, nation),
        ResearchCapacity.of(world, nation),
    ]


GRAND_STRATEGY = register(
    Ruleset(
        name="grand_strategy",
        title="The Grand Strategy",
        calendar=Monthly(date(1939, 5, 1)),
        stages=MONTH,
        settings=Book,
        tables=TABLES,
        openings=[Opening(Path(__file__).parent / "openings" / "1939", "May 1939")],
        set_up=set_up.fill_in_defaults,
        estimate=estimates.estimate,
        reconcile=set_up.reconcile,
        check_opening=bounds.check_opening,
        enlarge=enlarge,
        key_figures=headlines,
        adjust=events.adjust,
        umpire=caretaker.umpire,
        warnings=WARNINGS,
        meters=[meters.land_lift],
        limits=meters.limits,
        summaries=[
            order_of_battle.summary,
            supply_summary,
            works_under_way,
            port_state,
            at_sea,
            battles_fought,
            occupied_summary,
        ],
        pages=[
            Tab(Section.ORDERS, "Planner", "planner"),
            Tab(Section.ORDERS, "Tech tree", "tech-tree"),
        ],
        features=[WorldMap(), order_of_battle.Formations(), EquipmentList(), SCENARIOS, DEALINGS],
    )
)
