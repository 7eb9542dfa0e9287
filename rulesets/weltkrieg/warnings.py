"""What a nation's staff would point out before its sheet goes in."""

from collections.abc import Iterator
from math import ceil

from campaign.engine.cautions import Caution, booked
from campaign.engine.turn import Turn
from campaign.figures import figure, listed
from rulesets.weltkrieg.economy.survey import FOOD, MATERIALS, noun, surveyed
from rulesets.weltkrieg.economy.trade import Import
from rulesets.weltkrieg.models.economy import (
    Build,
    Demoralization,
    Manpower,
    ProductionPoints,
    Shortage,
    Stockpile,
)
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Factory, Product
from rulesets.weltkrieg.models.shipping import Pipeline
from rulesets.weltkrieg.production.builds import BuildUnit
from rulesets.weltkrieg.shipping.pipelines import ChangePipeline, OpenPipeline
from rulesets.weltkrieg.shipping.sustainment import Sustainment
from rulesets.weltkrieg.sides import at_war, side_of

MONTHS_OF_NOTICE = 3


def hunger(turn: Turn, nation: str) -> Iterator[Caution]:
    if points := sum(booked(turn, nation, Demoralization, "food-shortfall")):
        text = f"Your cities will go hungry, which adds {figure(points)} DM."
        yield Caution(text, Import, {"resource": FOOD}, urgent=True)


def short_materials(turn: Turn, nation: str) -> Iterator[Caution]:
    for kind in MATERIALS if at_war(turn.before, nation) else ():
        lacking = (one for one in turn.of(Shortage, nation) if kind in one.resources)
        idle = [turn.name(Factory, key) for one in lacking for key in one.factories]
        before, left = (Stockpile.of(world, nation, kind).amount for world in (turn.before, turn))
        if idle:
            text = f"For lack of {noun(kind)}, {listed(idle)} will stand idle."
            gap = max(1, ceil(surveyed(turn)[nation].gap(kind)))
            yield Caution(text, Import, {"resource": kind, "points": gap}, urgent=True)
        elif left < before and (months := left // (before - left) + 1) <= MONTHS_OF_NOTICE:
            text = (
                f"The stock of {noun(kind)} runs short in {turn.date(turn.now + months)} at this "
                f"rate: it falls by {figure(before - left)} a month, to {figure(left)}."
            )
            yield Caution(text, Import, {"resource": kind, "points": ceil(before - left)})


def unsustained(turn: Turn, nation: str) -> Iterator[Caution]:
    wanting = (
        Sustainment(turn, side_of(turn, nation), turn.now).wanting if at_war(turn, nation) else {}
    )
    if names := [unit.name for unit in turn.of(Unit, nation) if unit.key in wanting]:
        order = ChangePipeline if turn.before.of(Pipeline, nation) else OpenPipeline
        yield Caution(f"No pipeline will sustain {listed(names)}.", order, urgent=True)


def unspent_weaponry(turn: Turn, nation: str) -> Iterator[Caution]:
    weaponry, men = ProductionPoints.of(turn, nation, Product.WEAPONRY), Manpower.of(turn, nation)
    started = (one for one in turn.of(Build, nation) if not turn.before.find(Build, one.key))
    if weaponry.amount and men.amount and not any(b.product == Product.WEAPONRY for b in started):
        text = (
            f"You start no unit, with {figure(weaponry.amount)} weaponry and "
            f"{figure(men.amount)} manpower to spare."
        )
        yield Caution(text, BuildUnit)


WARNINGS = (hunger, short_materials, unsustained, unspent_weaponry)
