"""The GM's foreseen lines, which say what has already happened outside the app."""

from campaign.engine.turn import Turn


def take_in(turn: Turn, stage: str = "") -> Turn:
    """Run the phases from a stage as far as the last that has such lines, and no further."""
    phases = turn.ruleset.phases_from(stage)
    while phases and not any(kind.foreseen for kind in phases[-1].orders):
        phases.pop()
    for phase in phases:
        for step in phase.steps if phase.held(turn) else ():
            step(turn)
    return turn
