"""Bounds on whether cities and factories can be fed, with all nations importing at once."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from rulesets.weltkrieg.bounds.economies import outside
from rulesets.weltkrieg.economy.market import Market
from rulesets.weltkrieg.economy.morale import shaken_at
from rulesets.weltkrieg.economy.survey import FOOD, MATERIALS, Country, Survey, noun
from rulesets.weltkrieg.models.economy import Demoralization, Stockpile
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import AUSTRIA, BRITAIN, GERMANY, OTTOMANS
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, SIDES, members

CENTRAL_HUNGER = (0, 10)
HUNGRY_MONTHS = 36
RUNNING_SHARE, RUNNING_MONTHS = Fraction(3, 4), 12


def _lacking(market: Market, nation: str, resource: str, wanted: Number) -> Number:
    return max(0, wanted - sum(market.take(nation, resource, wanted).values()))


def _hunger_in_pockets(country: Country) -> int:
    return sum(max(0, pocket.need - pocket.grown) for pocket in country.pockets)


def blockade_pinches(world: World) -> Iterator[str]:
    survey = Survey(world)
    for power in world.all(Power):
        country = survey[power.key]
        if power.key == BRITAIN and not country.gap(FOOD):
            yield f"{power.name} feeds itself, and should need the sea quotas to."
        if power.key in (GERMANY, AUSTRIA):
            short = int(country.gap(FOOD)) + _hunger_in_pockets(country)
            yield from outside(f"{power.name}'s monthly lack of food", short, CENTRAL_HUNGER)


def _with_every_great_power_at_war(world: World) -> World:
    """A neutral cannot import, so it is judged as it will stand on the one side it can join."""
    later = Turn(world)
    for power in later.all(Power):
        if power.great and not power.at_war:
            power.side = CENTRAL if power.key == OTTOMANS else ENTENTE
    return later


def _cities_are_fed(market: Market, power: Power) -> Iterator[str]:
    world, country = market.world, market.survey[power.key]
    short = _lacking(market, power.key, FOOD, country.gap(FOOD)) + _hunger_in_pockets(country)
    if short and power.side == ENTENTE:
        yield f"{power.name} lacks {figure(short)} food a month that the quotas cannot bring."
    room = shaken_at(world, power.key) - Demoralization.of(world, power.key).amount
    if short and short * book(world).hunger_demoralization * HUNGRY_MONTHS >= room:
        yield f"Hunger alone would shake {power.name} within {HUNGRY_MONTHS} months."


def _factories_are_fed(market: Market, power: Power) -> Iterator[str]:
    world, country = market.world, market.survey[power.key]
    running = ceil(RUNNING_SHARE * len(country.network))
    for resource in MATERIALS:
        stock = Fraction(Stockpile.of(world, power.key, resource).amount, RUNNING_MONTHS)
        gap = running * book(world).factory_inputs[resource] - country.output[resource] - stock
        if short := _lacking(market, power.key, resource, gap):
            yield (
                f"{power.name} lacks {figure(short, 2)} {noun(resource)} a month to run "
                f"{running} of its {len(country.network)} factories for {RUNNING_MONTHS} months."
            )


def food_and_materials_last(world: World) -> Iterator[str]:
    later = _with_every_great_power_at_war(world)
    powers = [later.get(Power, key) for side in SIDES for key in members(later, side)]
    market = Market(later)
    for power in powers:
        yield from _cities_are_fed(market, power)
    for power in powers:
        if power.great:
            yield from _factories_are_fed(market, power)
