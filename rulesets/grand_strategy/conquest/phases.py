"""This chapter's part in each phase, and its tables."""

from collections.abc import Callable

from campaign.engine.orders import Order
from campaign.engine.phases import Orders, Step, each_nation
from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.models import Row
from rulesets.grand_strategy.conquest import (
    atomic_sites,
    bombing,
    capture,
    defeat,
    exile,
    guerrillas,
    morale_events,
    occupation,
    smuggling,
)
from rulesets.grand_strategy.economics.total_war import EndTotalWar
from rulesets.grand_strategy.models import conquest

TABLES: list[type[Row]] = [
    conquest.DamagedTools,
    conquest.Occupation,
    conquest.Resistance,
    conquest.Rising,
    conquest.LostManpower,
    conquest.ExilePlan,
    conquest.Custody,
]
SUMMARIES: list[Callable[[World, str], Summary]] = [occupation.occupied_summary]
FOREIGN_POLICY: list[Step] = []
INCOME: list[Step] = [exile.collect_exiles]
ECONOMIC_ORDERS: list[type[Order]] = [bombing.RepairTools]
GUERRILLAS: list[Step] = [
    occupation.open_occupations,
    Orders(occupation.InternalSecurity),
    each_nation(occupation.warn_of_thin_security),
    Orders(smuggling.SmuggleArms),
    smuggling.split_arms,
    each_nation(guerrillas.judge_resistance, guerrillas.judge_risings),
    Orders(guerrillas.CallRising),
    guerrillas.answer_calls,
]
SCENARIO: list[Step] = [guerrillas.brief_risings]
BOOK_KEEPING: list[Step] = [
    guerrillas.end_risings,
    Orders(exile.NameCustodians),
    Orders(bombing.BombsUsed, bombing.ToolsBombed),
    Orders(capture.CityTaken, atomic_sites.AtomicSiteTaken, defeat.NegotiatedPeace),
    capture.end_limbo,
    Orders(occupation.OccupiedArea, occupation.ChangeCadre),
    defeat.judge_defeats,
    morale_events.judge_morale,
    Orders(morale_events.MoraleEvent, EndTotalWar),
]
