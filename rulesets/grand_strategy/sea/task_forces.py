"""What a task force is made of, where it is, and how it ends."""

from collections.abc import Iterable, Mapping

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, listed
from economy.models import Condition, Stock
from military.models.fleets import NavalGroup
from military.models.map import SeaZone
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.sea import Cargo, Convoy, Leg, Passage, TaskForce
from rulesets.grand_strategy.sea.hours import when
from rulesets.grand_strategy.sea.lift import Lot
from rulesets.grand_strategy.settings import book


def under_way(world: World) -> list[TaskForce]:
    return [force for force in world.all(TaskForce) if not force.pending]


def groups_of(world: World, force: TaskForce) -> list[NavalGroup]:
    found = (world.find(NavalGroup, key) for key in force.groups)
    return [group for group in found if group and group.amount and group.nation == force.nation]


def warships_of(world: World, force: TaskForce) -> Number:
    return sum(group.amount for group in groups_of(world, force))


def shipping_of(world: World, force: TaskForce) -> dict[str, int]:
    if force.pending:
        return force.shipping
    rows = (row for row in world.rows(Convoy).values() if row.force == force.key and row.amount)
    return dict(sorted((row.equipment, int(row.amount)) for row in rows))


def cargo_of(world: World, force: TaskForce) -> dict[Lot, Number]:
    rows = (row for row in world.rows(Cargo).values() if row.force == force.key and row.amount)
    return dict(sorted((Lot(row.kind, row.equipment), row.amount) for row in rows))


def units_of(world: World, force: TaskForce) -> list[Unit]:
    return [unit for key in force.units if (unit := world.find(Unit, key))]


def has_cargo(world: World, force: TaskForce) -> bool:
    return bool(units_of(world, force) or cargo_of(world, force))


def step_hours(world: World, slow: bool) -> int:
    """`naval-movement`: shipping, and whatever sails with it, takes longer."""
    return book(world).sailing_hours["shipping" if slow else "warships"]


def where(world: World, zone: str, port: str) -> str:
    return world.name(SeaZone, zone) if zone else world.name(City, port)


def legs_of(world: World, force: TaskForce) -> list[Leg]:
    legs = (leg for leg in world.rows(Leg).values() if leg.force == force.key)
    return sorted(legs, key=lambda leg: leg.number)


def present_legs(world: World) -> dict[str, Leg]:
    """What each force is doing now."""
    legs = sorted(world.rows(Leg).values(), key=lambda leg: -leg.number)
    return {leg.force: leg for leg in legs}


def drop_leg(turn: Turn, leg: Leg) -> None:
    for passage in turn.all(Passage):
        if passage.leg == leg.key:
            turn.remove(passage)
    turn.remove(leg)


def set_legs(turn: Turn, force: TaskForce, legs: Iterable[Leg]) -> None:
    for leg in legs_of(turn, force):
        drop_leg(turn, leg)
    for number, planned in enumerate(legs, 1):
        leg = planned.clone()
        leg.nation, leg.force, leg.number = force.nation, force.key, number
        turn.add(leg)


class Log:
    """Each force's track in this run, which is told as one piece of news."""

    def __init__(self) -> None:
        self.tracks: dict[tuple[str, str, str], list[str]] = {}


def log(turn: Turn, force: TaskForce, hour: int, event: str) -> None:
    track = turn.scratch(Log).tracks.setdefault((force.nation, force.key, force.name), [])
    track.append(f"{event} at {when(hour)}")


def tell_tracks(turn: Turn) -> None:
    for (nation, _, name), track in turn.scratch(Log).tracks.items():
        turn.tell([nation], f"{name} {'; '.join(track)}.", "naval-movement")


def move(turn: Turn, force: TaskForce, zone: str, port: str, hour: int) -> None:
    force.from_zone, force.from_port = force.zone, force.port
    force.zone, force.port, force.arrived = zone, port, hour
    for group in groups_of(turn, force):
        group.zone, group.place = zone, port or group.place


def break_off(force: TaskForce) -> None:
    force.round = force.warships_leave = force.shipping_leaves = force.estimate = 0


def describe_load(world: World, units: list[Unit], goods: Mapping[Lot, Number]) -> str:
    named = [units[0].name] if len(units) == 1 else [f"{len(units)} units"] if units else []
    return listed([*named, *(lot.words(world, count) for lot, count in goods.items())])


def put_back(turn: Turn, force: TaskForce, units: list[Unit], goods: Mapping[Lot, Number]) -> None:
    """Release cargo that never went aboard."""
    working = f"Not loaded by {force.name}"
    for lot, count in goods.items():
        turn.post(Cargo.of(turn, force.nation, force.key, *lot), -count, working)
        turn.post(lot.ashore(turn, force.nation, force.quay), count, working)
    for unit in units:
        unit.duty = ""
    force.units = [key for key in force.units if key not in {unit.key for unit in units}]
    if units or goods:
        left = f"{describe_load(turn, units, goods)} at {turn.name(City, force.quay)}"
        turn.tell([force.nation], f"{force.name} left {left}.", "transport-capacity")


def clear_quay(turn: Turn, force: TaskForce) -> None:
    if force.quay:
        put_back(turn, force, units_of(turn, force), cargo_of(turn, force))
        force.quay, force.laden = "", False


def stand_down(turn: Turn, force: TaskForce) -> None:
    """Take a force off the books. Any shipping that it still has goes into its port's stock."""
    clear_quay(turn, force)
    working = f"{force.name} stood down"
    for key, points in ({} if force.pending else shipping_of(turn, force)).items():
        turn.post(Convoy.of(turn, force.nation, force.key, key), -points, working)
        stock = Stock.of(turn, force.nation, force.port, key, Condition.READY.value)
        turn.post(stock, points, working)
    set_legs(turn, force, ())
    turn.remove(force)
    for other in turn.all(TaskForce):
        other.after = [key for key in other.after if key != force.key]


def call_off(turn: Turn, force: TaskForce, why: str) -> None:
    call_off_sequels(turn, force)
    turn.tell([force.nation], f"{force.name} did not sail: {why}.", "naval-movement")
    stand_down(turn, force)


def call_off_sequels(turn: Turn, force: TaskForce) -> None:
    """Cancel the voyages that counted on these ships."""
    while sequel := next((one for one in turn.all(TaskForce) if force.key in one.after), None):
        call_off(turn, sequel, f"it was to have the ships of {force.name}")
