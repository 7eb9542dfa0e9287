"""`purchase-arrival`: where each kind of purchase can appear."""

from collections.abc import Mapping

from campaign.engine.inputs import Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from rulesets.island_war.calendar import in_play
from rulesets.island_war.models.forces import Traction, Unit
from rulesets.island_war.models.map import Nation, Sector, Terrain
from rulesets.island_war.models.price_list import VEHICLES, Item, Sort
from rulesets.island_war.price_list import unpacked
from rulesets.island_war.supply import not_cut_off
from rulesets.island_war.territory import besieged

RULE = "purchase-arrival"


def is_mechanised(world: World, items: Mapping[str, int], traction: str) -> bool:
    sorts = {world.get(Item, key).kind for key in unpacked(world, items)}
    towed = Sort.BATTERY in sorts and traction != Traction.HORSE
    return towed or not sorts.isdisjoint((*VEHICLES, Sort.MOTORCYCLE))


def no_site(world: World, nation: str, sector: Sector, mechanised: bool = False) -> Refusal | None:
    """Why units cannot be sent there, if they cannot. At the set-up any own sector will do."""
    minor = world.get(Nation, nation).minor
    if sector.nation != nation:
        return Refusal(f"You do not hold {sector.label(world)}.", RULE)
    if (
        not in_play(world)
        or sector.terrain in (Terrain.PORT, Terrain.CAPITAL)
        or (sector.terrain == Terrain.VILLAGE and minor)
        or (sector.terrain == Terrain.BASE and not mechanised)
    ):
        return None
    sites = "a port, a village or a capital" if minor else "a port or a capital"
    if sector.terrain == Terrain.BASE:
        return Refusal(f"Mechanised units cannot arrive at a base. Choose {sites}.", RULE)
    return Refusal(f"Units arrive at {sites}, or at a base if they are not mechanised.", RULE)


def _remarks(world: World, nation: str, sector: Sector) -> str:
    said = [Terrain(sector.terrain).label.lower()] if sector.name else []
    if no_site(world, nation, sector, mechanised=True):
        said.append("nothing mechanised")
    return ", ".join([*said, *(["besieged"] if besieged(world, sector) else [])])


def site() -> Pick[Sector]:
    return Pick("Sector", Sector, no_site, detail=_remarks)


def warn_of_siege(turn: Turn, sector: Sector) -> None:
    if besieged(turn, sector):
        where = sector.label(turn)
        turn.warn(f"If {where} is still besieged as the turn ends, this goes to the nearest site.")


class Supplied(dict[str, set[str]]):
    """By nation. No purchase changes it."""


def supplied(turn: Turn, nation: str) -> set[str]:
    if nation not in (found := turn.scratch(Supplied)):
        found[nation] = not_cut_off(turn, nation)
    return found[nation]


def require_supply(turn: Turn, unit: Unit, rule: str = "") -> None:
    """Commandos run no clock, and landed troops have sources that the map does not show."""
    fed = unit.landed_by or unit.place in supplied(turn, unit.nation)
    if unit.cut_off is not None or not fed:
        raise Refusal(f"{unit.label(turn)} is cut off. Open a supply route to it first.", rule)
