"""The choices that many orders share."""

from collections.abc import Callable, Sequence
from typing import Any

from campaign.engine.inputs import MOST, Pick, Shortlist
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import counted
from rulesets.island_war.forces.roster import units_of
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import ON_FOOT, Sort
from rulesets.island_war.settings import book
from rulesets.island_war.summaries import allowance
from rulesets.island_war.territory import distances

NEAR = 2
"""In links."""

Where = Callable[[World, str, Sector], object]


def _anywhere(world: World, nation: str, sector: Sector) -> bool:
    return True


def size(world: World, units: Sequence[Unit]) -> str:
    """A name says what was bought, but not how much of it is there."""
    strength = Strength(world, units)
    platoons, squads = divmod(
        strength.count(Sort.SQUAD, Sort.MOTORCYCLE), book(world).platoon_squads
    )
    counts = {
        "platoon": platoons,
        "squad": squads,
        "team": strength.count(*ON_FOOT) - strength.count(Sort.SQUAD, Sort.HQ),
        "gun": strength.guns,
        "vehicle": strength.vehicles,
    }
    held = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    return held or counted(strength.count(Sort.HQ), "HQ")


def _force(world: World, nation: str, force: Force) -> str:
    units = units_of(world, force)
    points = allowance(world, units) if units else 0
    return f"{world.name(Sector, force.place)} · {size(world, units)} · {points} MP"


def _unit(world: World, nation: str, unit: Unit) -> str:
    force = world.name(Force, unit.force)
    among = "" if force.removesuffix(f" {unit.code}") == unit.name else f" · in {force}"
    return f"{world.name(Sector, unit.place)} · {size(world, [unit])}{among}"


def _not_held(world: World, nation: str, sector: Sector) -> Refusal | None:
    return None if sector.nation == nation else Refusal(f"You do not hold {sector.label(world)}.")


def _by_sector(first: Where) -> Callable[[World, str, Force | Unit], int]:
    """Lists those that stand together one after another, from the sectors that suit an order."""

    def likely(world: World, nation: str, troops: Force | Unit) -> int:
        sector = world.get(Sector, troops.place)
        return (MOST if first(world, nation, sector) else 0) - sector.number

    return likely


def own_force(label: str = "Force", first: Where = _anywhere, **more: Any) -> Pick[Force]:
    return Pick(label, Force, detail=_force, likely=_by_sector(first), **more)


def own_unit(label: str = "Unit", first: Where = _anywhere, **more: Any) -> Pick[Unit]:
    return Pick(label, Unit, detail=_unit, likely=_by_sector(first), **more)


def any_sector(label: str = "Sector", **more: Any) -> Pick[Sector]:
    return Pick(label, Sector, **more)


def around(world: World, place: str, most: int) -> dict[str, str]:
    """The sectors within so many links, nearest first, each with how far off it is."""
    near = distances(world, place, most).items()
    return {key: f"{counted(links, 'link')} away" if links else "here" for key, links in near}


def near_the_force(label: str = "Sector", **more: Any) -> Pick[Sector]:
    def nearby(world: World, nation: str) -> dict[str, dict[str, str]]:
        return {force.key: around(world, force.place, NEAR) for force in world.of(Force, nation)}

    return any_sector(label, shortlist=Shortlist("force", "Near the force", nearby), **more)


def own_sector(label: str = "Sector", **more: Any) -> Pick[Sector]:
    return Pick(label, Sector, _not_held, **more)


def sector_of(world: World, units: Sequence[Unit]) -> Sector:
    if len({unit.place for unit in units}) > 1:
        raise Refusal("These units are in different sectors. Give a line for each sector.")
    return world.get(Sector, units[0].place)
