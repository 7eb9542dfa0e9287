"""The cast, the date and the map. A nation's strength is measured by its income."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.world import World, names_of
from campaign.figures import counted, figure, listed
from diplomacy.models import War
from economy.models import MoraleKind
from rulesets.grand_strategy.economics.income import city_income
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.settings import book

GREAT_POWERS, NEUTRALS = 7, 4
STRONGEST_TO_WEAKEST = 2
NEUTRAL_PER_CENT = 20, 50
MORALE_LEEWAY = 20
MAP_HEXES = 240, 360
HEXES_IN_A_DEGREE = Fraction(111, 15)


def _incomes(world: World, *, neutral: bool) -> list[tuple[int, str]]:
    """Income and name, poorest first."""
    nations = (nation for nation in world.all(Nation) if nation.neutral == neutral)
    return sorted((city_income(world, nation.key), nation.name) for nation in nations)


def starts_in_the_first_month(world: World) -> Iterator[str]:
    if world.now != 1:
        yield f"The opening is dated {world.date(world.now)}; it should be {world.date(1)}."


def has_the_full_cast(world: World) -> Iterator[str]:
    for neutral, noun, wanted in (False, "great power", GREAT_POWERS), (True, "neutral", NEUTRALS):
        if (count := len(_incomes(world, neutral=neutral))) != wanted:
            yield f"The opening has {counted(count, noun)}; it should have {wanted}."


def powers_are_similar_but_unequal(world: World) -> Iterator[str]:
    powers = _incomes(world, neutral=False)
    if len(powers) < 2:
        return
    (least, weakest), (most, strongest) = powers[0], powers[-1]
    if least == most:
        yield f"Every great power has an income of {most:,} EP; they should be unequal."
    elif most > least * STRONGEST_TO_WEAKEST:
        yield (
            f"{strongest} has an income of {most:,} EP and {weakest} of {least:,}; no great power "
            f"should have over {STRONGEST_TO_WEAKEST} times another's."
        )


def largest_neutral_is_a_third_of_a_power(world: World) -> Iterator[str]:
    powers, neutrals = _incomes(world, neutral=False), _incomes(world, neutral=True)
    total = sum(income for income, _ in powers)
    if not (total and neutrals):
        return
    (income, name), (least, most) = neutrals[-1], NEUTRAL_PER_CENT
    if not least <= (share := Fraction(100 * income * len(powers), total)) <= most:
        yield (
            f"{name}, the largest neutral, has {figure(share, 1)}% of an average great power's "
            f"income; it should have {least}% to {most}%."
        )


def tools_industries_are_equal(world: World) -> Iterator[str]:
    powers = [nation for nation in world.all(Nation) if not nation.neutral]
    if len({nation.tools_industry for nation in powers}) > 1:
        each = listed(f"{nation.name} {nation.tools_industry:,}" for nation in powers)
        yield f"Tools industries differ ({each}); every great power should have the same."


def all_are_at_peace(world: World) -> Iterator[str]:
    for war in world.all(War):
        sides = names_of(world, war.owners())
        yield f"{sides} are at war; every nation should start at peace."


def map_is_tall_enough(world: World) -> Iterator[str]:
    """Coordinates are optional, so only the cities that have them count."""
    latitudes = [city.latitude for city in world.all(City) if city.latitude or city.longitude]
    if not latitudes:
        return
    hexes, (least, most) = round((max(latitudes) - min(latitudes)) * HEXES_IN_A_DEGREE), MAP_HEXES
    if not least <= hexes <= most:
        yield f"The cities span {hexes:,} hexes north to south; they should span {least} to {most}."


def is_unmobilised(world: World, nation: Nation) -> Iterator[str]:
    if nation.mobilised is not None:
        date = world.date(nation.mobilised)
        yield f"{nation.name} is mobilised from {date}; every nation should start unmobilised."


def morale_is_standard(world: World, nation: Nation) -> Iterator[str]:
    standard, ceiling = book(world).standard_morale, book(world).morale_ceiling
    current = morale_of(world, nation.key).amount
    maximum = morale_of(world, nation.key, MoraleKind.MAXIMUM.value).amount
    if not standard - MORALE_LEEWAY <= current <= standard + MORALE_LEEWAY:
        yield (
            f"{nation.name} has morale {figure(current)}; "
            f"it should be within {MORALE_LEEWAY} of {standard}."
        )
    if maximum != ceiling:
        yield f"{nation.name} has maximum morale {figure(maximum)}; it should be {ceiling}."
