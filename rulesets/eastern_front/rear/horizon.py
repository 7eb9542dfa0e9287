"""What the schedules will deliver as things stand, and each side's view of the next weeks."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from military.salvage import in_words
from rulesets.eastern_front.geography import home_city, with_role
from rulesets.eastern_front.models.forces import Arm
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.schedules import (
    DivertedAid,
    Expected,
    Factory,
    GermanDelivery,
    LendLease,
    NewDivision,
    Production,
)
from rulesets.eastern_front.settings import book, book_in
from rulesets.eastern_front.sides import GERMANY, SOVIETS
from rulesets.eastern_front.strength import Units, percent, share


class Arrival(NamedTuple):
    nation: str
    due: int
    place: Location | None
    """None if there is nowhere for it to come."""
    source: str
    units: Units
    rule: str = "reinforcement-delivery"
    kind: str = Arm.SHIPMENT.value
    """Any other is a new division, and `source` is its name."""


def output_share(world: World, factory: Factory) -> Number:
    figures = book(world)
    whole = factory.nation == SOVIETS and (
        not factory.captured or figures.retaken_factories_recover
    )
    return 1 if whole else figures.captured_factory_share


def soviet_held(world: World, role: Role) -> Location | None:
    return next(iter(with_role(world, role, SOVIETS)), None)


def from_factories(world: World, weeks: range) -> Iterator[Arrival]:
    for row in world.all(Production):
        turns = row.turns
        for due in (week for week in weeks if week in turns):
            factory = world.get(Factory, row.factory)
            part, city = output_share(world.on(due), factory), world.get(Location, factory.place)
            if factory.works_in(due) and (units := share(world, row.equipment, part)):
                source = factory.name if part == 1 else f"{factory.name} at {percent(part)}"
                rule = "reinforcement-delivery" if part == 1 else "factory-capture"
                yield Arrival(factory.nation, due, city, source, units, rule)


def from_home(world: World, weeks: range) -> Iterator[Arrival]:
    for row in world.all(GermanDelivery):
        for due in (week for week in weeks if week in row.turns):
            yield Arrival(GERMANY, due, home_city(world, GERMANY), "Germany", row.equipment)
    for new in world.all(NewDivision):
        if new.due in weeks:
            place = world.find(Location, new.place)
            place = place if place and place.nation == new.nation else home_city(world, new.nation)
            yield Arrival(new.nation, new.due, place, new.name, new.equipment, kind=new.kind)


def aid_sent(world: World, weeks: range) -> Iterator[tuple[int, Units]]:
    for row in world.all(LendLease):
        yield from ((due, row.equipment) for due in weeks if due in row.turns)


def _aid_expected(world: World, weeks: range) -> Iterator[Arrival]:
    port, railhead = soviet_held(world, Role.AID_PORT), soviet_held(world, Role.PERSIA)
    persia = "lend-lease through Persia"
    for due, units in aid_sent(world, weeks):
        if port:
            yield Arrival(SOVIETS, due, port, "lend-lease", units)
        else:
            source = f"{persia}, first due on {world.date(due)}"
            yield Arrival(SOVIETS, due + book_in(world, due).persia_weeks, railhead, source, units)
    for aid in world.all(DivertedAid):
        due = max(aid.due, weeks.start) if railhead or not port else weeks.start
        yield Arrival(SOVIETS, due, railhead or port, persia, aid.equipment)


def _in_words(world: World, arrival: Arrival) -> str:
    units, date = in_words(world, arrival.units), world.date(arrival.due)
    shipped = arrival.kind == Arm.SHIPMENT
    what = f"{units} from {arrival.source}" if shipped else f"{arrival.source} ({units})"
    where = f"in {arrival.place.name}" if arrival.place else "with nowhere to arrive"
    return f"{what}, due {date} {where}"


def show_schedules(turn: Turn, first: int) -> None:
    """`schedule-horizon`: what each side may know in the week `first`."""
    for old in turn.all(Expected):
        turn.remove(old)
    weeks = range(first, first + book_in(turn, first).horizon_weeks + 1)
    for source in (from_factories, from_home, _aid_expected):
        for arrival in source(turn, weeks):
            stem = f"{arrival.nation}-{arrival.due}"
            taken = sum(key.startswith(f"{stem}-") for key in turn.rows(Expected))
            turn.add(
                Expected.make(
                    key=f"{stem}-{taken + 1}",
                    nation=arrival.nation,
                    due=arrival.due,
                    place=arrival.place.key if arrival.place else "",
                    equipment=dict(arrival.units),
                    source=arrival.source,
                    kind=arrival.kind,
                    text=_in_words(turn, arrival),
                )
            )


def show_next_weeks(turn: Turn) -> None:
    show_schedules(turn, turn.now + 1)
