"""The sanity bounds of a starting position."""

from collections.abc import Iterator

from campaign.engine.world import World
from rulesets.island_war.bounds import balance, geography, kits, marches
from rulesets.island_war.models.map import Nation

OF_THE_WORLD = (
    geography.map_is_connected,
    geography.numbers_are_unique,
    geography.nothing_is_contested,
    geography.major_rivers_are_bridged,
    balance.majors_are_matched,
    balance.the_rest_is_in_proportion,
    kits.every_kit_has_a_buyer,
)
OF_EVERY_NATION = (
    geography.has_its_sites,
    geography.every_sector_earns,
    geography.every_unit_is_supplied,
    balance.budgets_suit_income,
    kits.offers_every_arm,
)
OF_A_MAJOR = (geography.capital_has_a_railway, geography.can_be_invaded)


def check_opening(world: World) -> Iterator[str]:
    """One sentence for each bound that the position breaks."""
    for overall in OF_THE_WORLD:
        yield from overall(world)
    for nation in world.all(Nation):
        for bound in (*OF_EVERY_NATION, *(() if nation.minor else OF_A_MAJOR)):
            yield from bound(world, nation)
    yield from marches.capitals_are_safe_at_first(world)
    yield from marches.enemies_can_meet(world)
