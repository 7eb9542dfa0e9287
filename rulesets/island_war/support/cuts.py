"""Orders of which some part can go ahead without the rest."""

from collections.abc import Sequence

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn


def leave_out(turn: Turn, faults: Sequence[Refusal], *, anything_left: bool) -> None:
    """Mark the order as partly done, or refuse it, under the rule of its first fault."""
    if faults:
        reason = " ".join(dict.fromkeys(fault.reason for fault in faults))
        if not anything_left:
            raise Refusal(reason, faults[0].rule)
        turn.cut(reason, faults[0].rule)
