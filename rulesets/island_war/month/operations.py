"""The phases in which forces are ordered, moved and brought to battle."""

from campaign.engine.decisions import Answers
from campaign.engine.phases import Orders, Phase, unless_forecast
from diplomacy.treaties import break_by_declarations
from rulesets.island_war import sightings, weather
from rulesets.island_war.battles import briefings, calling_off, condition, contact, odds, recon
from rulesets.island_war.calendar import in_play
from rulesets.island_war.forces.organising import Organise, SplitUnit, StandingOrders
from rulesets.island_war.forces.roster import drop_empty_forces
from rulesets.island_war.intelligence.volunteers import call_volunteers
from rulesets.island_war.movement import clock, commandos, marches
from rulesets.island_war.movement.trains import GoByRail
from rulesets.island_war.wars import GoToWar

ORGANISE = Orders(SplitUnit, Organise, StandingOrders)
RELEASE = Orders(sightings.ReleaseReport)

PREPARATIONS = Phase(
    "Forces and weather",
    [
        drop_empty_forces,
        ORGANISE,
        RELEASE,
        weather.follow_the_season,
        Orders(weather.SetWeather),
        weather.announce,
    ],
    held=in_play,
)

ORGANISING = Phase(
    "Organising",
    [
        clock.new_turn,
        contact.clear_old_papers,
        drop_empty_forces,
        ORGANISE,
        Orders(GoToWar),
        break_by_declarations,
    ],
    held=in_play,
)

MOVES = Phase(
    "Movement orders",
    [
        Orders(
            marches.Move,
            GoByRail,
            marches.RenewAttack,
            marches.Entrench,
            commandos.MoveCommandos,
        ),
        Orders(marches.Breakthrough, recon.Recon, commandos.CommandoMission),
    ],
    held=in_play,
)

CLOCK = Phase("Movement", [clock.run_clock, unless_forecast(contact.open_battles)], held=in_play)

RECON = Phase(
    "Recon",
    [
        unless_forecast(recon.report_recon, commandos.judge_missions, calling_off.ask_attackers),
        RELEASE,
    ],
    held=in_play,
)

BATTLE_SET_UP = Phase(
    "Battle set-up",
    [
        Answers(calling_off.ReconDecision),
        unless_forecast(
            calling_off.call_off_attacks,
            condition.judge_condition,
            odds.set_up_battles,
            briefings.brief_battles,
        ),
        RELEASE,
    ],
    held=in_play,
)

BRIEFINGS = Phase("Briefings", [unless_forecast(call_volunteers)], held=in_play)
