"""The Grand Strategy, version 8.14: its month (`turn-sequence`) and its tables."""

from pathlib import Path

from campaign.engine.calendar import Monthly
from campaign.engine.phases import Orders, Phase, StagePlan, each_nation
from campaign.engine.registry import register
from campaign.engine.ruleset import Ruleset
from campaign.engine.turn import rule
from campaign.engine.world import World
from campaign.models import Account
from diplomacy import models as diplomacy
from diplomacy.wars import lapse_peace_offers
from economy import models as economy
from economy.deliveries import hand_over
from military.models import fleets
from rulesets.grand_strategy import (
    arms_sales,
    bounds,
    events,
    foreign_policy,
    models,
    playing,
    set_up,
    victory,
)
from rulesets.grand_strategy.conquest import phases as conquest
from rulesets.grand_strategy.economics import (
    domestic_spending,
    income,
    manpower,
    prices,
    production,
    repairs,
    shipbuilding,
    supply,
    tooling,
    total_war,
)
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.forces import phases as forces
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research import atomic, designs, projects
from rulesets.grand_strategy.scenarios import phases as scenarios
from rulesets.grand_strategy.sea import phases as sea
from rulesets.grand_strategy.settings import Book
from rulesets.grand_strategy.transport import phases as transport
from rulesets.grand_strategy.works import phases as works

EVENTS = Phase(
    "GM events",
    [
        Orders(events.AnnounceEvent, events.AdjustFigure, events.FindBreach),
        Orders(events.AskIntelligence, events.Request),
    ],
)

FOREIGN_POLICY = Phase(
    "Foreign policy",
    [
        foreign_policy.break_treaties_by_war,
        Orders(foreign_policy.RenounceTreaty),
        Orders(foreign_policy.SignTreaty),
        foreign_policy.end_renounced_treaties,
        Orders(foreign_policy.ProposeTreaty),
        Orders(victory.ShareVictory),
        Orders(victory.Concede),
        *conquest.FOREIGN_POLICY,
    ],
    declarations=[foreign_policy.DeclareWar, foreign_policy.DeclarePeace, foreign_policy.Mobilise],
)

ARMS_SALES = Phase(
    "Arms sales",
    [
        Orders(
            arms_sales.SendFunds,
            arms_sales.SendEquipment,
            arms_sales.SendDesign,
            arms_sales.SendTools,
            arms_sales.SendSupply,
            arms_sales.SendMunitions,
        ),
        arms_sales.book_receipts,
    ],
)

ECONOMICS = Phase(
    "Economics",
    [
        Orders(total_war.LaunchTotalWar),
        each_nation(
            prices.fix_prices,
            income.collect_income,
            income.collect_manpower,
            income.collect_occupied_manpower,
        ),
        *conquest.INCOME,
        Orders(domestic_spending.DomesticSpending),
        each_nation(domestic_spending.spend_normally_at_home),
        Orders(domestic_spending.OccupationSpending),
        each_nation(domestic_spending.spend_in_other_regions, tooling.continue_tooling),
        Orders(
            production.ProduceEquipment,
            tooling.BuildTools,
            tooling.Retool,
            *conquest.ECONOMIC_ORDERS,
            supply.ProduceSupply,
            supply.ExpandMunitions,
            production.BuildTransport,
            shipbuilding.LayDownWarships,
            shipbuilding.ScrapHull,
            repairs.RepairArmour,
            repairs.Refit,
            repairs.ConvertBombers,
            manpower.CrewEquipment,
            manpower.EducateManpower,
            manpower.TradeIncome,
            total_war.RaiseIrregulars,
            atomic.BuildAtomicBomb,
            *forces.ECONOMIC_ORDERS,
            *works.ECONOMIC_ORDERS,
        ),
        *works.ECONOMICS,
    ],
)

RESEARCH = Phase(
    "Research",
    [
        Orders(atomic.ShareAtomicCosts, atomic.PauseAtomicProject, atomic.AbandonAtomicProject),
        atomic.pay_instalments,
        Orders(projects.ResearchList, atomic.StartAtomicProject),
    ],
)

FORMING_UNITS = Phase("Forming units", forces.FORMING)

ORDERS = Phase("Orders", [*transport.MOVES, *sea.ORDERS, *transport.SUPPLY, *scenarios.ORDERS])

GUERRILLA_WARFARE = Phase("Guerrilla warfare", conquest.GUERRILLAS)

# They follow from this month's orders alone, so they do not wait for its battles.
JUDGEMENTS = Phase("Treaties and victory", [foreign_policy.judge_breaches, victory.judge_victory])

BOOK_KEEPING = Phase(
    "Book-keeping",
    [
        *works.MID_SCENARIO,
        *scenarios.RESULTS,
        *forces.BOOK_KEEPING,
        *works.BOOK_KEEPING,
        *transport.BOOK_KEEPING,
        *sea.BOOK_KEEPING,
        *conquest.BOOK_KEEPING,
        *works.AFTER_CAPTURES,
        *transport.AFTER_CAPTURES,
        rule("production-delay")(hand_over),
        shipbuilding.launch_hulls,
        each_nation(projects.finish_research, atomic.test_atomic_projects),
        designs.grant_designs,
        each_nation(total_war.offer_total_war),
        rule("public-declarations")(lapse_peace_offers),
        *forces.MONTH_END,
        *sea.MONTH_END,
    ],
)


def headlines(world: World, nation: str) -> list[Account]:
    return [
        economy.EconomyPoints.of(world, nation),
        *pools(world, nation),
        morale_of(world, nation),
        economy.ResearchCapacity.of(world, nation),
    ]


GRAND_STRATEGY = register(
    Ruleset(
        name="grand_strategy",
        title="The Grand Strategy",
        calendar=Monthly(1939, 5),
        stages=[
            StagePlan(
                "orders",
                [
                    EVENTS,
                    FOREIGN_POLICY,
                    ARMS_SALES,
                    ECONOMICS,
                    RESEARCH,
                    FORMING_UNITS,
                    ORDERS,
                    GUERRILLA_WARFARE,
                    JUDGEMENTS,
                ],
            ),
            StagePlan(
                "sea",
                [Phase("Naval warfare", sea.WARFARE)],
                "the rest of the war at sea",
                sea.waits,
                repeats=True,
            ),
            StagePlan("scenario", [Phase("Scenario", [*scenarios.SCENARIO, *conquest.SCENARIO])]),
            StagePlan("battles", [BOOK_KEEPING], "the battles", scenarios.waits),
        ],
        settings=Book,
        tables=[
            economy.EconomyPoints,
            economy.Manpower,
            economy.Morale,
            economy.MachineTools,
            economy.ResearchCapacity,
            fleets.NavalGroup,
            economy.Stock,
            economy.Supply,
            models.Munitions,
            models.ShipCredit,
            models.SurrenderedIncome,
            economy.Delivery,
            models.ToolOrder,
            fleets.Hull,
            economy.ResearchProject,
            models.AtomicProject,
            models.Nation,
            models.Region,
            models.City,
            models.Equipment,
            models.Design,
            models.Tech,
            models.Grant,
            diplomacy.War,
            diplomacy.Declaration,
            diplomacy.Treaty,
            diplomacy.Intelligence,
            *forces.TABLES,
            *transport.TABLES,
            *works.TABLES,
            *sea.TABLES,
            *scenarios.TABLES,
            *conquest.TABLES,
        ],
        opening=Path(__file__).parent / "openings" / "1939",
        set_up=set_up.fill_in_defaults,
        check_opening=bounds.check_opening,
        enlarge=set_up.enlarge,
        headlines=headlines,
        caretaker=playing.give_orders,
        umpire=playing.umpire,
        made_up_results=scenarios.made_up_results,
        summaries=[
            *forces.SUMMARIES,
            *transport.SUMMARIES,
            *works.SUMMARIES,
            *sea.SUMMARIES,
            *scenarios.SUMMARIES,
            *conquest.SUMMARIES,
        ],
        pages=[*forces.PAGES, *scenarios.PAGES],
        desk_panels=scenarios.DESK_PANELS,
    )
)
