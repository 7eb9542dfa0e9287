"""Feeding the cities."""

from collections.abc import Iterable

from campaign.engine.turn import Turn, rule
from campaign.figures import counted, listed
from rulesets.weltkrieg.economy.survey import FOOD, surveyed
from rulesets.weltkrieg.models.economy import Demoralization, Shortage, Stockpile
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.settings import book


def forget_shortages(turn: Turn, nation: str) -> None:
    for shortage in turn.of(Shortage, nation):
        turn.remove(shortage)


def flag(turn: Turn, nation: str, place: str, resources: Iterable[str]) -> Shortage:
    shortage = turn.find(Shortage, f"{nation}:{place}")
    shortage = shortage or turn.add(Shortage.make(nation=nation, place=place))
    shortage.resources = list(dict.fromkeys([*shortage.resources, *resources]))
    return shortage


def census(cities: int, hexsides: int) -> str:
    towns = f"{cities} personnel {'city' if cities == 1 else 'cities'}"
    return f"{towns} and {counted(hexsides, 'urban hexside')}" if hexsides else towns


@rule("food-shortfall")
def _go_hungry(turn: Turn, nation: str, sites: list[Site], lacking: int, working: str) -> None:
    points = lacking * book(turn).hunger_demoralization
    turn.post(Demoralization.of(turn, nation), points, working)
    turn.lack(nation, f"{working}, which adds {points} DM.")
    for site in sites:
        if site.cities or site.hexsides:
            flag(turn, nation, site.key, [FOOD])


@rule("food-need")
def feed(turn: Turn, nation: str) -> None:
    country, store = surveyed(turn)[nation], Stockpile.of(turn, nation, FOOD)
    cities, need, held = country.cities, country.appetite(country.cities), int(store.amount)
    eaters = census(sum(site.cities for site in cities), sum(site.hexsides for site in cities))
    turn.post(store, -min(held, need), f"Eaten by {eaters}, with a need of {need}")
    turn.post(store, -store.amount, "Spare food does not keep", "food-shortfall")
    if held < need:
        _go_hungry(
            turn, nation, cities, need - held, f"Your cities need {need} food and get {held}"
        )
    for pocket in country.pockets:
        if pocket.grown < pocket.need:
            names = listed(site.name for site in pocket.sites if site.cities or site.hexsides)
            working = f"The pocket at {names} needs {pocket.need} food and grows {pocket.grown}"
            _go_hungry(turn, nation, pocket.sites, pocket.need - pocket.grown, working)
