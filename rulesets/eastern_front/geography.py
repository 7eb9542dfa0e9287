"""Who holds what, and the ways between locations."""

from collections.abc import Collection, Iterable

from campaign.engine.world import World
from campaign.figures import listed
from military.models.map import Connection
from military.routes import Route, Ways, both_ways, shortest
from military.tracing import traced
from rulesets.eastern_front.models.map import Location, Railway, Road, Role
from rulesets.eastern_front.sides import GERMANY, SOVIETS

SOURCE = {GERMANY: Role.GERMAN_SUPPLY, SOVIETS: Role.SOVIET_SUPPLY}


def _ways(joins: Iterable[Connection]) -> Ways:
    ends = sorted({tuple(sorted((join.start, join.end))) for join in joins})
    return both_ways((start, end, 1) for start, end in ends)


def roads(world: World) -> Ways:
    return world.derive(Road, _ways)


def railways(world: World) -> Ways:
    return world.derive(Railway, _ways)


def links(world: World) -> Ways:
    by_road, by_rail = roads(world), railways(world)
    return {**by_road} | {at: sorted({*near, *by_road.get(at, ())}) for at, near in by_rail.items()}


def neighbours(world: World, place: str) -> list[str]:
    return [there for there, _ in roads(world).get(place, ())]


def by_road(world: World, start: str, most: int | None = None) -> dict[str, Route]:
    """The way to every location within so many links, nearest first, whoever holds it."""
    return shortest(roads(world), start, world.rows(Location), most=most)


def by_any_link(
    world: World, start: str, passable: Collection[str] | None = None
) -> dict[str, Route]:
    return shortest(links(world), start, world.rows(Location) if passable is None else passable)


def held(world: World, nation: str) -> set[str]:
    return {key for key, place in world.rows(Location).items() if place.nation == nation}


def rail_cities(world: World, nation: str) -> set[str]:
    lines = railways(world)
    return {city.key for city in world.of(Location, nation) if city.is_city and city.key in lines}


def _with_roles(places: Collection[Location]) -> list[str]:
    return [place.key for place in places if place.roles]


def with_role(world: World, role: Role, nation: str = "") -> list[Location]:
    keys, word = world.derive(Location, _with_roles), role.value
    places = (world.get(Location, key) for key in keys)
    return [place for place in places if word in place.roles and nation in ("", place.nation)]


def supplied(world: World, nation: str) -> set[str]:
    """`supply-line`: the side's locations that its own roads or railways join to a source."""
    own = held(world, nation)
    sources = (place.key for place in with_role(world, SOURCE[nation], nation))
    return traced(links(world), sources, own) & own


def home_city(world: World, nation: str) -> Location | None:
    """Where a side's units enter the map: Germany's entry city, or else a source of supply."""
    entries = with_role(world, Role.ENTRY, nation) if nation == GERMANY else []
    sources = with_role(world, SOURCE[nation], nation)
    return next((place for place in (*entries, *sources) if place.is_city), None)


def names(world: World, places: Collection[str], joint: str = "and") -> str:
    return listed((world.name(Location, key) for key in places), joint)
