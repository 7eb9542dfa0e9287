"""Task forces following their legs, a round at a time."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction

from campaign.engine.turn import Turn, rule
from campaign.figures import Number, storable
from economy.models import Condition, Stock
from military.models.forces import Replacements
from rulesets.grand_strategy.forces.readiness import hold
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.sea import Cargo, Convoy, Goods, Leg, Task, TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.bombardment import record_bombardment
from rulesets.grand_strategy.sea.courses import hourly_rate, is_open, work_in
from rulesets.grand_strategy.sea.hours import turn_hours
from rulesets.grand_strategy.sea.lift import Hold, weight_of_load
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.supply import carry_supply
from rulesets.grand_strategy.works.ports import is_blocked

HANDLING = (Task.LOAD, Task.UNLOAD)


def _assemble(turn: Turn, force: TaskForce, hour: int) -> None:
    """Take the ships that are in the port now, which may be fewer than were ordered."""
    busy = {key for other in forces.under_way(turn) for key in other.groups}
    groups = [
        g for g in forces.groups_of(turn, force) if g.key not in busy and g.place == force.port
    ]
    stocks = {
        key: Stock.of(turn, force.nation, force.port, key, Condition.READY.value)
        for key in force.shipping
    }
    points = {key: min(force.shipping[key], stock.amount) for key, stock in stocks.items()}
    if not groups and not any(points.values()):
        forces.call_off(turn, force, "its ships were not in port")
        return
    if len(groups) < len(force.groups) or points != force.shipping:
        forces.log(turn, force, hour, "assembled with fewer ships than were ordered")
    for key, count in points.items():
        turn.post(stocks[key], -count, f"Sailed with {force.name}")
        turn.post(Convoy.of(turn, force.nation, force.key, key), count, f"Sailed with {force.name}")
    force.groups, force.shipping = [group.key for group in groups], {}
    force.pending, force.arrived = False, hour


def _take_aboard(turn: Turn, force: TaskForce) -> None:
    units, goods = forces.units_of(turn, force), forces.cargo_of(turn, force)
    shipping = forces.shipping_of(turn, force)
    aboard, stowed = Hold(turn, shipping, forces.warships_of(turn, force)).stow(units, goods)
    forces.put_back(
        turn,
        force,
        [unit for unit in units if unit.key not in {one.key for one in aboard}],
        {lot: left for lot, count in goods.items() if (left := count - stowed.get(lot, 0))},
    )
    force.quay, force.laden = "", not Hold(turn, shipping).takes(aboard, stowed)
    for unit in aboard:
        unit.committed, unit.position = False, ""


def land(turn: Turn, force: TaskForce, leg: Leg, hour: int) -> None:
    """On a coast that another nation holds, units join the scenario, and so does equipment."""
    city, working = turn.get(City, leg.place), f"Landed by {force.name}"
    units, goods = forces.units_of(turn, force), forces.cargo_of(turn, force)
    if force.quay or not (units or goods):
        return
    name = "beach-capacity" if leg.zone else "port-capacity"
    invading = city.nation != force.nation and bool(city.theatre)
    for lot, count in goods.items():
        account = lot.ashore(turn, force.nation, city.key)
        ready = invading and lot.kind == Goods.READY
        if ready and turn.get(Equipment, lot.equipment).category not in LIFT:
            account = Replacements.of(turn, force.nation, city.theatre, lot.equipment)
        turn.post(Cargo.of(turn, force.nation, force.key, *lot), -count, working, name)
        turn.post(account, count, working, name)
    for unit in units:
        carry_supply(turn, unit, city.theatre)
        unit.place, unit.theatre, unit.position = city.key, city.theatre, leg.hexes
        unit.duty, unit.committed = "", invading
    hold(turn, units, hour // turn_hours(turn))
    force.units, force.laden = [], False
    at = f"in hex {leg.hexes}" if leg.zone else f"in {city.name}"
    forces.log(turn, force, hour, f"landed {forces.describe_load(turn, units, goods)} {at}")


def _is_done(turn: Turn, force: TaskForce, leg: Leg) -> bool:
    if leg.task == Task.SAIL:
        slow = force.slow or bool(forces.shipping_of(turn, force))
        return leg.done >= forces.step_hours(turn, slow)
    if leg.task not in HANDLING:
        return leg.done >= leg.hours
    weight = weight_of_load(turn, forces.units_of(turn, force), forces.cargo_of(turn, force))
    # Stored progress is cut to millionths, which must not cost the last round over again.
    return not force.round and leg.done + Fraction(1, 1000) >= work_in(turn, leg, weight)


def _halt(turn: Turn, force: TaskForce, hour: int, why: str) -> None:
    forces.set_legs(turn, force, ())
    forces.call_off_sequels(turn, force)
    forces.log(turn, force, hour, why)


def _finish(turn: Turn, force: TaskForce, leg: Leg, hour: int) -> None:
    forces.drop_leg(turn, leg)
    if leg.task == Task.LOAD:
        _take_aboard(turn, force)
        forces.log(turn, force, hour, "finished loading")
    elif leg.task == Task.UNLOAD:
        land(turn, force, leg, hour)
    elif leg.task != Task.SAIL:
        forces.log(turn, force, hour, "left its station")
    elif force.port and is_blocked(turn, turn.get(City, force.port)):
        _halt(turn, force, hour, f"was shut in {turn.name(City, force.port)} by blockships")
    elif leg.zone or is_open(turn, force.nation, turn.get(City, leg.place)):
        forces.move(turn, force, leg.zone, "" if leg.zone else leg.place, hour)
        forces.log(turn, force, hour, f"reached {forces.where(turn, leg.zone, leg.place)}")
    else:
        _halt(turn, force, hour, f"found {turn.name(City, leg.place)} closed to it and hove to")


def _catch_up(turn: Turn, force: TaskForce, hour: int) -> None:
    while (legs := forces.legs_of(turn, force)) and _is_done(turn, force, legs[0]):
        _finish(turn, force, legs[0], hour)
    if legs or not force.port:
        return
    if not force.quay and forces.has_cargo(turn, force):
        forces.set_legs(turn, force, [Leg(task=Task.UNLOAD.value, place=force.port)])
    else:
        forces.stand_down(turn, force)


@rule("naval-movement")
def arrive(turn: Turn, hour: int, *, sailings: bool = True) -> None:
    """End the legs whose time is up, and start the voyages that are due."""
    legs = forces.present_legs(turn)
    for force in forces.under_way(turn):
        leg = legs.get(force.key)
        if _is_done(turn, force, leg) if leg else force.port:
            _catch_up(turn, force, hour)
    for force in turn.all(TaskForce) if sailings else ():
        due = force.pending and force.start <= hour and not force.after
        if due and turn.find(TaskForce, force.key):
            _assemble(turn, force, hour)
            if not force.pending:
                _catch_up(turn, force, hour)


def proceed(turn: Turn, hour: int, engaged: Collection[str]) -> None:
    """Give a round to every force that did not fight. Those at one port or beach share it."""
    length, legs = book(turn).naval_round_hours, forces.present_legs(turn)
    free = [
        (force, legs[force.key])
        for force in forces.under_way(turn)
        if force.key in legs and force.key not in engaged and force.arrived <= hour
    ]
    berths = Counter((leg.place, leg.hexes) for _, leg in free if leg.task in HANDLING)
    for force, leg in free:
        work: Number = length
        if leg.task in HANDLING:
            rate = hourly_rate(turn, leg, force.nation)
            work = Fraction(rate * length, berths[leg.place, leg.hexes])
        elif leg.task == Task.BOMBARD:
            record_bombardment(turn, force, leg, hour)
        leg.done = storable(leg.done + work)
