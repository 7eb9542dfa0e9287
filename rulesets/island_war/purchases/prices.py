"""What a purchase costs, and which of the set-up's budgets and limits it counts towards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import ceil

from campaign.engine.world import World
from campaign.figures import Number, figure
from rulesets.island_war.models.forces import Traction
from rulesets.island_war.models.price_list import ARMOUR, Experience, Item, Sort
from rulesets.island_war.models.treasury import Arm
from rulesets.island_war.price_list import list_price, unpacked
from rulesets.island_war.purchases.artillery import range_of
from rulesets.island_war.settings import book

ARMS: dict[str, Arm] = {
    **dict.fromkeys((Sort.SQUAD, Sort.HQ, Sort.MOTORCYCLE), Arm.INFANTRY),
    **dict.fromkeys(ARMOUR, Arm.ARMOUR),
    **dict.fromkeys(
        (Sort.MACHINE_GUN, Sort.ANTI_TANK_RIFLE, Sort.SHARPSHOOTER, Sort.TEAM, Sort.GUN),
        Arm.SUPPORT,
    ),
    Sort.BATTERY: Arm.ARTILLERY,
}


class Share(StrEnum):
    """A part of a nation's purchases that a limit is measured on."""

    ARMOUR = "all armour"
    NOT_LIGHT = "medium and heavy armour"
    HEAVY_ARMOUR = "heavy armour"
    HEAVY_GUNS = "heavy guns"
    TROOPS = "all troops"
    SEASONED = "regulars and veterans"
    VETERANS = "veterans"


class Tally(defaultdict[str, Number]):
    """Points under some headings, such as budgets and shares."""

    def __init__(self) -> None:
        super().__init__(int)

    def add(self, other: "Tally", times: int = 1) -> None:
        for measure, points in other.items():
            self[measure] += points * times


@dataclass
class Quote:
    """For one of a thing."""

    price: int
    working: str = ""
    arm: Arm = Arm.MISCELLANEOUS
    shares: Tally = field(default_factory=Tally)


def parts(world: World, item: Item) -> list[tuple[Item, int]]:
    return [(world.get(Item, key), n) for key, n in unpacked(world, {item.key: 1}).items()]


def fractions(world: World, counts: Mapping[str, int], experience: str) -> dict[str, Number]:
    """How a price divides among the squads, guns and vehicles that it pays for."""
    if len(contents := unpacked(world, counts)) == 1:
        return dict.fromkeys(contents, 1)
    values = {
        key: n * list_price(world, world.get(Item, key), experience) or n
        for key, n in contents.items()
    }
    whole = sum(values.values())
    return {key: Fraction(value, whole) for key, value in values.items()}


def arm_of(world: World, item: Item) -> Arm:
    """The budget that pays for it. For a package, that which has most of its worth."""
    if not item.contents:
        return ARMS.get(item.kind, Arm.MISCELLANEOUS)
    arms = Tally()
    for key, fraction in fractions(world, {item.key: 1}, Experience.REGULAR).items():
        arms[ARMS.get(world.get(Item, key).kind, Arm.MISCELLANEOUS)] += fraction
    return Arm(max(arms, key=arms.__getitem__))


def shares_of(world: World, item: Item) -> Iterator[Share]:
    figures = book(world)
    if item.kind == Sort.GUN and item.calibre > figures.medium_gun:
        yield Share.HEAVY_GUNS
    if item.kind in ARMOUR:
        yield Share.ARMOUR
        if item.tons > figures.light_tons:
            yield Share.NOT_LIGHT
        if item.tons > figures.medium_tons:
            yield Share.HEAVY_ARMOUR


def flat(price: int, working: str = "") -> Quote:
    """For a plane, a glider or a boat, which counts among the green troops."""
    quote = Quote(price, working)
    quote.shares[Share.TROOPS] = price
    return quote


def _plus(percent: Number) -> Number:
    return 1 + Fraction(percent, 100)


@dataclass(frozen=True)
class Terms:
    """How an item is bought."""

    experience: str = Experience.GREEN.value
    role: str = ""
    traction: str = Traction.HORSE.value
    direct_fire: bool = False
    militia: bool = False
    replaced_hq: Item | None = None


def _surcharge(world: World, part: Item, terms: Terms) -> tuple[Number, str]:
    """What one part's price is multiplied by, and why."""
    figures = book(world)
    if part.kind == Sort.SQUAD and part.pioneer:
        return _plus(figures.pioneer_percent), "pioneer squads"
    if part.kind != Sort.BATTERY:
        return 1, ""
    reach, traction = range_of(world, part), Traction(terms.traction).label.lower()
    factor = (reach + 1) * _plus(figures.traction_percent[terms.traction])
    return factor, f"range {reach}, {traction}"


def quote(world: World, item: Item, terms: Terms) -> Quote:
    """The list price less a spare HQ, then each surcharge, and only then rounded up."""
    figures, shares = book(world), Tally()
    listed = price = list_price(world, item, terms.experience)
    steps = [f"List price {figure(listed, 2)}"]
    if terms.replaced_hq:
        credit = min(price, list_price(world, terms.replaced_hq, terms.experience))
        price -= credit
        steps.append(f"less {figure(credit, 2)} for the spare HQ")
    divided = fractions(world, {item.key: 1}, terms.experience)
    for key, fraction in divided.items():
        part = world.get(Item, key)
        factor, why = _surcharge(world, part, terms)
        if why:
            price += listed * fraction * (factor - 1)
            of = "" if fraction == 1 else f"{figure(listed * fraction, 2)} of it "
            steps.append(f"{of}× {figure(factor)} ({why})")
    if terms.direct_fire:
        piece = world.get(Item, item.on_map)
        in_full = item.pieces * list_price(world, piece, terms.experience)
        if in_full > price:
            price, steps = in_full, [f"{item.pieces} × {piece.name} in full, {figure(in_full, 2)}"]
    if terms.role:
        price *= (factor := _plus(figures.role_percent[terms.role]))
        steps.append(f"× {figure(factor)} ({terms.role})")
    if terms.militia:
        price *= (factor := Fraction(figures.militia_percent, 100))
        steps.append(f"× {figure(factor)} (militia)")
    due = shares[Share.TROOPS] = ceil(price)
    if terms.experience in (Experience.REGULAR, Experience.VETERAN):
        shares[Share.SEASONED] = due
    if terms.experience == Experience.VETERAN:
        shares[Share.VETERANS] = due
    for key, fraction in divided.items():
        for share in shares_of(world, world.get(Item, key)):
            shares[share] += due * fraction
    working = ", ".join(steps) if len(steps) > 1 or price != listed else ""
    return Quote(due, working, arm_of(world, item), shares)
