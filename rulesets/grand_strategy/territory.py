"""A nation's cities and people."""

from collections.abc import Iterable

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models import City, Region, SurrenderedIncome


def home_of(world: World, city: City) -> str:
    return world.get(Region, city.region).nation


def is_occupied(world: World, city: City) -> bool:
    return home_of(world, city) != city.nation


def home_cities(world: World, nation: str) -> list[City]:
    """Its own cities, whoever holds them."""
    return [city for city in world.all(City) if home_of(world, city) == nation]


def ruled_cities(world: World, nation: str) -> list[City]:
    """Those that it holds, but for any in limbo (`captured-cities`)."""
    return [city for city in world.of(City, nation) if not city.limbo]


def occupied_cities(world: World, nation: str) -> list[City]:
    return [city for city in ruled_cities(world, nation) if is_occupied(world, city)]


def home_population(world: World, nation: str) -> int:
    """The people in the home cities that it still rules."""
    cities = ruled_cities(world, nation)
    return sum(city.population for city in cities if not is_occupied(world, city))


def people_by_region(world: World, nation: str) -> dict[str, int]:
    people: dict[str, int] = {}
    for city in ruled_cities(world, nation):
        people[city.region] = people.get(city.region, 0) + city.population
    return people


def _surrendered(world: World, city: City) -> int:
    account = world.find(SurrenderedIncome, f"{city.nation}:{city.key}")
    return int(account.amount) if account else 0


def income_of(world: World, city: City) -> int:
    return 0 if city.limbo else max(0, city.income - _surrendered(world, city))


def cap_of(world: World, city: City) -> int:
    if city.cut_off or city.limbo:
        return 0
    return max(0, city.spending_cap - _surrendered(world, city))


def not_held(world: World, nation: str, city: City) -> Refusal | None:
    return None if city.nation == nation else Refusal(f"{city.name} is not one of your cities.")


def in_limbo(city: City) -> Refusal | None:
    if city.limbo:
        return Refusal(f"{city.name} is in limbo until this month ends.", "captured-cities")
    return None


def not_ruled(world: World, nation: str, city: City) -> Refusal | None:
    return not_held(world, nation, city) or in_limbo(city)


def nearest(cities: Iterable[City], to: City) -> City | None:
    """The closest by the map's degrees, with those of the same theatre first."""

    def remoteness(city: City) -> tuple[bool, Number, str]:
        east = max(city.longitude - to.longitude, to.longitude - city.longitude)
        square = (city.latitude - to.latitude) ** 2 + min(east, 360 - east) ** 2
        return city.theatre != to.theatre, square, city.key

    return min((city for city in cities if city.key != to.key), key=remoteness, default=None)
