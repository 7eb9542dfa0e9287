"""The nations' capacities against each other, and their budgets against their incomes."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.purchases.income import capacity, income
from rulesets.island_war.settings import book

MAJORS = 2
GAP_PERCENT = 5
MINOR_PERCENT = (15, 35)
NEUTRAL_PERCENT = (10, 30)
BUDGET_TURNS = (10, 20)


def _capacity(world: World, holder: str) -> Number:
    return capacity(world, world.of(Sector, holder))


def _majors(world: World) -> list[tuple[Number, str]]:
    """Their capacities and names, the poorest first."""
    majors = (nation for nation in world.all(Nation) if not nation.minor)
    return sorted((_capacity(world, nation.key), nation.name) for nation in majors)


def majors_are_matched(world: World) -> Iterator[str]:
    if len(majors := _majors(world)) < MAJORS:
        yield f"The opening has {counted(len(majors), 'major')}; it should have at least {MAJORS}."
        return
    (least, poorest), (most, richest) = majors[0], majors[-1]
    if most * 100 > least * (100 + GAP_PERCENT):
        yield (
            f"{richest} has a capacity of {figure(most)} and {poorest} of {figure(least)}; "
            f"the majors should be within {GAP_PERCENT}% of each other."
        )


def the_rest_is_in_proportion(world: World) -> Iterator[str]:
    """To the mean of the majors."""
    majors = [points for points, _ in _majors(world)]
    if not any(majors):
        return
    minors = [(one.key, one.name, MINOR_PERCENT) for one in world.all(Nation) if one.minor]
    for holder, name, (least, most) in (*minors, ("", "Neutral ground", NEUTRAL_PERCENT)):
        percent = Fraction(100 * _capacity(world, holder) * len(majors), sum(majors))
        if not least <= percent <= most:
            yield (
                f"{name} has {figure(percent, 1)}% of a major's capacity; "
                f"it should have {least}% to {most}%."
            )


def budgets_suit_income(world: World, nation: Nation) -> Iterator[str]:
    figures, (least, most) = book(world), BUDGET_TURNS
    budgets = sum((figures.minor_budgets if nation.minor else figures.major_budgets).values())
    earned = income(world, nation.key, world.of(Sector, nation.key))
    if not least * earned <= budgets <= most * earned:
        yield (
            f"{nation.name} has budgets of {figure(budgets)} and an income of {figure(earned)}; "
            f"the budgets should be {least} to {most} turns of income."
        )
