"""What an economy point buys (`morale-prices`), and the limits on spending it."""

from collections.abc import Hashable, Mapping
from fractions import Fraction

from campaign.engine.turn import Turn
from campaign.figures import Number
from economy.models import EconomyPoints
from economy.paying import FromAllowance, FromBudget, Need
from rulesets.grand_strategy.models import City, Nation, Region
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import cap_of, is_occupied


class OpeningMorale(dict[str, Number]):
    """Each nation's morale as the economics phase opened."""


def fix_prices(turn: Turn, nation: str) -> None:
    turn.scratch(OpeningMorale)[nation] = morale_of(turn, nation).amount


def bought_for_one(turn: Turn, city: City, prices: Mapping[int, int]) -> int:
    if is_occupied(turn, city):
        return row_at(prices, turn.get(Region, city.region).occupied_morale)
    if book(turn).prices_after_spending:
        return row_at(prices, morale_of(turn, city.nation).amount)
    return row_at(prices, turn.scratch(OpeningMorale)[city.nation])


def points_for_one(turn: Turn, city: City) -> int:
    return bought_for_one(turn, city, book(turn).points_by_morale)


def budget(turn: Turn, nation: str, each: Number, unit: str, for_one: int) -> Need:
    """The price of `each` units an item, on the budget line for that unit (`economy-rounding`)."""
    line: Hashable = (unit, turn.outcome["number"]) if book(turn).round_per_order else unit
    treasury = EconomyPoints.of(turn, nation)
    return FromBudget(turn, Fraction(each, for_one), "", treasury, line, for_one, unit)


def city_room(turn: Turn, city: City, each: Number) -> Need:
    title = f"EP that can be spent in {city.name}"
    title += ", which no funds reach" if city.cut_off else ""
    title += ", which is in limbo" if city.limbo else ""
    key = ("city", city.key)
    return FromAllowance(turn, each, "city-spending-limit", key, title, cap_of(turn, city))


def spending(turn: Turn, city: City, each: Number, unit: str, for_one: int) -> list[Need]:
    """Money spent in a city counts against the treasury and, unrounded, against the city's cap."""
    money = budget(turn, city.nation, each, unit, for_one)
    return [money, city_room(turn, city, money.each)]


def points(turn: Turn, city: City, each: Number) -> list[Need]:
    return spending(turn, city, each, "points", points_for_one(turn, city))


def tools_industry(turn: Turn, nation: str, each: Number) -> FromAllowance:
    most = turn.get(Nation, nation).tools_industry
    title = "Tool points from your tools industry"
    return FromAllowance(turn, each, "tools-industry-limit", ("tools", nation), title, most)
