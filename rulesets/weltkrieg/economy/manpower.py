"""Manpower from the cities, and for nations in exile."""

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.weltkrieg.calendar import today
from rulesets.weltkrieg.economy.food import census
from rulesets.weltkrieg.economy.survey import Country, surveyed
from rulesets.weltkrieg.models.economy import Manpower
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.nations import BELGIUM, SERBIA
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import ENTENTE, enemies, side_of

EXILES = (BELGIUM, SERBIA)
QUARTER_MONTHS = (1, 4, 7, 10)


def personnel_centres(world: World, nation: str) -> list[Site]:
    return [site for site in world.all(Site) if site.home == nation and site.personnel_centres]


def in_exile(world: World, nation: str) -> bool:
    if nation not in EXILES or side_of(world, nation) != ENTENTE:
        return False
    centres, foes = personnel_centres(world, nation), enemies(world, nation)
    return bool(centres) and all(site.nation in foes for site in centres)


def recruits(country: Country) -> tuple[int, str]:
    """A month's manpower from its cities, and the working."""
    figures, sites = book(country.world), country.homeland
    joined, each = figures.joined_cities_give_manpower, figures.manpower_raised
    cities = sum(site.personnel_centres if joined else site.cities for site in sites)
    hexsides = sum(site.hexsides for site in sites)
    return cities * each["city"] + hexsides * each["hexside"], f"From {census(cities, hexsides)}"


def exile_recruits(world: World, nation: str) -> int:
    due = today(world).month in QUARTER_MONTHS and in_exile(world, nation)
    return book(world).exile_manpower if due else 0


@rule("manpower-income")
def recruit(turn: Turn, nation: str) -> None:
    pool = Manpower.of(turn, nation)
    turn.post(pool, *recruits(surveyed(turn)[nation]))
    turn.post(pool, exile_recruits(turn, nation), "The quarter's men in exile", "exile-manpower")
