"""Bounds on one nation's factories, manpower and reserves."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from campaign.figures import figure
from economy.models import Supply
from rulesets.weltkrieg.economy.allotting import smallest
from rulesets.weltkrieg.economy.factories import level, names
from rulesets.weltkrieg.economy.manpower import recruits
from rulesets.weltkrieg.economy.survey import MATERIALS, Country, noun
from rulesets.weltkrieg.models.economy import Manpower, Stockpile
from rulesets.weltkrieg.models.forces import Arm
from rulesets.weltkrieg.models.map import Factory, Product, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.production.costs import price
from rulesets.weltkrieg.settings import book

GREAT_FACTORIES, LESSER_FACTORIES, GREAT_LEVELS = (4, 30), (0, 4), (2, 5)
GREAT_MANPOWER, LESSER_MANPOWER = (8, 50), (1, 10)
MOST_NAVAL = Fraction(1, 4)
MONTHS_IN_HAND = 12
DIVISION_SP, SUPPLY_POINTS = 4, 10


def outside(subject: str, found: int, bound: tuple[int, int]) -> Iterator[str]:
    if not bound[0] <= found <= bound[1]:
        yield f"{subject} is {found}, and should be {bound[0]} to {bound[1]}."


def factories_are_joined(country: Country, power: Power) -> Iterator[str]:
    joined = {factory.key for factory in country.network}
    if apart := [one for one in country.world.of(Factory, power.key) if one.key not in joined]:
        yield f"{power.name}'s network leaves out {names(apart)}."


def industry_suits_its_rank(country: Country, power: Power) -> Iterator[str]:
    count = len(country.world.of(Factory, power.key))
    bound = GREAT_FACTORIES if power.great else LESSER_FACTORIES
    yield from outside(f"{power.name}'s number of factories", count, bound)


def factories_are_mixed(country: Country, power: Power) -> Iterator[str]:
    factories = country.world.of(Factory, power.key)
    kinds = Counter(factory.kind for factory in factories)
    for factory in factories:
        yield from outside(f"The level of {factory.name}", factory.level, GREAT_LEVELS)
    for kind in (Product.WEAPONRY, Product.SUPPLY):
        if not kinds[kind]:
            yield f"{power.name} has no {kind} factory."
    if (naval := kinds[Product.NAVAL]) > MOST_NAVAL * len(factories):
        yield f"{naval} of {power.name}'s {len(factories)} factories are naval, over a quarter."


def manpower_suits_its_rank(country: Country, power: Power) -> Iterator[str]:
    bound = GREAT_MANPOWER if power.great else LESSER_MANPOWER
    yield from outside(f"{power.name}'s monthly manpower", recruits(country)[0], bound)


def reserves_are_modest(country: Country, power: Power) -> Iterator[str]:
    world, limit = country.world, f"over {MONTHS_IN_HAND} months'"
    if (men := Manpower.of(world, power.key).amount) > MONTHS_IN_HAND * recruits(country)[0]:
        yield f"{power.name} holds {figure(men)} manpower, {limit} income."
    for resource in MATERIALS:
        held = Stockpile.of(world, power.key, resource).amount
        if held > MONTHS_IN_HAND * country.needs[resource]:
            yield f"{power.name} holds {figure(held)} {noun(resource)}, {limit} use."


def stocks_are_whole(country: Country, power: Power) -> Iterator[str]:
    world, why = country.world, "Special metals come in halves, and all else in whole points."
    for stock in world.of(Stockpile, power.key):
        if stock.amount % smallest(stock.resource):
            yield f"{power.name} holds {figure(stock.amount)} {noun(stock.resource)}. {why}"
    for dump in world.of(Supply, power.key):
        if dump.amount % 1:
            place = world.name(Site, dump.place)
            yield f"{power.name} holds {figure(dump.amount)} supply at {place}. {why}"


def can_pay_for_a_war(country: Country, power: Power) -> Iterator[str]:
    world, made = country.world, Counter[str]()
    for factory in country.network:
        made[factory.kind] += level(world, factory)
    division, figures = price(world, Arm.INFANTRY, DIVISION_SP), book(world)
    if made[Product.WEAPONRY] < division.weaponry or recruits(country)[0] < division.manpower:
        yield f"{power.name} cannot pay for a division of {DIVISION_SP} SP each month."
    batches = ceil(Fraction(SUPPLY_POINTS, figures.supply_batch))
    if made[Product.SUPPLY] < batches * figures.supply_batch_cost:
        yield f"{power.name} cannot pay for {SUPPLY_POINTS} supply points each month."
