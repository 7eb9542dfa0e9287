"""The sanity bounds of a start in August 1914. Each check names what is wrong, in a sentence.

What no position may hold, such as a negative count or a port of level 6, the importer refuses.
"""

from collections.abc import Iterator

from campaign.engine.world import World
from rulesets.weltkrieg.bounds import economies, feeding, politics, shipping
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.models.politics import Power

OF_THE_WORLD = (
    politics.sites_are_on_the_map,
    politics.has_the_named_places,
    politics.sides_are_those_of_1914,
    politics.belligerents_have_players,
    politics.nobody_is_shaken,
    politics.only_the_ottomans_waver,
    politics.neutrals_are_by_the_book,
    feeding.blockade_pinches,
    feeding.food_and_materials_last,
    shipping.western_powers_have_ports,
    shipping.pipelines_are_allowed,
    shipping.merchants_cover_units_abroad,
    shipping.entente_can_move_troops,
)
OF_EVERY_NATION = (
    economies.factories_are_joined,
    economies.industry_suits_its_rank,
    economies.manpower_suits_its_rank,
    economies.reserves_are_modest,
    economies.stocks_are_whole,
)
OF_A_GREAT_POWER = (economies.factories_are_mixed, economies.can_pay_for_a_war)


def check_opening(world: World) -> Iterator[str]:
    for overall in OF_THE_WORLD:
        yield from overall(world)
    survey = Survey(world)
    for power in world.all(Power):
        for bound in (*OF_EVERY_NATION, *(OF_A_GREAT_POWER if power.great else ())):
            yield from bound(survey[power.key], power)
