"""The German AFVs that winter damages."""

from campaign.engine.turn import Turn
from military.counts import less, total
from military.salvage import in_words
from rulesets.eastern_front.models.forces import Breakdown, Force
from rulesets.eastern_front.seasons import season
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY
from rulesets.eastern_front.strength import Units, afvs, fit, share, within


def _damage(turn: Turn, force: Force, units: Units, fit_from: int) -> None:
    batch = Breakdown.make(nation=force.nation, force=force.key, fit_from=fit_from)
    batch = turn.find(Breakdown, batch.own_key()) or turn.add(batch)
    batch.equipment = total(batch.equipment, units)


def _batches(turn: Turn, force: Force) -> list[Breakdown]:
    """The last to be mended comes first."""
    own = (batch for batch in turn.all(Breakdown) if batch.force == force.key)
    return sorted(own, key=lambda batch: -batch.fit_from)


def break_down(turn: Turn, force: Force) -> None:
    """`winter-breakdown`: what a road move does to a division, noted on its order."""
    if force.nation != GERMANY or not season(turn, turn.now).winter:
        return
    figures = book(turn)
    if broken := share(turn, afvs(turn, fit(turn, force)), figures.breakdown_share):
        _damage(turn, force, broken, fit_from := turn.now + figures.breakdown_weeks)
        turn.warn(f"Winter damages {in_words(turn, broken)}, fit again on {turn.date(fit_from)}.")


def pass_damage_on(turn: Turn, part: Force, whole: Force) -> None:
    for batch in _batches(turn, part):
        _damage(turn, whole, batch.equipment, batch.fit_from)


def write_off_damaged(turn: Turn, force: Force) -> None:
    """After losses, which fall on the fit first: no more can be damaged than are left."""
    left = force.equipment
    for batch in _batches(turn, force):
        batch.equipment = within(batch.equipment, left)
        left = less(left, batch.equipment)


def mend(turn: Turn) -> None:
    for batch in turn.all(Breakdown):
        if batch.fit_from <= turn.now + 1:
            turn.remove(batch)
