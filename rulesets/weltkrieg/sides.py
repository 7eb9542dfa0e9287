"""Who is with whom. A nation that the position leaves out counts as neutral."""

from campaign.engine.world import World
from rulesets.weltkrieg.models.politics import Power, Side
from rulesets.weltkrieg.settings import book

CENTRAL, ENTENTE, NEUTRAL = Side.CENTRAL.value, Side.ENTENTE.value, Side.NEUTRAL.value
SIDES = (CENTRAL, ENTENTE)
"""In the order in which they play a board turn."""
OTHER = {CENTRAL: ENTENTE, ENTENTE: CENTRAL}


def side_of(world: World, nation: str) -> str:
    power = world.find(Power, nation)
    return power.side if power else NEUTRAL


def at_war(world: World, nation: str) -> bool:
    return side_of(world, nation) != NEUTRAL


def members(world: World, side: str) -> list[str]:
    return [key for key, power in world.rows(Power).items() if power.side == side]


def friends(world: World, nation: str) -> list[str]:
    """It and its allies. A neutral has none."""
    return members(world, side_of(world, nation)) if at_war(world, nation) else [nation]


def enemies(world: World, nation: str) -> list[str]:
    return members(world, OTHER[side_of(world, nation)]) if at_war(world, nation) else []


def books_open_to(world: World, nation: str) -> list[str]:
    """Whose shared tables it sees, which is also who sees its own."""
    return list(world.rows(Power)) if book(world).open_books else friends(world, nation)


def side_name(side: str) -> str:
    return f"the {Side(side).label}"
