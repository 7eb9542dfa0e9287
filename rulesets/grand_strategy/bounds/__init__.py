"""The sanity bounds of a starting position.

Where a bound is loose ("about", "near", "a few"), a constant beside its check says how loose.
Bounds on units, sea zones, railways and climate have no tables to be read from.
"""

from collections.abc import Iterator

from campaign.engine.world import World
from rulesets.grand_strategy.bounds import balance, economies, forces, trees
from rulesets.grand_strategy.models import Nation

OF_THE_WORLD = (
    balance.starts_in_the_first_month,
    balance.has_the_full_cast,
    balance.powers_are_similar_but_unequal,
    balance.largest_neutral_is_a_third_of_a_power,
    balance.tools_industries_are_equal,
    balance.all_are_at_peace,
    balance.map_is_tall_enough,
    forces.hulls_fit_their_yards,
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
    forces.can_supply_an_army,
    forces.ships_are_in_own_ports,
)
OF_A_GREAT_POWER = (
    economies.line_takes_a_few_months,
    economies.atomic_attempt_is_heavy_but_possible,
    trees.capacity_keeps_the_schedule,
    trees.educated_can_staff_research,
    trees.tree_can_be_finished,
    trees.tree_can_deliver_the_bomb,
    forces.can_build_a_full_group,
)
OF_A_NEUTRAL = (trees.has_no_tree,)


def check_opening(world: World) -> Iterator[str]:
    """One sentence for each bound that the position breaks."""
    for overall in OF_THE_WORLD:
        yield from overall(world)
    for nation in world.all(Nation):
        for bound in (*OF_EVERY_NATION, *(OF_A_NEUTRAL if nation.neutral else OF_A_GREAT_POWER)):
            yield from bound(world, nation)
