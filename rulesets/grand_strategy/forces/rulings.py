"""Putting an order about units to the GM, and saying how it ended."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Q, Turn
from campaign.engine.world import World
from campaign.figures import counted, some_of
from economy.models import EconomyPoints
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import Unit

NAMED = 4
REASONS_GIVEN = 3


def ruling(
    turn: Turn,
    question: type[Q],
    nation: str,
    subject: str,
    text: str,
    facts: Mapping[str, str],
    suggestion: Mapping[str, Any],
) -> Q:
    at_stake = EconomyPoints.of(turn, nation), *pools(turn, nation)
    turn.doubt("The GM rules on this. It is shown with the suggested ruling.", *at_stake)
    turn.doubt_later_lines("It may hang on the GM's ruling on your forces.")
    text = f"{turn.name(Nation, nation)}: {text}"
    answer = turn.ask(question, nation, subject, text, facts, suggestion)
    assert answer
    return answer


def named(world: World, units: list[Unit]) -> str:
    return some_of((unit.label(world) for unit in units), NAMED)


def leave_out(turn: Turn, done: int, refusals: Sequence[tuple[Unit, Refusal]]) -> None:
    """Cut an order for many units to those that it worked for, or refuse it if that is none."""
    if not refusals:
        return
    alone = len(refusals) == 1 and not done
    reasons = [
        why.reason if alone or (name := unit.label(turn)) in why.reason else f"{name}: {why.reason}"
        for unit, why in refusals
    ]
    if more := reasons[REASONS_GIVEN:]:
        reasons[REASONS_GIVEN:] = [f"{counted(len(more), 'more unit')} left out."]
    if not done:
        raise Refusal(" ".join(reasons), refusals[0][1].rule)
    turn.cut(f"Cut to {counted(done, 'unit')}. {' '.join(reasons)}", refusals[0][1].rule)
