"""A nation's money, people and industry."""

from collections.abc import Iterator
from fractions import Fraction
from statistics import median_low

from campaign.engine.world import World
from campaign.figures import MILLION, figure
from economy.models import EconomyPoints
from rulesets.grand_strategy.economics import domestic_spending
from rulesets.grand_strategy.economics.costs import base_cost, pools
from rulesets.grand_strategy.economics.income import city_income
from rulesets.grand_strategy.economics.tooling import full_output
from rulesets.grand_strategy.models import City, Equipment, Nation, Region
from rulesets.grand_strategy.models.equipment import LIFT, NOT_MANUFACTURED
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import (
    cap_of,
    home_population,
    is_occupied,
    people_by_region,
)

INCOME_PER_MILLION = 9, 14
MANPOWER_LEEWAY = Fraction(1, 5)
LINE_MONTHS = 1, 6
HEAVY_MONTHS = 2
"""A cost is heavy if it takes at least this many months' surplus."""


def _normal_spending(world: World, nation: Nation) -> int:
    return domestic_spending.cost(people_by_region(world, nation.key), book(world).normal_rate)


def _surplus(world: World, nation: Nation) -> int:
    """Without the peacetime bonus, which a nation loses just when it needs the money."""
    return city_income(world, nation.key) - _normal_spending(world, nation)


def income_covers_domestic_spending(world: World, nation: Nation) -> Iterator[str]:
    if _surplus(world, nation) <= 0:
        yield (
            f"{nation.name} has an income of {city_income(world, nation.key):,} EP; it should be "
            f"above its normal domestic spending of {_normal_spending(world, nation):,}."
        )


def income_suits_population(world: World, nation: Nation) -> Iterator[str]:
    people, (least, most) = sum(people_by_region(world, nation.key).values()), INCOME_PER_MILLION
    if not people:
        yield f"{nation.name} has no people; it should hold at least one inhabited city."
    elif not least <= (rate := Fraction(city_income(world, nation.key) * MILLION, people)) <= most:
        yield (
            f"{nation.name} earns {figure(rate, 2)} EP for each million people; "
            f"it should earn {least} to {most}."
        )


def has_reserves(world: World, nation: Nation) -> Iterator[str]:
    if not EconomyPoints.of(world, nation.key).amount:
        yield f"{nation.name} has reserves of 0 EP; they should be above 0."


def caps_cover_surplus(world: World, nation: Nation) -> Iterator[str]:
    caps = sum(cap_of(world, city) for city in world.of(City, nation.key))
    if caps < (surplus := _surplus(world, nation)):
        yield (
            f"The spending caps of {nation.name} add up to {caps:,} EP; they should cover the "
            f"{surplus:,} that it has left after domestic spending."
        )


def caps_cover_tools(world: World, nation: Nation) -> Iterator[str]:
    for city in world.of(City, nation.key):
        morale = morale_of(world, nation.key).amount
        if is_occupied(world, city):
            morale = world.get(Region, city.region).occupied_morale
        output = Fraction(full_output(world, city), row_at(book(world).points_by_morale, morale))
        if output > (cap := cap_of(world, city)):
            yield (
                f"{city.name} has a spending cap of {cap:,} EP; it should cover the "
                f"{figure(output, 2)} that its tools cost at full output."
            )


def manpower_suits_population(world: World, nation: Nation) -> Iterator[str]:
    figures, (ordinary, educated) = book(world), pools(world, nation.key)
    usual = Fraction(home_population(world, nation.key), figures.people_per_opening_man)
    for pool, wanted in (ordinary, usual), (educated, usual * figures.educated_share):
        if abs(pool.amount - wanted) > wanted * MANPOWER_LEEWAY:
            yield (
                f"{nation.name} has {figure(pool.amount)} {pool.label(world).lower()}; for its "
                f"population it should be within {100 * MANPOWER_LEEWAY}% of {round(wanted):,}."
            )


def line_takes_a_few_months(world: World, nation: Nation) -> Iterator[str]:
    """The typical line is for the middle type of the equipment list, by cost."""
    types = (item for item in world.all(Equipment) if item.category not in LIFT | NOT_MANUFACTURED)
    if not (costs := [base_cost(world, item) for item in types]):
        return
    line, (least, most) = median_low(costs) * book(world).tool_costs["line"], LINE_MONTHS
    if not least * nation.tools_industry <= line <= most * nation.tools_industry:
        yield (
            f"{nation.name} has a tools industry of {nation.tools_industry:,}; it should make a "
            f"typical line of {figure(line)} points in {least} to {most} months."
        )


def atomic_attempt_is_heavy_but_possible(world: World, nation: Nation) -> Iterator[str]:
    figures, surplus = book(world), _surplus(world, nation)
    months = figures.atomic_months
    costs = {
        pace: figures.atomic_down_payment + instalment * months[pace]
        for pace, instalment in figures.atomic_instalments.items()
    }
    pace = min(costs, key=costs.__getitem__)
    means = EconomyPoints.of(world, nation.key).amount + max(0, surplus) * months[pace]
    if means < costs[pace]:
        yield (
            f"{nation.name} can find {figure(means)} EP in {months[pace]} months; "
            f"it should be able to pay the {costs[pace]:,} of an atomic attempt."
        )
    if (dearest := max(costs.values())) < surplus * HEAVY_MONTHS:
        yield (
            f"{nation.name} has {surplus:,} EP a month to spare; an atomic attempt at {dearest:,} "
            f"should cost it at least {HEAVY_MONTHS} months of that."
        )
    if (educated := pools(world, nation.key)[1].amount) < figures.atomic_staff[pace]:
        yield (
            f"{nation.name} has {figure(educated)} educated manpower; it should have the "
            f"{figures.atomic_staff[pace]:,} that an atomic attempt holds."
        )
