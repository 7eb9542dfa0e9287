"""What stays on a sheet once a run of the phases is over."""

from campaign.engine.turn import Turn
from campaign.models.stages import Line

CARETAKER = "the caretaker"
"""Its name on a line. No account's name has a space."""


def by_caretaker(line: Line) -> bool:
    return line.get("by") == CARETAKER


def carried_over(turn: Turn, nation: str) -> list[Line]:
    """The standing orders, and the lines whose stage is still to come.

    The caretaker's end with the turn, so that a player comes back to their own sheet.
    """
    ran = {outcome["number"] for outcome in turn.outcomes.get(nation, ())}
    lines: list[Line] = []
    for line in turn.sheets[nation]:
        kind, values = turn.ruleset.orders[line["type"]], line["values"]
        kept = kind.carried_over(turn, nation, values) if line["number"] in ran else values
        lapses = by_caretaker(line) and not turn.waits_in
        if kept is not None and not lapses and (nation, line["number"]) not in turn.vetoed:
            lines.append({**line, "values": kept})
    return lines
