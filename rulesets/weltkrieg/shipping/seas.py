"""Who may do what in each sea area, and the ways across the naval display."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import lru_cache

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import listed
from military.routes import Route, both_ways, shortest
from rulesets.weltkrieg.models.map import Passage, Port, Sea, Site, Waters
from rulesets.weltkrieg.nations import GERMANY, OTTOMANS, RUSSIA
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, side_of


class Activity(StrEnum):
    TRANSPORT = "transport"
    SUSTAIN = "sustain"
    LAND = "land"


DOING = {"transport": "sail transports", "sustain": "sustain units", "land": "make landings"}


def _entente_in_straits(world: World) -> bool:
    return any(
        world.get(Waters, port.waters).sea == Sea.STRAITS
        and port.working
        and side_of(world, world.get(Site, port.place).nation) == ENTENTE
        for port in world.rows(Port).values()
    )


def open_seas(world: World, nation: str, activity: str) -> frozenset[str]:
    figures, side = book(world), side_of(world, nation)
    rights: dict[str, Collection[str]] = {}
    if side == CENTRAL:
        rights = {
            Sea.STRAITS: figures.straits_rights,
            Sea.BALTIC: figures.baltic_rights if nation == GERMANY else (),
            Sea.BLACK_SEA: [Activity.TRANSPORT] if nation == OTTOMANS else (),
        }
    elif side == ENTENTE:
        barred = activity in figures.straits_need_port and not _entente_in_straits(world)
        rights = {
            Sea.NORTH_SEA: figures.north_sea_rights,
            Sea.CHANNEL: figures.channel_rights,
            Sea.MEDITERRANEAN: figures.mediterranean_rights,
            Sea.AEGEAN: figures.mediterranean_rights,
            Sea.PERSIAN_GULF: figures.gulf_rights,
            Sea.ATLANTIC: figures.unlisted_rights,
            Sea.OTHER: figures.unlisted_rights,
            Sea.STRAITS: () if barred else [activity],
            Sea.BLACK_SEA: figures.black_sea_rights if nation == RUSSIA else (),
        }
    return frozenset(sea for sea, allowed in rights.items() if activity in allowed)


@lru_cache(maxsize=512)
def _routes(
    passages: tuple[tuple[str, str, int], ...], waters: frozenset[str], start: str
) -> Mapping[str, Route]:
    return shortest(both_ways(passages), start, waters)


def _route(world: World, seas: Collection[str], start: str, end: str) -> Route | None:
    waters = frozenset(key for key, one in world.rows(Waters).items() if one.sea in seas)
    if start not in waters or end not in waters:
        return None
    passages = tuple((one.start, one.end, one.hexes) for one in world.rows(Passage).values())
    return _routes(passages, waters, start).get(end)


def _seas_from(world: World, nation: str, start: str, activity: str) -> frozenset[str]:
    """Russia's ships in the Black Sea are tied to it, and no others may join them."""
    seas, tied = open_seas(world, nation, activity), {Sea.BLACK_SEA}
    if nation != RUSSIA:
        return seas
    return seas & tied if world.get(Waters, start).sea in tied else seas - tied


def sea_route(world: World, nation: str, start: str, end: str, activity: str) -> Route | None:
    """The shortest way between two display hexes through seas that all allow an activity."""
    return _route(world, _seas_from(world, nation, start, activity), start, end)


def closed_seas(seas: Collection[str], activity: str) -> Refusal:
    names = listed(f"the {Sea(sea).label}" for sea in sorted(seas))
    reason = f"You may not {DOING[activity]} in {names}."
    if Sea.STRAITS in seas:
        reason += " The Entente needs a working port in the Straits."
    return Refusal(reason, "black-sea-limits" if Sea.BLACK_SEA in seas else "sea-area-rights")


def passage(world: World, nation: str, start: str, end: str, activity: str) -> Route:
    """The same, or a refusal that names the sea in the way."""
    if route := sea_route(world, nation, start, end, activity):
        return route
    direct = _route(world, Sea.values, start, end)
    if direct is None:
        ends = f"{world.name(Waters, start)} and {world.name(Waters, end)}"
        raise Refusal(f"No passage on the display joins {ends}.", "sea-area-rights")
    crossed = seas_on(world, direct)
    if nation == RUSSIA and Sea.BLACK_SEA in crossed and len(crossed) > 1:
        raise Refusal(
            "Russian shipping neither leaves nor enters the Black Sea.", "black-sea-limits"
        )
    raise closed_seas(crossed - open_seas(world, nation, activity), activity)


def display_hexes(count: int) -> str:
    return "1 display hex" if count == 1 else f"{count} display hexes"


def seas_on(world: World, route: Route) -> set[str]:
    return {world.get(Waters, stop).sea for stop in route.stops}
