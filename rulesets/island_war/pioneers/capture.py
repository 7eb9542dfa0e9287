"""What becomes of works in a sector that has changed hands."""

from math import floor
from typing import TypeVar

from campaign.engine.turn import Turn
from rulesets.island_war.forces.roster import free_key
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.works import (
    Airfield,
    AssaultBoats,
    Bunker,
    Dock,
    Fortification,
    Job,
    Pontoon,
    Shelter,
    Work,
)
from rulesets.island_war.pioneers.jobs import TRADES, close
from rulesets.island_war.settings import book

W = TypeVar("W", bound=Work)


def _overrun(turn: Turn, model: type[W]) -> list[W]:
    return [work for work in turn.all(model) if turn.get(Sector, work.place).nation != work.nation]


def demolish(turn: Turn, bunker: Bunker) -> None:
    for unit in turn.all(Unit):
        if unit.bunker == bunker.key:
            unit.bunker = ""
    turn.remove(bunker)


def _lose(turn: Turn, work: Work, rule: str, *, kept: bool = False) -> None:
    """With `kept`, it passes to the sector's new holder, if there is one."""
    turn.tell([work.nation], f"{work.label(turn)} is lost with the sector.", rule)
    if isinstance(work, Job):
        close(turn, work)
    elif isinstance(work, Bunker):
        demolish(turn, work)
    else:
        turn.remove(work)
    prize, captor = work.clone(), turn.get(Sector, work.place).nation
    # A bunker's old key would tell of the line that bought it.
    prize.nation, prize.key = captor, free_key(turn, type(work), f"{turn.now}-{captor}-taken")
    if kept and captor and not turn.find(type(work), prize.own_key()):
        turn.add(prize)
        turn.tell([captor], f"{prize.label(turn)} is yours.", rule)


def change_hands(turn: Turn) -> None:
    figures = book(turn)
    for job in _overrun(turn, Job):
        _lose(turn, job, TRADES[job.task].rule)
    for works in _overrun(turn, Fortification):
        works.points, works.bought = floor(works.points * min(1, figures.captured_points)), {}
        _lose(turn, works, "fortification-work", kept=works.points > 0)
    for bunker in _overrun(turn, Bunker):
        kept = bunker.kind == Shelter.PILLBOX and figures.captured_pillboxes
        _lose(turn, bunker, "bunkers-and-pillboxes", kept=kept)
    for site in (*_overrun(turn, Airfield), *_overrun(turn, Dock)):
        _lose(turn, site, "airfield-and-dock-building", kept=True)
    for pontoon in _overrun(turn, Pontoon):
        _lose(turn, pontoon, "bridge-building")
    for boats in turn.all(AssaultBoats):
        if turn.get(Sector, boats.place).nation != boats.nation:
            turn.post(boats, -boats.amount, "Lost with the sector", "bridge-building")
