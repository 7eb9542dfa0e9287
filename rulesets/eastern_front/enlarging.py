"""Several fronts in place of one, for simulations."""

from campaign.engine.turn import Turn, rule
from campaign.enlarging import add_twin, multiply_settings
from campaign.models import Row
from rulesets.eastern_front.geography import SOURCE, with_role
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Fuel, Location, Railway, Road, Role
from rulesets.eastern_front.models.schedules import (
    Factory,
    GermanDelivery,
    LendLease,
    NewDivision,
    Production,
)
from rulesets.eastern_front.rear.horizon import show_schedules
from rulesets.eastern_front.set_up import OPENING
from rulesets.eastern_front.sides import SIDES

REPEATED: tuple[tuple[type[Row], tuple[str, ...]], ...] = (
    (Road, ("start", "end")),
    (Railway, ("start", "end")),
    (Factory, ("place",)),
    (Production, ("factory",)),
    (NewDivision, ("place",)),
)
ONE_ONLY = (Role.ENTRY, Role.CAPITAL, Role.OIL, Role.AID_PORT, Role.PERSIA)
PER_MAP = ("winter_road_moves", "winter_train_moves", "mud_road_moves", "weekly_merges")


def _multiply_what_is_national(turn: Turn, times: int) -> None:
    multiply_settings(turn, (*PER_MAP, "weekly_fuel", "weekly_fuel_after_oil"), times)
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
