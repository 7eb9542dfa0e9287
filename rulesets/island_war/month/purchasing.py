"""The phases of a turn's first window, and the arrivals at its end. The set-up has two of them."""

from campaign.engine.phases import Orders, Phase, each_nation, unless_forecast
from diplomacy.phases import DEALS
from diplomacy.wares import book_receipts
from economy.deliveries import hand_over
from rulesets.island_war.calendar import in_play
from rulesets.island_war.intelligence import missions, partisans, signals, spies
from rulesets.island_war.pioneers.bunkers import BuyBunker
from rulesets.island_war.purchases import (
    arrivals,
    batteries,
    commandos,
    craft,
    crews,
    forts,
    income,
    limits,
    militia,
    personal,
    retiring,
    troops,
)

PURCHASES = Phase(
    "Purchases",
    [
        each_nation(income.grant_budgets, income.collect_income),
        *DEALS,
        book_receipts,
        limits.Spending(
            troops.BuyUnits,
            batteries.BuyBatteries,
            batteries.BuySpotter,
            militia.RaiseMilitia,
            forts.BuyFortifications,
            BuyBunker,
            craft.BuyAircraft,
            craft.AddStrikePackage,
            craft.BuyGliders,
            craft.BuyBoats,
            spies.BuySpy,
            partisans.AidPartisans,
            personal.RaisePersonalForce,
            personal.AssignPersonalForce,
            retiring.RetireUnits,
            commandos.MakeCommandos,
            crews.TransferCrews,
        ),
        each_nation(income.close_budgets, income.lapse_savings),
    ],
)

INTELLIGENCE = Phase(
    "Intelligence reports",
    [
        Orders(missions.SpyMission, signals.Listen, partisans.RaisePartisans),
        unless_forecast(
            missions.rule_on_missions, each_nation(signals.gather_signals), partisans.run_partisans
        ),
    ],
    held=in_play,
)

ARRIVALS = Phase("Arrivals", [each_nation(arrivals.arrive), hand_over])
