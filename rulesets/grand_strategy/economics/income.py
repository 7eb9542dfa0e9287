"""The month's income in economy points and in manpower."""

from fractions import Fraction
from math import floor

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from economy.models import EconomyPoints
from rulesets.grand_strategy.economics.costs import Crew, add_manpower
from rulesets.grand_strategy.models import City, Nation, Region
from rulesets.grand_strategy.models.nations import TotalWar
from rulesets.grand_strategy.models.works import LostTrade
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_population, income_of, people_by_region


def mobilised_share(world: World, key: str) -> Number:
    """How much of this month counts as mobilised."""
    nation, figures = world.get(Nation, key), book(world)
    if nation.mobilised is None or nation.mobilised > world.now:
        return 0
    if nation.mobilised == world.now and figures.mobilise_pro_rata and figures.month_days:
        return 1 - Fraction(min(nation.mobilised_day - 1, figures.month_days), figures.month_days)
    return 1


def city_income(world: World, nation: str) -> int:
    return sum(income_of(world, city) for city in world.of(City, nation))


def trade_lost(world: World, nation: str) -> int:
    """The percentage of the bonus that wrecked ports cost (`port-wrecking-penalty`)."""
    ruling = world.find(LostTrade, nation)
    return ruling.cut if ruling else 0


def peacetime_bonus(world: World, nation: str) -> int:
    share = book(world).peacetime_bonus * (1 - mobilised_share(world, nation))
    return floor(
        city_income(world, nation) * share * Fraction(100 - trade_lost(world, nation), 100)
    )


@rule("monthly-income")
def collect_income(turn: Turn, nation: str) -> None:
    """A nation collects its cities' income, and a bonus until it mobilises."""
    treasury, income = EconomyPoints.of(turn, nation), city_income(turn, nation)
    turn.post(treasury, income, "City income")
    percent = figure(100 * book(turn).peacetime_bonus)
    working = f"Peacetime bonus: {percent}% of {figure(income)}, rounded down"
    if mobilised_share(turn, nation):
        working += ", for the days before mobilising"
    if cut := trade_lost(turn, nation):
        working += f", less {cut}% for wrecked ports"
    turn.post(treasury, peacetime_bonus(turn, nation), working)


def with_educated(world: World, manpower: Number) -> Crew:
    return Crew(manpower, manpower * book(world).educated_share)


def base_recruits(world: World, nation: str) -> Number:
    """The month's manpower from home, before Total War."""
    people = home_population(world, nation) * mobilised_share(world, nation)
    return Fraction(people, book(world).people_per_recruit)


def recruits(world: World, nation: str) -> Crew:
    total_war = world.get(Nation, nation).total_war == TotalWar.LAUNCHED
    factor = book(world).total_war_factor if total_war else 1
    return with_educated(world, base_recruits(world, nation) * factor)


@rule("manpower-income")
def collect_manpower(turn: Turn, nation: str) -> None:
    people, per = figure(home_population(turn, nation)), figure(book(turn).people_per_recruit)
    working = f"Recruits from {people} people, at 1 in {per}"
    if turn.get(Nation, nation).total_war == TotalWar.LAUNCHED:
        working += f", {counted(book(turn).total_war_factor, 'time')} over for Total War"
    add_manpower(turn, nation, recruits(turn, nation), working)


@rule("foreign-manpower")
def collect_occupied_manpower(turn: Turn, nation: str) -> None:
    per = book(turn).people_per_foreign_recruit
    for key, people in people_by_region(turn, nation).items():
        region = turn.get(Region, key)
        if region.nation != nation:
            working = f"Recruits from {figure(people)} people in {region.name}, at 1 in {per:,}"
            crew = with_educated(turn, Fraction(people, per))
            add_manpower(turn, nation, crew, working, region.nation)
