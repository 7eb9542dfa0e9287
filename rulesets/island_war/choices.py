"""The choices that many orders share."""

from collections.abc import Sequence
from typing import Any

from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.map import Sector


def _where(world: World, nation: str, force: Force) -> str:
    return world.name(Sector, force.place)


def _with_whom(world: World, nation: str, unit: Unit) -> str:
    return f"{world.name(Force, unit.force)}, {world.name(Sector, unit.place)}"


def _not_held(world: World, nation: str, sector: Sector) -> Refusal | None:
    return None if sector.nation == nation else Refusal(f"You do not hold {sector.label(world)}.")


def own_force(label: str = "Force", **more: Any) -> Pick[Force]:
    return Pick(label, Force, detail=_where, **more)


def own_unit(label: str = "Unit", **more: Any) -> Pick[Unit]:
    return Pick(label, Unit, detail=_with_whom, **more)


def any_sector(label: str = "Sector", **more: Any) -> Pick[Sector]:
    return Pick(label, Sector, **more)


def own_sector(label: str = "Sector", **more: Any) -> Pick[Sector]:
    return Pick(label, Sector, _not_held, **more)


def sector_of(world: World, units: Sequence[Unit]) -> Sector:
    if len({unit.place for unit in units}) > 1:
        raise Refusal("These units are in different sectors. Give a line for each sector.")
    return world.get(Sector, units[0].place)
