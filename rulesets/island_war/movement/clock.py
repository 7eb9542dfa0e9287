"""`movement-timeline`: all sides move on one clock."""

from campaign.engine.turn import Turn, rule
from rulesets.island_war.forces.roster import put, units_of
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.movement.plans import Plans


def new_turn(turn: Turn) -> None:
    for unit in turn.all(Unit):
        unit.activity = ""


@rule("movement-timeline")
def run_clock(turn: Turn) -> None:
    for plan in turn.scratch(Plans).values():
        units = units_of(turn, plan.force)
        put(plan.force, units, plan.legs[-1].to)
        for unit in units:
            unit.landed, unit.landed_by = turn.now, plan.landing
