"""The sanity bounds of a starting position.

Where a bound is loose ("about", "near", "a few"), a constant beside its check says how loose.
"""

from collections.abc import Iterator

from campaign.engine.world import World
from rulesets.grand_strategy.bounds import (
    armies,
    balance,
    economies,
    fleets,
    geography,
    supply,
    trees,
)
from rulesets.grand_strategy.models import Nation

OF_THE_WORLD = (
    balance.starts_in_the_first_month,
    balance.has_the_full_cast,
    balance.powers_are_similar_but_unequal,
    balance.largest_neutral_is_a_third_of_a_power,
    balance.tools_industries_are_equal,
    balance.all_are_at_peace,
    balance.map_is_tall_enough,
    geography.cities_are_on_the_map,
    geography.sea_zones_are_connected,
    geography.has_every_climate,
    geography.climates_run_north_to_south,
    fleets.hulls_fit_their_yards,
)
OF_EVERY_NATION = (
    balance.is_unmobilised,
    balance.morale_is_standard,
    economies.income_covers_domestic_spending,
    economies.income_suits_population,
    economies.has_reserves,
    economies.caps_cover_surplus,
    economies.caps_cover_tools,
    economies.manpower_suits_population,
    supply.has_a_stockpile,
    supply.munitions_cover_the_forces,
    supply.rail_carries_the_supply,
    supply.every_theatre_can_be_supplied,
    armies.units_could_be_formed,
    armies.airfields_have_room,
    armies.commands_are_sound,
    fleets.ships_are_in_own_ports,
)
OF_A_GREAT_POWER = (
    economies.line_takes_a_few_months,
    economies.atomic_attempt_is_heavy_but_possible,
    trees.capacity_keeps_the_schedule,
    trees.educated_can_staff_research,
    trees.tree_can_be_finished,
    trees.tree_can_deliver_the_bomb,
    fleets.can_build_a_full_group,
)
OF_A_NEUTRAL = (trees.has_no_tree,)


def check_opening(world: World) -> Iterator[str]:
    """One sentence for each bound that the position breaks."""
    for overall in OF_THE_WORLD:
        yield from overall(world)
    for nation in world.all(Nation):
        for bound in (*OF_EVERY_NATION, *(OF_A_NEUTRAL if nation.neutral else OF_A_GREAT_POWER)):
            yield from bound(world, nation)
