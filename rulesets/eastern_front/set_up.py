"""What a position may leave out."""

from campaign.engine.turn import Turn, rule
from military.units import count_fielded
from rulesets.eastern_front.models.forces import Force, UnitType
from rulesets.eastern_front.models.map import Fuel
from rulesets.eastern_front.models.schedules import (
    Factory,
)
from rulesets.eastern_front.rear.horizon import show_schedules
from rulesets.eastern_front.rear.supply import out_of_supply
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY, SIDES
from rulesets.eastern_front.strength import afv_count

OPENING = "Opening position"


@rule("fuel-reserve")
def fill_in_defaults(turn: Turn) -> None:
    for side in SIDES:
        if not turn.find(Fuel, side):
            fuel = turn.add(Fuel.of(turn, side))
            turn.post(fuel, book(turn).starting_fuel[side], "The reserve at the start")
    for item in turn.all(UnitType):
        UnitType.corrected(turn, None, item, OPENING)
    for force in turn.all(Force):
        Force.corrected(turn, None, force, OPENING)
        if force.fights and force.formed is None:
            force.starting_afvs = force.starting_afvs or afv_count(turn, force.equipment)
    for force in out_of_supply(turn):
        if not force.surrounded:
            force.cut_off = turn.now - 1
    for factory in turn.of(Factory, GERMANY):
        factory.captured = True
    show_schedules(turn, turn.now)


@rule("fuel-reserve")
def reconcile(turn: Turn) -> None:
    for item in turn.all(UnitType):
        UnitType.corrected(turn, None, item, OPENING)
    for force in turn.all(Force):
        Force.corrected(turn, None, force, OPENING)
    count_fielded(turn)
