"""Putting a battle's losses of spotters, planes and works on the books."""

from campaign.engine.turn import Turn, rule
from campaign.figures import counted
from rulesets.island_war.air.losses import shoot_down
from rulesets.island_war.artillery.missions import kill_spotters
from rulesets.island_war.battles.forms import Report, Reports
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Bridge
from rulesets.island_war.models.support import Plane
from rulesets.island_war.models.works import Airfield, Bunker, Dock, Fortification, Job, Pontoon
from rulesets.island_war.pioneers.capture import demolish
from rulesets.island_war.support.forms import Structure


@rule("artillery-targets")
def _spotters(turn: Turn, report: Report) -> None:
    for battery, killed in report.aftermath.spotters:
        if turn.find(Unit, battery.key):
            turn.tell([battery.nation], kill_spotters(turn, battery, killed))


@rule("strike-loss-save")
def _planes(turn: Turn, report: Report) -> None:
    for plane in report.aftermath.planes:
        if turn.find(Plane, plane.key) and not plane.turned_back:
            shoot_down(turn, plane)


@rule("bunkers-and-pillboxes")
def _bunkers(turn: Turn, report: Report) -> None:
    for bunker in report.aftermath.bunkers:
        if turn.find(Bunker, bunker.key):
            turn.tell([bunker.nation], f"{bunker.label(turn)} is destroyed.")
            demolish(turn, bunker)


@rule("fortification-work")
def _points(turn: Turn, report: Report) -> None:
    works = turn.find(Fortification, f"{report.nation}:{report.battle.place}")
    if works and (lost := min(works.points, report.aftermath.points or 0)):
        works.points -= lost
        text = f"{works.label(turn)}: {counted(lost, 'point')} destroyed, {works.points} left."
        turn.tell([works.nation], text)


@rule("bridge-building")
def _links(turn: Turn, report: Report) -> None:
    for link in report.aftermath.bridges:
        if link.bridged:
            turn.tell(None, f"{link.label(turn)}: the {link.bridge} bridge is down.")
            link.fallen, link.bridge = link.bridge, Bridge.DOWN.value
    for link in report.aftermath.track:
        if not link.cut:
            turn.tell(None, f"{link.label(turn)}: the track is cut.")
            link.cut = True


@rule("bridge-building")
def _structures(turn: Turn, report: Report) -> None:
    place, wrecked = report.battle.place, report.aftermath.wrecked
    sites: list[Airfield | Dock] = [*turn.all(Airfield)] if Structure.AIRFIELD in wrecked else []
    sites += turn.all(Dock) if Structure.DOCK in wrecked else ()
    for site in sites:
        if site.place == place and not site.damaged:
            site.damaged = True
            turn.tell([site.nation], f"{site.label(turn)} is out of use until it is repaired.")
    for pontoon in turn.all(Pontoon) if Structure.PONTOONS in wrecked else ():
        if place in (pontoon.place, pontoon.across):
            turn.tell([pontoon.nation], f"{pontoon.label(turn)} is destroyed.")
            turn.remove(pontoon)
    for job in turn.all(Job) if Structure.JOBS in wrecked else ():
        if job.place == place and job.done:
            job.done = 0
            turn.tell([job.nation], f"{job.label(turn)}: all that was done so far is wrecked.")


def count_losses(turn: Turn) -> None:
    """Two reports may name the same loss, which counts once."""
    for report in turn.scratch(Reports):
        for apply in (_spotters, _planes, _bunkers, _points, _links, _structures):
            apply(turn, report)
