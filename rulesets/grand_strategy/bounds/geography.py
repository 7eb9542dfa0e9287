"""Theatres, climate bands and sea zones."""

from collections.abc import Iterator
from itertools import combinations

from campaign.engine.world import World
from campaign.figures import listed
from military.models.map import Climate, SeaLane, SeaZone, Theatre
from military.routes import both_ways, is_located
from military.tracing import networks
from rulesets.grand_strategy.models import City


def cities_are_on_the_map(world: World) -> Iterator[str]:
    for city in world.all(City):
        if not city.theatre:
            yield f"{city.name} is in no theatre; every city should be in one."
        if city.port and not city.zone:
            yield f"{city.name} is on no sea zone; every port should be on one."


def sea_zones_are_connected(world: World) -> Iterator[str]:
    lanes = both_ways((lane.start, lane.end, 1) for lane in world.all(SeaLane))
    for sea in sorted(networks(lanes, world.rows(SeaZone)), key=len, reverse=True)[1:]:
        names = listed(world.name(SeaZone, zone) for zone in sorted(sea))
        yield f"No lane joins {names} to the other sea zones; they should all be connected."


def has_every_climate(world: World) -> Iterator[str]:
    used = {theatre.climate for theatre in world.all(Theatre)}
    for climate in Climate.values:
        if climate not in used:
            yield f"No theatre is in the {climate} climate band; the map should span all three."


def climates_run_north_to_south(world: World) -> Iterator[str]:
    """A theatre may straddle two bands, so only one that is wholly out of place is named."""
    cities: dict[str, list[City]] = {}
    for city in sorted(filter(is_located, world.all(City)), key=lambda city: city.latitude):
        cities.setdefault(city.theatre, []).append(city)
    theatres = [theatre for theatre in world.all(Theatre) if theatre.key in cities]
    theatres.sort(key=lambda theatre: Climate.values.index(theatre.climate))
    named: set[str] = set()
    for cold, warm in combinations(theatres, 2):
        inverted = cities[cold.key][-1].latitude < cities[warm.key][0].latitude
        if inverted and cold.climate != warm.climate and not named & {cold.key, warm.key}:
            named |= {cold.key, warm.key}
            yield (
                f"{cold.name} ({cold.climate} band) lies wholly south of {warm.name} "
                f"({warm.climate} band); the bands should run from north to south."
            )
