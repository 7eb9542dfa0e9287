"""What a unit may hold, and the icon that it may show (`unit-icons`, `air-unit-size`)."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.inputs import Pick, Quantities, Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure
from economy.models import Condition, Stock
from economy.paying import allowed
from military.holdings import held_in
from military.salvage import in_words
from rulesets.grand_strategy.air_cargo import TRANSPORTS
from rulesets.grand_strategy.choices import stocked_type
from rulesets.grand_strategy.forces.depots import Items, Room, held_by
from rulesets.grand_strategy.forces.rulings import ruling
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT, LIFT
from rulesets.grand_strategy.models.forces import Icon, Service, Skill, Unit
from rulesets.grand_strategy.settings import book

SQUADS = {Category.SQUAD, Category.IRREGULARS, Category.ENGINEERS}


def not_for_units(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category in LIFT or item.category == Category.ATOMIC_BOMB:
        return Refusal(f"{item.name} stays in the stockpile; no unit holds it.")
    return None


def equipment_list(label: str, help: str = "", *, required: bool = False) -> Quantities[Equipment]:
    return Quantities(Pick(label, Equipment, not_for_units, help=help), required=required)


def out_of(units: str, label: str, help: str = "", *, required: bool) -> Quantities[Equipment]:
    """What is taken from the units of another input."""
    held = Pick(label, Equipment, not_for_units, help=help, shortlist=held_in(units))
    return Quantities(held, required=required)


def from_stock(label: str, help: str = "") -> Quantities[Equipment]:
    return Quantities(stocked_type(label, not_for_units, help), required=False)


def by_key(items: list[tuple[Equipment, int]]) -> dict[str, int]:
    return {item.key: count for item, count in items}


def engines(world: World, items: Items) -> int:
    types = world.rows(Equipment)
    return sum(
        types[key].engines * n for key, n in items.items() if types[key].category in AIRCRAFT
    )


def check_equipment(world: World, icon: str, service: str, items: Items) -> None:
    """Refuse a unit that cannot exist, whatever its training."""
    held = [(world.get(Equipment, key), count) for key, count in items.items()]
    if not held:
        raise Refusal("A unit needs some equipment.")
    for item, _ in held:
        if service == Service.STATIC_AA and item.category != Category.AA_GUN:
            raise Refusal(f"Static AA holds only AA guns, so no {item.name}.", "static-aa")
        if (item.category in AIRCRAFT) != (icon == Icon.AIR):
            kind = "An air" if icon == Icon.AIR else "Only an air"
            verb = "cannot hold" if icon == Icon.AIR else "can hold"
            raise Refusal(f"{kind} unit {verb} the {item.name}.", "unit-icons")
    if service == Service.STATIC_AA and icon != Icon.ANTI_AIRCRAFT:
        raise Refusal("Static AA takes the anti-aircraft icon.", "static-aa")
    if (count := engines(world, items)) > (most := book(world).unit_engines):
        reason = f"An air unit holds at most {most:,} engines, and this has {count:,}."
        if len(held) == 1:
            reason += f" {most // held[0][0].engines:,} × {held[0][0].name} would fit."
        raise Refusal(reason, "air-unit-size")
    if icon == Icon.BICYCLE:
        squads = [(item, count) for item, count in held if item.category in SQUADS]
        cyclists = sum(count for item, count in squads if "bicycle" in item.name.casefold())
        if 2 * cyclists <= (total := sum(count for _, count in squads)):
            reason = "The bicycle icon needs over half the squads on bicycles"
            raise Refusal(f"{reason}, and {cyclists:,} of {total:,} are.", "unit-icons")


def lacks_training(icon: str, skills: list[str]) -> bool:
    return icon in Skill.values and icon not in skills


def check_icon(icon: str, skills: list[str]) -> None:
    if lacks_training(icon, skills):
        name = Skill(icon).label.lower()
        reason = f"The {name} icon needs {name} training for all of the unit."
        raise Refusal(f"{reason} Give it another icon, and train it.", "unit-icons")


def direct_fire_only(world: World, unit: Unit) -> bool:
    """Whether it is artillery that a scenario must show under another icon."""
    return unit.icon == Icon.ARTILLERY and unit.training < book(world).indirect_fire_training


def handicaps(world: World, unit: Unit) -> Iterator[str]:
    """What a scenario must show of a unit, besides its figures."""
    if direct_fire_only(world, unit):
        yield "direct fire only"
    if unit.detached_from:
        yield "divided"
    if unit.service == Service.STATIC_AA:
        yield "cannot move"


def warn_of_direct_fire(turn: Turn, unit: Unit) -> None:
    if direct_fire_only(turn, unit):
        least = figure(book(turn).indirect_fire_training)
        turn.warn(f"{unit.name} has direct fire only, until its training reaches {least}.")


def engines_at(world: World, nation: str, place: str, position: str = "", theatre: str = "") -> int:
    """On one airfield hex. With no hex it is the city's own, where its air transport stands too."""
    units = world.of(Unit, nation)
    air = (unit for unit in units if unit.icon == Icon.AIR and unit.position == position)
    if position:
        theatre = theatre or world.get(City, place).theatre
        return engines(world, held_by(unit for unit in air if unit.theatre == theatre))
    kinds = (item.key for item in world.all(Equipment) if item.category in TRANSPORTS)
    lift = sum(Stock.of(world, nation, place, key, Condition.READY.value).amount for key in kinds)
    return int(lift) + engines(world, held_by(unit for unit in air if unit.place == place))


def room_on_airfield(
    turn: Turn, nation: str, place: str, position: str, each: int, theatre: str = ""
) -> Room:
    used = engines_at(turn, nation, place, position, theatre)
    where = f"hex {position}" if position else turn.name(City, place)
    title = f"Room for engines on the airfield at {where}"
    return Room(turn, each, "air-unit-size", title, book(turn).airfield_engines - used)


def airfield_room(turn: Turn, unit: Unit, each: int, leaving: int = 0) -> list[Room]:
    if each <= 0:
        return []
    room = room_on_airfield(turn, unit.nation, unit.place, unit.position, each, unit.theatre)
    room.room += leaving
    return [room]


def require_airfield(turn: Turn, unit: Unit, place: str, theatre: str, position: str) -> None:
    """Refuse to send an air unit to an airfield that has no room for it."""
    stays = position and (theatre, position) == (unit.theatre, unit.position)
    if unit.icon == Icon.AIR and not stays:
        each = engines(turn, unit.equipment)
        room = room_on_airfield(turn, unit.nation, place, position, each, theatre)
        if not allowed(1, [room])[0]:
            raise room.shortfall(1)


def crowding(world: World, nation: str, place: str) -> str:
    """A warning, if a city's own airfield holds more than it should."""
    count, most = engines_at(world, nation, place), book(world).airfield_engines
    if count <= most:
        return ""
    return (
        f"The airfield at {world.name(City, place)} has {count:,} engines, and room for {most:,}. "
        "Move some to another."
    )


@rule("air-unit-size")
def report_crowding(turn: Turn) -> None:
    """Air units that lose their base land where they can, whether or not there is room."""
    fields = {
        (unit.nation, unit.place)
        for unit in turn.all(Unit)
        if unit.icon == Icon.AIR
        if (was := turn.before.find(Unit, unit.key)) and was.place != unit.place
    }
    for nation, place in sorted(fields):
        if warning := crowding(turn, nation, place):
            turn.tell([nation], warning)


class HeavyMountainUnit(Question):
    """A mountain unit may not hold more heavy equipment than suits it. The book gives no figure,
    so the suggestion is ours."""

    rule = "unit-icons"

    allowed = Tick("It may hold this")


def heavy_items(world: World, items: Items) -> dict[str, int]:
    types, calibre = world.rows(Equipment), book(world).mountain_calibre
    return {
        key: count
        for key, count in items.items()
        if types[key].category == Category.TANK or types[key].calibre > calibre
    }


def check_mountain_load(turn: Turn, subject: str, unit: Unit, items: Items) -> None:
    if not (heavy := heavy_items(turn, items)):
        return
    share = Fraction(sum(heavy.values()), sum(items.values()))
    facts = {"Heavy": in_words(turn, heavy), "Share of its items": f"{figure(100 * share, 1)}%"}
    text = f"May {unit.name} hold heavy equipment as a mountain unit?"
    suggestion = {"allowed": share <= book(turn).mountain_heavy_share}
    if not ruling(turn, HeavyMountainUnit, unit.nation, subject, text, facts, suggestion).allowed:
        reason = f"The GM finds {facts['Heavy']} too heavy for {unit.name} as a mountain unit."
        raise Refusal(reason, "unit-icons")
