"""The phases in which nations earn and spend."""

from campaign.engine.phases import Orders, Phase, each_nation
from rulesets.grand_strategy.conquest import bombing, exile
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
from rulesets.grand_strategy.forces import refits
from rulesets.grand_strategy.research import atomic, projects
from rulesets.grand_strategy.works import blockships, building, engineers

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
        exile.collect_exiles,
        Orders(domestic_spending.DomesticSpending),
        each_nation(domestic_spending.spend_normally_at_home),
        Orders(domestic_spending.OccupationSpending),
        each_nation(domestic_spending.spend_in_other_regions, tooling.continue_tooling),
        Orders(
            production.ProduceEquipment,
            tooling.BuildTools,
            tooling.Retool,
            bombing.RepairTools,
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
            refits.RefitUnits,
            building.EngineerWork,
            building.ReassignWork,
            building.StopWork,
        ),
        engineers.keep_at_work,
        blockships.sink_before_sailings,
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
