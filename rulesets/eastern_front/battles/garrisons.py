"""What defends a location besides its divisions."""

from campaign.engine.world import World
from campaign.figures import listed
from rulesets.eastern_front.fuel import moscow_is_lost
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.week import Attack
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY, SOVIETS
from rulesets.eastern_front.strength import Units, share

SPELT = {"heavy aa": "heavy AA", "light aa": "light AA", "ba-10": "BA-10"}
MOSCOW_WORKS = ("tank traps", "minefields", "pillboxes", "air support from its own fighters")


def is_soviet_moscow(place: Location) -> bool:
    return place.nation == SOVIETS and Role.CAPITAL in place.roles


def garrison(world: World, attack: Attack) -> Units:
    """`default-garrison` and `moscow-defence`. It is whole again for every battle."""
    figures, place = book(world), world.get(Location, attack.place)
    if is_soviet_moscow(place):
        full = figures.moscow_garrison
    elif attack.defended or not (place.is_city or figures.garrisons_in_fields):
        return {}
    else:
        full = figures.german_garrison if place.nation == GERMANY else figures.soviet_garrison
    weakened = place.nation == SOVIETS and moscow_is_lost(world)
    left = share(world, full, figures.garrison_without_moscow if weakened else 1)
    return {name: left[name] for name in full if name in left}


def garrison_in_words(world: World, attack: Attack) -> str:
    parts = [f"{n} {SPELT.get(name, name)}" for name, n in garrison(world, attack).items()]
    moscow = is_soviet_moscow(world.get(Location, attack.place))
    return listed([*parts, *(MOSCOW_WORKS if moscow else ())])


def battlefields(world: World) -> list[Attack]:
    """The attacks that meet any resistance."""
    return [attack for attack in world.all(Attack) if attack.defended or garrison(world, attack)]
