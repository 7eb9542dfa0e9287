"""The equipment list, with what each type costs by each method."""

from collections.abc import Iterator

from campaign.engine.world import World
from campaign.pictures.catalogue import Catalogue, Cell, Ware
from campaign.pictures.parts import Heading, Shortcut
from economy.models import MachineTools, ToolKind
from military.holdings import holdings
from rulesets.grand_strategy.economics.costs import crew_of
from rulesets.grand_strategy.economics.production import (
    TOOLS,
    BuildTransport,
    Method,
    ProduceEquipment,
    item_points,
)
from rulesets.grand_strategy.models import Category, Equipment, Nation
from rulesets.grand_strategy.models.equipment import LIFT, NOT_MANUFACTURED, UNTOOLED, Special
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import has_design
from rulesets.grand_strategy.settings import book, row_at

RATINGS = {
    "AP": "ap",
    "AT": "at",
    "AA": "aa",
    "Defence": "defence",
    "Armour": "armour",
    "Range, km": "range_km",
    "Range, hexes": "range_hexes",
}


def _tools(view: World, nation: str, key: str, kind: str) -> int:
    own = view.of(MachineTools, nation)
    return int(sum(one.amount for one in own if one.equipment == key and one.kind == kind))


def _shortcut(view: World, item: Equipment, tooled: set[tuple[str, str]]) -> Shortcut:
    """One run of the cheapest method for which the nation has tools."""
    methods = (one for one in (Method.MASS, Method.BATCH) if (item.key, TOOLS[one]) in tooled)
    method = next(methods, Method.INDIVIDUAL)
    quantity = book(view).run_sizes[TOOLS[method]] if method in TOOLS else 1
    values = {"equipment": item.key, "method": method.value, "quantity": quantity}
    return Shortcut(BuildTransport if item.category in LIFT else ProduceEquipment, values)


class EquipmentList(Catalogue):
    headings = (
        *(Heading(str(method.label), best="low") for method in Method),
        Heading("Tool sets"),
        Heading("Lines"),
        *(Heading(title, best="high") for title in RATINGS),
        Heading("Manpower", best="low", listed=False),
        Heading("Educated manpower", best="low", listed=False),
        Heading("Transport weight", best="low", listed=False),
        Heading("Origin", numeric=False, listed=False),
        Heading("Derivative of", numeric=False, listed=False),
        Heading("Special", numeric=False, listed=False),
    )

    def note(self, view: World, nation: str) -> str:
        bought = row_at(book(view).points_by_morale, morale_of(view, nation).amount)
        return (
            f"Prices are in points for one item. At your morale, 1 EP buys {bought:,} points. "
            "What you hold counts units and stockpiles."
        )

    def wares(self, view: World, nation: str) -> Iterator[Ware]:
        held = holdings(view, nation)
        tooled = {(one.equipment, one.kind) for one in view.of(MachineTools, nation) if one.amount}
        for item in view.all(Equipment):
            obstacle = "" if has_design(view, nation, item) else "No design"
            obstacle = "Not made" if item.category in NOT_MANUFACTURED else obstacle
            kind, shortcut = str(Category(item.category).label), _shortcut(view, item, tooled)
            yield Ware(item.key, item.name, kind, held[item.key], obstacle, shortcut)

    def cells(self, view: World, nation: str, key: str) -> dict[str, Cell]:
        item = view.get(Equipment, key)
        crew, methods = crew_of(view, item), list(Method)
        if item.category in UNTOOLED | NOT_MANUFACTURED:
            methods = [Method.INDIVIDUAL] if item.category in UNTOOLED else []
        return {
            **{str(one.label): item_points(view, item, TOOLS.get(one)) for one in methods},
            "Tool sets": _tools(view, nation, key, ToolKind.SET),
            "Lines": _tools(view, nation, key, ToolKind.LINE),
            **{title: getattr(item, name) for title, name in RATINGS.items()},
            "Manpower": crew.ordinary,
            "Educated manpower": crew.educated,
            "Transport weight": item.weight,
            "Origin": view.mention(Nation, item.origin),
            "Derivative of": view.mention(Equipment, item.parent),
            "Special": ", ".join(str(Special(one).label) for one in item.specials),
        }
