"""A nation's cities and people."""

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.grand_strategy.models import City, Region, SurrenderedIncome


def home_of(world: World, city: City) -> str:
    return world.get(Region, city.region).nation


def is_occupied(world: World, city: City) -> bool:
    return home_of(world, city) != city.nation


def home_population(world: World, nation: str) -> int:
    """The people in the home cities that it still holds."""
    return sum(city.population for city in world.of(City, nation) if not is_occupied(world, city))


def people_by_region(world: World, nation: str) -> dict[str, int]:
    people: dict[str, int] = {}
    for city in world.of(City, nation):
        people[city.region] = people.get(city.region, 0) + city.population
    return people


def _surrendered(world: World, city: City) -> int:
    account = world.find(SurrenderedIncome, f"{city.nation}:{city.key}")
    return int(account.amount) if account else 0


def income_of(world: World, city: City) -> int:
    return max(0, city.income - _surrendered(world, city))


def cap_of(world: World, city: City) -> int:
    return 0 if city.cut_off else max(0, city.spending_cap - _surrendered(world, city))


def not_held(world: World, nation: str, city: City) -> Refusal | None:
    return None if city.nation == nation else Refusal(f"{city.name} is not one of your cities.")
