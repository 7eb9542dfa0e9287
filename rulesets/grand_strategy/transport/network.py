"""The part of the map that is open to a nation."""

from collections.abc import Collection

from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from diplomacy.wars import enemies
from military.models.map import Theatre
from military.routes import LandMap
from rulesets.grand_strategy.models import City


def friends(world: World, nation: str) -> set[str]:
    """The nation itself, and those at war with an enemy of its own but not with it."""
    foes = enemies(world, nation)
    return {nation, *(ally for foe in foes for ally in enemies(world, foe))} - set(foes)


def friendly_cities(world: World, nation: str, hosts: Collection[str] = ()) -> set[str]:
    holders = friends(world, nation) | set(hosts)
    return {city.key for city in world.all(City) if city.nation in holders}


def land_map(world: World, nation: str, hosts: Collection[str] = ()) -> LandMap:
    return LandMap.of(world, friendly_cities(world, nation, hosts))


def cities_in(world: World, theatre: str) -> set[str]:
    return {city.key for city in world.all(City) if city.theatre == theatre}


def not_friendly(world: World, nation: str, city: City) -> Refusal | None:
    if city.nation == nation or city.nation in friends(world, nation):
        return None
    return Refusal(f"{city.name} is held neither by you nor by an ally in your war.")


def friendly_city(label: str, help: str = "") -> Pick[City]:
    def theatre(world: World, nation: str, city: City) -> str:
        return world.name(Theatre, city.theatre)

    return Pick(label, City, not_friendly, detail=theatre, help=help)
