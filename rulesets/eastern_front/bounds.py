"""The sanity bounds of a starting position. Each check names what is wrong, in a sentence."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.world import World
from campaign.figures import counted, figure
from military.routes import shortest
from military.tracing import networks
from rulesets.eastern_front.geography import (
    by_road,
    held,
    names,
    railways,
    roads,
    with_role,
)
from rulesets.eastern_front.models.forces import DIVISIONS, Force
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.schedules import (
    Factory,
    GermanDelivery,
    NewDivision,
    Scheduled,
    schedules,
)
from rulesets.eastern_front.rear.supply import out_of_supply
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ADJECTIVE, ENEMY, GERMANY, SIDES, SOVIETS, troops
from rulesets.eastern_front.strength import afv_count, load

FEWEST_DIVISIONS, MOST_DIVISIONS = 4, 25
FEWEST_AFVS = 10
A_FEW = 4
"""How many of a side's divisions may start above the cap."""
LINKS_TO_MOSCOW = 6
WORST_ODDS = 3
SCHEDULED_TO = 42
MOST_TRAINLOADS = 2

PLACES_NEEDED = {role: 1 for role in Role if role != Role.STAVKA} | {Role.OIL: 2}


def _front(world: World, side: str) -> set[str]:
    """The side's locations from which a road leads to the enemy's."""
    enemy, ways = held(world, ENEMY[side]), roads(world)
    return {at for at in held(world, side) if any(to in enemy for to, _ in ways.get(at, ()))}


def _links_to(world: World, start: str, ends: set[str]) -> int | None:
    return next((way.length for end, way in by_road(world, start).items() if end in ends), None)


def _divisions(world: World, side: str) -> list[Force]:
    return [force for force in world.of(Force, side) if force.kind in DIVISIONS]


def roads_join_the_map(world: World) -> Iterator[str]:
    for part in sorted(networks(roads(world), world.rows(Location)), key=len, reverse=True)[1:]:
        yield f"No road joins {names(world, sorted(part))} to the rest of the map."


def has_the_named_places(world: World) -> Iterator[str]:
    for role, needed in PLACES_NEEDED.items():
        if (found := len(with_role(world, role))) < needed:
            yield f"The role “{role.label}” is given to {found} of the locations, not {needed}."


def railways_reach_the_front(world: World) -> Iterator[str]:
    roles = (Role.STAVKA, Role.AID_PORT, Role.PERSIA, Role.ENTRY)
    marked = {place.key for role in roles for place in with_role(world, role)}
    for key in sorted(marked | {factory.place for factory in world.all(Factory)}):
        place = world.get(Location, key)
        line = shortest(railways(world), key, held(world, place.nation))
        if not place.is_city or _front(world, place.nation).isdisjoint(line):
            yield f"{place.name} should be a city on a railway that reaches the front."


def germany_holds_only_poland(world: World) -> Iterator[str]:
    if inside := [place.key for place in world.of(Location, GERMANY) if not place.abroad]:
        yield f"Germany holds {names(world, inside)}, inside the USSR; it should hold only Poland."


def forces_stand_on_their_own_side(world: World) -> Iterator[str]:
    for force in out_of_supply(world):
        yield f"{force.name} is out of supply; every division should start in supply."
    standing: list[Force | Factory] = [*world.all(Force), *world.all(Factory)]
    for one in standing:
        if one.place and (place := world.get(Location, one.place)).nation != one.nation:
            yield f"{one.name} is in {place.name}, which the enemy holds."


def moscow_is_far_back(world: World) -> Iterator[str]:
    poland = {place.key for place in world.all(Location) if place.abroad}
    for moscow in with_role(world, Role.CAPITAL):
        depth = _links_to(world, moscow.key, poland) or 0
        if depth < LINKS_TO_MOSCOW:
            yield f"{moscow.name} is {depth} links from the border, not {LINKS_TO_MOSCOW} or more."
        for source in with_role(world, Role.SOVIET_SUPPLY):
            if (_links_to(world, source.key, poland) or 0) <= depth:
                yield f"{source.name} should be further from the border than {moscow.name} is."


def germany_can_attack(world: World) -> Iterator[str]:
    if _front(world, GERMANY).isdisjoint(force.place for force in _divisions(world, GERMANY)):
        yield "No German division stands on the border, so none can attack in the first turn."


def armies_are_comparable(world: World) -> Iterator[str]:
    german, soviet = (
        sum(afv_count(world, force.equipment) for force in world.of(Force, side)) for side in SIDES
    )
    if max(german, soviet) > WORST_ODDS * min(german, soviet):
        yield f"The sides have {german:,} and {soviet:,} AFVs, beyond {WORST_ODDS} to 1."


def divisions_are_sound(world: World, side: str) -> Iterator[str]:
    sizes = {force.name: afv_count(world, force.equipment) for force in _divisions(world, side)}
    if not FEWEST_DIVISIONS <= len(sizes) <= MOST_DIVISIONS:
        bound = f"{FEWEST_DIVISIONS} to {MOST_DIVISIONS}"
        yield f"The {troops(side)} have {counted(len(sizes), 'division')}, and should have {bound}."
    for name, size in sizes.items():
        if size < FEWEST_AFVS:
            yield f"{name} has {size} AFVs, and should have at least {FEWEST_AFVS}."
    most = book(world).division_cap
    if (large := sum(size > most for size in sizes.values())) > A_FEW:
        yield f"{large} {ADJECTIVE[side]} divisions have over {most} AFVs; only {A_FEW} should."


def has_air_cover(world: World, side: str) -> Iterator[str]:
    front, reach = _front(world, side), book(world).air_range
    bases = (force.place for force in world.of(Force, side) if force.kind == "air")
    if not any(0 < (_links_to(world, base, front) or 0) <= reach for base in bases):
        yield f"No {ADJECTIVE[side]} air division is behind the front and within {reach} links."


def _side_of(row: Scheduled) -> str:
    if isinstance(row, NewDivision):
        return row.nation
    return GERMANY if isinstance(row, GermanDelivery) else SOVIETS


def schedule_is_sound(world: World, side: str) -> Iterator[str]:
    rows = [row for row in schedules(world) if _side_of(row) == side]
    if not any(row.turns[-1] >= SCHEDULED_TO for row in rows):
        yield f"The {ADJECTIVE[side]} schedule should run to turn {SCHEDULED_TO} at least."
    weeks = range(world.now, world.now + SCHEDULED_TO)
    sent = sum(load(world, row.equipment) for row in rows for week in weeks if week in row.turns)
    if (weekly := Fraction(sent, len(weeks) * book(world).train_load)) > MOST_TRAINLOADS:
        yield (
            f"The {ADJECTIVE[side]} schedule averages {figure(weekly, 2)} trainloads a week, "
            f"and should not pass {MOST_TRAINLOADS}."
        )


OF_THE_WORLD = (
    roads_join_the_map,
    has_the_named_places,
    railways_reach_the_front,
    germany_holds_only_poland,
    forces_stand_on_their_own_side,
    moscow_is_far_back,
    germany_can_attack,
    armies_are_comparable,
)
OF_EACH_SIDE = (divisions_are_sound, has_air_cover, schedule_is_sound)


def check_opening(world: World) -> Iterator[str]:
    for overall in OF_THE_WORLD:
        yield from overall(world)
    for side in SIDES:
        for bound in OF_EACH_SIDE:
            yield from bound(world, side)
