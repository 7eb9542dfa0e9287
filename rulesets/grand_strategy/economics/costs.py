"""What an item costs, in points and in people (`equipment-cost`, `equipment-manpower`)."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, storable
from economy.models import Manpower, ManpowerKind
from economy.paying import FromAccount, Need
from rulesets.grand_strategy.models import Category, Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT, Special
from rulesets.grand_strategy.settings import book

CREW_ROWS: dict[str, str] = {
    Category.SQUAD: "squad",
    Category.IRREGULARS: "squad",
    Category.ENGINEERS: "specialist",
    Category.SUPPORT: "specialist",
    Category.COMMAND: "command",
    Category.RAIL: "bulk-lift",
    Category.STRATEGIC_SHIPPING: "bulk-lift",
    Category.LIGHT_ASSAULT: "assault-lift",
    Category.HEAVY_ASSAULT: "assault-lift",
    Category.AIR_TRANSPORT: "air-lift",
    Category.LARGE_AIR_TRANSPORT: "air-lift",
}


def is_artillery(item: Equipment) -> bool:
    """A mortar counts once it can reach another hex."""
    reaches = item.category == Category.MORTAR and item.range_hexes > 0
    return reaches or item.category == Category.ARTILLERY


def cost_parts(world: World, item: Equipment) -> dict[str, Number]:
    """The points that each characteristic adds, by the name of its column or special ability."""
    parts: dict[str, Number]
    if is_artillery(item):
        parts = {
            "ap": Fraction(item.ap, 2),
            "shell_weight": Fraction(item.shell_weight, 10),
            "range_hexes": 10 * item.range_hexes,
            "defence": item.defence,
        }
    else:
        parts = {name: getattr(item, name) for name in ("ap", "at", "aa", "defence", "armour")}
        if item.category in AIRCRAFT:
            parts["range_km"] = ceil(Fraction(item.range_km, 100))
    figures = book(world)
    parts |= {special: figures.special_costs.get(special, 0) for special in item.specials}
    if Special.RAIL_BOUND in item.specials:
        return {name: points * figures.rail_bound_share for name, points in parts.items()}
    return parts


def base_cost(world: World, item: Equipment) -> Number:
    return (
        item.listed_cost
        or book(world).lift_costs.get(item.category)
        or storable(sum(cost_parts(world, item).values()))
    )


def priced(world: World, nation: str, item: Equipment) -> str:
    return counted(base_cost(world, item), "point")


class Crew(NamedTuple):
    """Manpower of both kinds, in the order of `pools`."""

    ordinary: Number
    educated: Number

    def times(self, count: Number) -> "Crew":
        return Crew(self.ordinary * count, self.educated * count)

    def beyond(self, other: "Crew") -> "Crew":
        return Crew(max(0, self.ordinary - other.ordinary), max(0, self.educated - other.educated))


NO_CREW = Crew(0, 0)


def crew_row(world: World, row: str) -> Crew:
    return Crew(book(world).crews[row], book(world).educated_crews[row])


def crew_of(world: World, item: Equipment) -> Crew:
    if item.category == Category.ATOMIC_BOMB:
        return NO_CREW
    if item.category in AIRCRAFT:
        crew = crew_row(world, "engine").times(item.engines)
    else:
        crew = crew_row(world, CREW_ROWS.get(item.category, "other"))
    extra = crew_row(world, "recon") if Special.RECON in item.specials else NO_CREW
    return Crew(crew.ordinary + extra.ordinary, crew.educated + extra.educated)


def pools(world: World, nation: str, origin: str = "") -> tuple[Manpower, Manpower]:
    """A nation's ordinary and educated manpower: its own people, or those of another origin."""
    return (
        Manpower.of(world, nation, ManpowerKind.ORDINARY.value, origin or nation),
        Manpower.of(world, nation, ManpowerKind.EDUCATED.value, origin or nation),
    )


def manning(turn: Turn, nation: str, crew: Crew, origin: str = "") -> list[Need]:
    pairs = zip(crew, pools(turn, nation, origin), strict=True)
    return [FromAccount(turn, each, "equipment-manpower", pool) for each, pool in pairs if each]


def add_manpower(turn: Turn, nation: str, crew: Crew, working: str, origin: str = "") -> None:
    for amount, pool in zip(crew, pools(turn, nation, origin), strict=True):
        turn.post(pool, amount, working)
