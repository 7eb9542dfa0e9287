"""What a position may leave out, and larger positions for simulations."""

from campaign.engine.turn import Turn, rule
from campaign.enlarging import add_twin
from campaign.figures import plain
from campaign.models import HouseRule, Row
from military.units import count_fielded
from rulesets.eastern_front.geography import SOURCE, with_role
from rulesets.eastern_front.models.forces import Force, UnitType
from rulesets.eastern_front.models.map import Fuel, Location, Railway, Road, Role
from rulesets.eastern_front.models.schedules import (
    Factory,
    GermanDelivery,
    LendLease,
    NewDivision,
    Production,
)
from rulesets.eastern_front.rear.horizon import show_schedules
from rulesets.eastern_front.rear.supply import out_of_supply
from rulesets.eastern_front.settings import Book, book
from rulesets.eastern_front.sides import GERMANY, SIDES
from rulesets.eastern_front.strength import afv_count

OPENING = "Opening position"

REPEATED: tuple[tuple[type[Row], tuple[str, ...]], ...] = (
    (Road, ("start", "end")),
    (Railway, ("start", "end")),
    (Factory, ("place",)),
    (Production, ("factory",)),
    (NewDivision, ("place",)),
)
ONE_ONLY = (Role.ENTRY, Role.CAPITAL, Role.OIL, Role.AID_PORT, Role.PERSIA)
PER_MAP = ("winter_road_moves", "winter_train_moves", "mud_road_moves", "weekly_merges")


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


def _set(turn: Turn, setting: str, value: str) -> None:
    found = turn.find(HouseRule, setting) or turn.add(HouseRule(setting=setting))
    found.value = value


def _multiply_what_is_national(turn: Turn, times: int) -> None:
    figures = book(turn)
    for name in PER_MAP:
        _set(turn, name, plain(getattr(figures, name) * times))
    for name in ("weekly_fuel", "weekly_fuel_after_oil"):
        gains = {side: gain * times for side, gain in getattr(figures, name).items()}
        _set(turn, name, Book.declared()[name].write(gains))
    for fuel in turn.all(Fuel):
        turn.post(fuel, fuel.amount * (times - 1), OPENING)
    for row in (*turn.all(GermanDelivery), *turn.all(LendLease)):
        row.equipment = {key: count * times for key, count in row.equipment.items()}


@rule("fuel-reserve")
def enlarge(turn: Turn, times: int) -> None:
    """Repeat the front with all that is on it. Each copy joins the first at the supply sources."""
    if times < 2:
        return
    places, forces = turn.all(Location), turn.all(Force)
    rows = [(row, columns) for model, columns in REPEATED for row in turn.all(model)]
    sources = [place.key for side in SIDES for place in with_role(turn, SOURCE[side])]
    for copy in range(2, times + 1):
        for place in places:
            add_twin(turn, place, copy).roles = [r for r in place.roles if r not in ONE_ONLY]
        for row, columns in rows:
            add_twin(turn, row, copy, *columns)
        for force in forces:
            Force.corrected(turn, None, add_twin(turn, force, copy, "place", "code"), OPENING)
        for source in sources:
            for model in (Road, Railway):
                turn.add(model.make(start=source, end=f"{source}-{copy}"))
    _multiply_what_is_national(turn, times)
    show_schedules(turn, turn.now)
