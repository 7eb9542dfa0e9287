"""The phases of pioneers, aircraft, boats and artillery."""

from campaign.engine.phases import Orders, Phase, each_nation, unless_forecast
from campaign.engine.turn import Turn
from rulesets.island_war.air import combat, losses, pilots, scouting
from rulesets.island_war.air.missions import AirMission, Rebase
from rulesets.island_war.artillery import counter_battery, firing, reference_points
from rulesets.island_war.artillery.missions import CounterBattery, FireSupport, cease_fire
from rulesets.island_war.battles.sides import played
from rulesets.island_war.calendar import in_play
from rulesets.island_war.landings.boats import SeaMove, seek_harbour
from rulesets.island_war.landings.drops import AirDrop
from rulesets.island_war.pioneers import bunkers, capture, fortifications, jobs
from rulesets.island_war.support.aftermath import count_losses


def _lay_out_maps(turn: Turn) -> None:
    for battle in played(turn):
        fortifications.brief_works(turn, battle)
        bunkers.brief_bunkers(turn, battle)
        reference_points.brief_points(turn, battle)
        firing.brief_caught(turn, battle)


PIONEERS = Phase(
    "Pioneers", [Orders(jobs.StopWork), Orders(jobs.Build), jobs.keep_working], held=in_play
)

LANDINGS = Phase(
    "Flights and landings",
    [Orders(pilots.AssignPilot, AirMission, Rebase, AirDrop, SeaMove)],
    held=in_play,
)

FIRE_PLANS = Phase(
    "Artillery orders",
    [Orders(FireSupport, CounterBattery, reference_points.RegisterPoints)],
    held=in_play,
)

SUPPORT = Phase(
    "Air and artillery",
    [
        unless_forecast(
            combat.fight,
            scouting.report_findings,
            counter_battery.duel,
            combat.strike,
            firing.give_support,
            _lay_out_maps,
        )
    ],
    held=in_play,
)

LOSSES = Phase("Losses of planes, spotters and works", [count_losses], held=in_play)

WORKS = Phase(
    "Works and airfields",
    [
        capture.change_hands,
        jobs.advance,
        losses.evacuate,
        seek_harbour,
        losses.stand_down,
        each_nation(pilots.call_roll),
        cease_fire,
    ],
    held=in_play,
)
