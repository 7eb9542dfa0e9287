"""The phases that follow the battles. A forecast leaves out what hangs on the enemy."""

from campaign.engine.phases import Orders, Phase, unless_forecast
from rulesets.island_war import sightings
from rulesets.island_war.battles import briefings, follow_up, recovery, results
from rulesets.island_war.calendar import in_play
from rulesets.island_war.front import control, isolation, victory

RESULTS = Phase(
    "After-action reports",
    [
        Orders(briefings.AssignBattle, follow_up.PostBattleOrder),
        unless_forecast(results.apply_results, follow_up.withdraw, follow_up.break_through),
        Orders(sightings.ReleaseReport),
    ],
    held=in_play,
)

CONTROL = Phase(
    "Control",
    [
        unless_forecast(control.settle_control, control.watch_conquests, recovery.field_prizes),
        recovery.doubt_spoils,
    ],
    held=in_play,
)

SUPPLY = Phase("Supply", [unless_forecast(isolation.check_supply)], held=in_play)

ENDING = Phase(
    "End of the turn",
    [
        results.close_battles,
        sightings.forget_old,
        Orders(victory.EndCampaign),
        unless_forecast(victory.judge_victory),
    ],
    held=in_play,
)
