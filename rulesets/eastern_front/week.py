"""The week's stages and phases, with every step in its order."""

from campaign.engine.decisions import Answers, awaited
from campaign.engine.discretion import GM_EVENTS
from campaign.engine.phases import Orders, Phase, StagePlan, each_nation, unless_forecast
from campaign.engine.turn import Turn
from campaign.engine.world import World
from diplomacy.phases import DIPLOMACY, TRADES_AND_LOANS
from military.battles import open_battles
from rulesets.eastern_front import caretaker, fuel, seasons
from rulesets.eastern_front.battles import briefings, captures, line_ups, results, retreats
from rulesets.eastern_front.battles.line_ups import LineUp
from rulesets.eastern_front.battles.retreats import Retreat
from rulesets.eastern_front.forming import FormDivision
from rulesets.eastern_front.models.week import WEEKLY
from rulesets.eastern_front.moves import breakdowns, journeys, refits
from rulesets.eastern_front.moves.air import CoverDefence, SupportAttack
from rulesets.eastern_front.moves.journeys import TrainChoice
from rulesets.eastern_front.moves.reveal import reveal_moves
from rulesets.eastern_front.moves.roads import RoadMove
from rulesets.eastern_front.moves.trains import ReinforcementTrain, Train
from rulesets.eastern_front.organising import Attach, Merge, Reinforce
from rulesets.eastern_front.rear import deliveries, factories, horizon, supply
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.victory import judge_victory


def clear_the_week(turn: Turn) -> None:
    for model in WEEKLY:
        for row in turn.all(model):
            turn.remove(row)


def answer_hours(world: World) -> int:
    return book(world).answer_hours


START = Phase(
    "Start of the week",
    [seasons.open_the_week, fuel.record_soviet_losses, each_nation(fuel.gain_fuel)],
)
ORDERS = Phase(
    "Orders",
    [
        Orders(Merge, Attach, Reinforce, FormDivision),
        Orders(RoadMove, Train, ReinforcementTrain, refits.Refit, refits.ReturnFromRefit),
        Orders(SupportAttack, CoverDefence, factories.RelocateFactory, LineUp, Retreat),
    ],
)
REVEAL = Phase(
    "Moves revealed",
    [
        reveal_moves,
        unless_forecast(journeys.ask_about_trains, line_ups.ask_for_line_ups),
        journeys.run_trains,
    ],
)
BATTLES_SET = Phase(
    "Battles set",
    [
        Answers(TrainChoice, LineUp),
        journeys.run_trains,
        unless_forecast(line_ups.settle_line_ups, briefings.open_battles),
    ],
)
RESULTS = Phase(
    "Battle results",
    [
        Orders(Retreat),
        unless_forecast(
            results.book_results,
            captures.remove_the_destroyed,
            captures.capture_locations,
            captures.intercept_shipments,
            captures.capture_wrecks,
            captures.capture_trains,
            captures.overrun_air_bases,
            factories.capture_factories,
            captures.leave_the_field,
            retreats.ask_about_retreats,
            retreats.make_retreats,
        ),
    ],
)
END = Phase(
    "End of the week",
    [
        Answers(Retreat),
        retreats.make_retreats,
        captures.presume_success,
        journeys.hand_over_drops,
        breakdowns.mend,
        unless_forecast(supply.trace_supply),
        factories.relocate_factories,
        unless_forecast(deliveries.deliver_reinforcements, deliveries.deliver_aid),
        deliveries.deliver_what_is_expected,
        refits.finish_refits,
        unless_forecast(horizon.show_next_weeks, seasons.foretell_the_season, judge_victory),
        clear_the_week,
    ],
)

WEEK = [
    StagePlan(
        "orders",
        [GM_EVENTS, DIPLOMACY, START, TRADES_AND_LOANS, ORDERS, REVEAL],
        caretaker=caretaker.give_orders,
    ),
    StagePlan(
        "reveal",
        [BATTLES_SET],
        "choices of train and line-up",
        awaited(TrainChoice, LineUp),
        hours=answer_hours,
    ),
    StagePlan("battles", [RESULTS], "the battles", lambda world: bool(open_battles(world))),
    StagePlan("retreats", [END], "choices of retreat", awaited(Retreat), hours=answer_hours),
]
