"""The groups of nations that a message can go to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from campaign.engine.world import World
from campaign.models import Nation
from diplomacy.wars import enemies, war_between


def sides_in_wars(world: World, nation: str) -> dict[str, list[str]]:
    foes = enemies(world, nation)
    friends = [
        key
        for key in world.rows(Nation)
        if key not in foes and any(war_between(world, key, foe) for foe in foes)
    ]
    return {"Your side": friends, "Your enemies": foes}


@dataclass(frozen=True, kw_only=True)
class Sides:
    sides: Callable[[World, str], Mapping[str, Sequence[str]]] = sides_in_wars
    """Groups that a nation can write to, by title. They must follow from public tables alone."""
