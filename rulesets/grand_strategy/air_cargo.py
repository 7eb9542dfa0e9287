"""What each kind of air transport can carry (`air-transport-limits`)."""

from collections.abc import Iterable

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.grand_strategy.models import Category, Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.settings import book

TRANSPORTS = {Category.AIR_TRANSPORT, Category.LARGE_AIR_TRANSPORT}
FLIERS = {*AIRCRAFT, *TRANSPORTS}
CARRIED_BY_HAND = {
    Category.SQUAD,
    Category.ENGINEERS,
    Category.SUPPORT,
    Category.COMMAND,
    Category.IRREGULARS,
    Category.MACHINE_GUN,
    Category.AT_RIFLE,
}
CALIBRE_ROWS: dict[str, str] = {
    Category.MORTAR: "mortar",
    Category.ARTILLERY: "gun",
    Category.AT_GUN: "gun",
    Category.AA_GUN: "gun",
}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def fits(world: World, item: Equipment, *, large: bool) -> bool:
    figures = book(world)
    if item.category in CARRIED_BY_HAND:
        return True
    if row := CALIBRE_ROWS.get(item.category):
        calibres = figures.air_calibres if large else figures.normal_air_calibres
        return 0 < item.calibre <= calibres[row]
    names = {_letters(item.key), _letters(item.name)}
    return large and not names.isdisjoint(map(_letters, figures.air_vehicles))


def require_fit(world: World, items: Iterable[Equipment], field: str = "") -> None:
    for item in items:
        if not fits(world, item, large=True):
            unknown = item.category in CALIBRE_ROWS and not item.calibre
            why = "its calibre is not listed" if unknown else "no air transport takes it"
            reason = f"{item.name} cannot go by air: {why}."
            raise Refusal(reason, "air-transport-limits", field=field)
