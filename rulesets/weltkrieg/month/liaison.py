"""The month's last phase: allies learn what each other ordered, and how it ended."""

from campaign.engine.discretion import Request
from campaign.engine.phases import Phase, unless_forecast
from campaign.engine.turn import Turn
from diplomacy.phases import DIPLOMACY, TRADES_AND_LOANS
from rulesets.weltkrieg.models.politics import GivenOrder
from rulesets.weltkrieg.month.shipping import LANDINGS

# An order for a landing, or the reason for its refusal, may name the hexes. A treaty or a deal
# may be behind an ally's back.
KEPT_BACK = (LANDINGS, DIPLOMACY, TRADES_AND_LOANS)
PRIVATE = {Request.name, *(kind.name for phase in KEPT_BACK for kind in phase.orders)}


def record_orders(turn: Turn) -> None:
    for earlier in turn.all(GivenOrder):
        turn.remove(earlier)
    for nation in turn.acting:
        shown = (one for one in turn.outcomes.get(nation, ()) if one["type"] not in PRIVATE)
        for place, outcome in enumerate(shown, start=1):
            turn.add(
                GivenOrder.make(
                    key=f"{nation}-{place:03}",
                    nation=nation,
                    name=outcome["text"],
                    status=outcome["status"].capitalize(),
                    reason=outcome["reason"],
                )
            )


LIAISON = Phase("Liaison between allies", [unless_forecast(record_orders)])
