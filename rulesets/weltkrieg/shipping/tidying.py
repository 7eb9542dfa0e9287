"""Spent RPL and rebuilt counters leave the table of units, so nothing may go on naming them."""

from campaign.engine.turn import Turn
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.landings import Beachhead, Lander
from rulesets.weltkrieg.models.shipping import Cargo, Pipeline


def forget_gone_units(turn: Turn) -> None:
    units = turn.rows(Unit)
    for pipeline in turn.all(Pipeline):
        if pipeline.priority:
            pipeline.priority = [key for key in pipeline.priority if key in units]
    for cargo in turn.all(Cargo):
        if cargo.beachhead:
            cargo.units = [key for key in cargo.units if key in units] or cargo.units
    for area in turn.all(Beachhead):
        area.hq = area.hq if area.hq in units else ""
    for lander in turn.all(Lander):
        if lander.unit not in units:
            turn.remove(lander)
