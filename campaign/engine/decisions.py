"""Questions to players. Each ends the stage, and is answered by an order in the next window.

What happens with no answer is already in the state, or is what the rules do by themselves, so an
answer is an ordinary order that changes it.
"""

from collections.abc import Callable

from campaign.engine.orders import Order
from campaign.engine.phases import Orders
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.state import Decision


def put_to(
    turn: Turn, nation: str, kind: type[Order], text: str, otherwise: str, **about: str
) -> None:
    """`about` is one of the order's inputs, with the key of what is asked about. A question to
    the whole nation has none.

    `otherwise` ends the sentence "With no answer, …".
    """
    ((field, subject),) = about.items() or [("", "")]
    decision = Decision(
        nation=nation, order=kind.name, field=field, subject=subject, text=text, otherwise=otherwise
    )
    if turn.knows(nation) and not turn.find(Decision, decision.own_key()):
        turn.add(decision)


def awaited(*kinds: type[Order]) -> Callable[[World], bool]:
    """For a stage that waits while there are questions which these orders answer."""
    names = {kind.name for kind in kinds}
    return lambda world: any(decision.order in names for decision in world.all(Decision))


class Answers(Orders):
    """A step that carries out the answers, and closes every question of their types."""

    def __call__(self, turn: Turn) -> None:
        super().__call__(turn)
        for decision in turn.all(Decision):
            if kind := self.kinds.get(decision.order):
                turn.remove(decision)
                asked = not turn.forecast_for and turn.before.find(Decision, decision.key)
                if asked and not _answered(turn, decision):
                    text = f"{decision.text} With no answer, {decision.otherwise}."
                    turn.tell([decision.nation], text, kind.rule)


def _answered(turn: Turn, decision: Decision) -> bool:
    outcomes = turn.outcomes.get(decision.nation, ())
    done = {outcome["number"] for outcome in outcomes if outcome["status"] != Status.REFUSED}
    lines = turn.sheets.get(decision.nation, ())
    return any(line["number"] in done and decision.is_answered_by(line) for line in lines)
