"""What stays on a sheet once a run of the phases is over."""

from campaign.engine.forms import Values
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.models.stages import Line

CARETAKER = "the caretaker"
"""Its name on a line. No account's name has a space."""


def by_caretaker(line: Line) -> bool:
    return line.get("by") == CARETAKER


def _can_go_on(turn: Turn, kind: type[Order], nation: str, values: Values) -> bool:
    if (kept := kind.carried_over(turn, nation, values)) is None:
        return False
    try:
        kind(turn, nation, kept)
    except Refusal:
        return False
    return True


def end_dead_lines(turn: Turn) -> None:
    """A refused standing order ends if its form would now refuse it too. A shortage ends none."""
    for nation in turn.outcomes:
        for line, outcome in turn.carried_out(nation):
            if outcome["status"] != Status.REFUSED or (nation, line["number"]) in turn.vetoed:
                continue
            kind, values = turn.ruleset.orders[line["type"]], line["values"]
            if kind.repeats(values) and not _can_go_on(turn, kind, nation, values):
                turn.ended.add((nation, line["number"]))
                outcome["notes"].append("This standing order ends here, and will not repeat.")


def _remaining(turn: Turn, kind: type[Order], values: Values) -> Values:
    """A standing order that waits for its stage is not to fail for one unit lost meanwhile."""
    if not kind.repeats(values):
        return values
    given = ((name, one) for name, one in kind.inputs.items() if name in values)
    return values | {name: one.remaining(turn, values[name]) for name, one in given}


def carried_over(turn: Turn, nation: str) -> list[Line]:
    """The standing orders, and the lines whose stage is still to come.

    The caretaker's end with the turn, so that a player comes back to their own sheet.
    """
    ran = {outcome["number"] for outcome in turn.outcomes.get(nation, ())}
    off = turn.vetoed | turn.ended
    lines: list[Line] = []
    for line in turn.sheets[nation]:
        kind, values = turn.ruleset.orders[line["type"]], line["values"]
        if line["number"] in ran:
            kept = kind.carried_over(turn, nation, values)
        else:
            kept = _remaining(turn, kind, values)
        lapses = by_caretaker(line) and not turn.waits_in
        if kept is not None and not lapses and (nation, line["number"]) not in off:
            lines.append({**line, "values": kept})
    return lines
