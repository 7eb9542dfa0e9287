"""Fleets and shipyards."""

from collections.abc import Iterator

from campaign.engine.world import World
from campaign.figures import figure
from military.models.fleets import Hull, NavalGroup
from rulesets.grand_strategy.economics.shipbuilding import free_slips
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.settings import book


def hulls_fit_their_yards(world: World) -> Iterator[str]:
    for city in world.all(City):
        if (free := free_slips(world, city)) < 0:
            yield (
                f"{city.name} is building {figure(city.shipyard - free)} points of hulls; "
                f"they should fit its shipyard of {city.shipyard:,}."
            )


def ships_are_in_own_ports(world: World, nation: Nation) -> Iterator[str]:
    ships: list[NavalGroup | Hull] = [*world.of(NavalGroup, nation.key)]
    ships += world.of(Hull, nation.key)
    for ship in ships:
        city = world.get(City, ship.place)
        if city.nation != nation.key or not city.port:
            yield f"{ship.name} is at {city.name}; it should be in a port of {nation.name}."


def can_build_a_full_group(world: World, nation: Nation) -> Iterator[str]:
    largest = max((city.shipyard for city in world.of(City, nation.key)), default=0)
    if largest < (needed := max(book(world).group_costs.values())):
        yield (
            f"The largest shipyard of {nation.name} holds {largest:,} points; "
            f"a great power should have one of {needed:,}, for a full group of any type."
        )
