"""The phases in which forces are formed, moved, supplied and brought to battle."""

from campaign.engine.decisions import Answers
from campaign.engine.phases import Orders, Phase, each_nation, unless_forecast
from rulesets.grand_strategy.conquest import guerrillas, occupation, smuggling
from rulesets.grand_strategy.forces import (
    detachments,
    formations,
    forming,
    readiness,
    reconstitution,
    reorganising,
    span,
    training,
)
from rulesets.grand_strategy.scenarios import briefings, control, opening
from rulesets.grand_strategy.sea import clock, survivors
from rulesets.grand_strategy.sea.air_missions import AirMission
from rulesets.grand_strategy.sea.air_results import AirAttackResult
from rulesets.grand_strategy.sea.bombardment import BombardCoast, brief_bombardments
from rulesets.grand_strategy.sea.moves import NavalMove, RedirectForce
from rulesets.grand_strategy.sea.stances import NavalRoundChoice, NavalStance
from rulesets.grand_strategy.transport import drops, moves, supply, theatres
from rulesets.grand_strategy.transport.airborne import brief_drops
from rulesets.grand_strategy.transport.unit_moves import MoveUnits

FORMING_UNITS = Phase(
    "Forming units",
    [
        Orders(readiness.ReleaseReserves),
        Orders(
            forming.FormUnit,
            reconstitution.Reconstitute,
            formations.FormFormation,
            formations.ChangeFormation,
            reorganising.Reorganise,
            reorganising.Disband,
            detachments.Detach,
            detachments.Group,
            forming.DefineTemplate,
        ),
        Orders(training.Train),
        Orders(detachments.GroupSmallUnits),
        span.review_commands,
    ],
)

ORDERS = Phase(
    "Orders",
    [
        Orders(
            MoveUnits,
            moves.MoveSupply,
            moves.MoveEquipment,
            moves.MoveTools,
            moves.MoveMunitions,
            theatres.CommitToTheatre,
            theatres.WithdrawFromTheatre,
            theatres.ReturnReplacements,
            drops.CancelDrop,
        ),
        Orders(drops.PlanDrop),
        drops.mount_drops,
        Orders(NavalMove, RedirectForce, BombardCoast, AirMission),
        supply.supply_idle_theatres,
        Orders(supply.DistributeSupply),
        supply.supply_the_rest,
        Orders(theatres.SendReplacements),
        Orders(control.ClaimControl),
    ],
)

GUERRILLA_WARFARE = Phase(
    "Guerrilla warfare",
    [
        occupation.open_occupations,
        Orders(occupation.InternalSecurity),
        each_nation(occupation.warn_of_thin_security),
        Orders(smuggling.SmuggleArms),
        smuggling.split_arms,
        each_nation(guerrillas.judge_resistance, guerrillas.judge_risings),
        Orders(guerrillas.CallRising),
        guerrillas.answer_calls,
    ],
)

NAVAL_WARFARE = Phase(
    "Naval warfare",
    [
        Orders(AirAttackResult),
        Answers(NavalStance, NavalRoundChoice),
        clock.run_clock,
        survivors.recover_crews,
    ],
)

SCENARIO = Phase(
    "Scenario",
    [
        # A forecast opens no battle, since it cannot see the enemy.
        unless_forecast(
            opening.clear_old_papers,
            opening.open_scenarios,
            briefings.brief_scenarios,
            brief_bombardments,
            brief_drops,
        ),
        guerrillas.brief_risings,
    ],
)
