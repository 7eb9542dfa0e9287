"""What ships can carry (`shipping-cargo-limits`), and how much (`transport-capacity`)."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.models import Account
from economy.models import LocalAccount, MachineTools, Stock, Supply
from rulesets.grand_strategy.air_cargo import CALIBRE_ROWS
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import Category, Equipment, Munitions
from rulesets.grand_strategy.models.equipment import AIRCRAFT, LIFT
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.sea import Goods
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.weights import goods_weight, item_weight, manpower_weight


class Grade(IntEnum):
    """Shipping carries cargo of its own grade, and of those below."""

    LIGHT = 0
    HEAVY = 1
    STRATEGIC = 2


NEEDS = ("shipping or warships", "heavy assault or strategic shipping", "strategic shipping")
SHIPPING_GRADES: dict[str, Grade] = {
    Category.LIGHT_ASSAULT: Grade.LIGHT,
    Category.HEAVY_ASSAULT: Grade.HEAVY,
    Category.STRATEGIC_SHIPPING: Grade.STRATEGIC,
}
SQUADS = {
    Category.SQUAD,
    Category.IRREGULARS,
    Category.ENGINEERS,
    Category.SUPPORT,
    Category.COMMAND,
}
TOOLS = {Goods.SET, Goods.LINE}
STOCK = {Goods.READY, Goods.DAMAGED, Goods.UNCREWED}


def grade_of(world: World, item: Equipment) -> Grade:
    figures = book(world)
    if item.category in {*SQUADS, Category.MACHINE_GUN, Category.AT_RIFLE}:
        return Grade.LIGHT
    if row := CALIBRE_ROWS.get(item.category):
        if 0 < item.calibre <= figures.light_assault_calibres[row]:
            return Grade.LIGHT
        return Grade.HEAVY if item.calibre <= figures.heavy_assault_calibre else Grade.STRATEGIC
    too_heavy = item.category == Category.TANK and item.tonnage > figures.heavy_assault_tons
    return Grade.STRATEGIC if too_heavy or item.category in {*LIFT, *AIRCRAFT} else Grade.HEAVY


class Lot(NamedTuple):
    """Goods of one sort."""

    kind: str
    equipment: str = ""

    def ashore(self, world: World, nation: str, place: str) -> Account:
        if self.kind == Goods.MANPOWER:
            return pools(world, nation)[0]
        if self.equipment:
            model = MachineTools if self.kind in TOOLS else Stock
            return model.of(world, nation, place, self.equipment, self.kind)
        return (Supply if self.kind == Goods.SUPPLY else Munitions).of(world, nation, place)

    def weight(self, world: World) -> Number:
        """That of one item."""
        if self.kind == Goods.MANPOWER:
            return manpower_weight(world, 1)
        goods = self.ashore(world, "", "")
        assert isinstance(goods, LocalAccount)
        return goods_weight(world, goods)

    def grade(self, world: World) -> Grade:
        if self.kind in STOCK:
            return grade_of(world, world.get(Equipment, self.equipment))
        return Grade.LIGHT if self.kind in (Goods.SUPPLY, Goods.MANPOWER) else Grade.STRATEGIC

    def words(self, world: World, count: Number) -> str:
        name, kind = world.name(Equipment, self.equipment), Goods(self.kind).label.lower()
        if self.kind in STOCK:
            return f"{figure(count)} {name}"
        return " ".join(filter(None, (figure(count), name, kind)))


def demand_of(world: World, unit: Unit) -> list[Number]:
    """For each grade, the weight in a unit that needs at least that."""
    demand: list[Number] = [0] * len(Grade)
    for key, count in unit.equipment.items():
        item = world.get(Equipment, key)
        for grade in range(grade_of(world, item) + 1):
            demand[grade] += item_weight(world, item) * count
    return demand


class Hold:
    """The room in some ships for one trip. Cargo takes room in its grade and all below it."""

    def __init__(self, world: World, shipping: Mapping[str, int], warships: Number = 0) -> None:
        figures, self.world = book(world), world
        lifts: list[tuple[Grade, Number]] = [
            (SHIPPING_GRADES[world.get(Equipment, key).category], points)
            for key, points in shipping.items()
        ]
        grade = Grade.HEAVY if figures.warships_lift_heavy else Grade.LIGHT
        lifts.append((grade, warships * figures.warship_lift))
        self.room = [sum(lift for own, lift in lifts if own >= grade) for grade in Grade]

    def stow(
        self, units: Iterable[Unit], goods: Mapping[Lot, Number]
    ) -> tuple[list[Unit], dict[Lot, Number]]:
        """Take all that fits: whole units first, then the goods that are hardest to carry."""
        aboard: list[Unit] = []
        for unit in units:
            demand = demand_of(self.world, unit)
            if all(need <= room for need, room in zip(demand, self.room, strict=True)):
                self.room = [room - need for need, room in zip(demand, self.room, strict=True)]
                aboard.append(unit)
        stowed: dict[Lot, Number] = {}
        for lot in sorted(goods, key=lambda lot: (-lot.grade(self.world), lot)):
            each, grades = lot.weight(self.world), range(lot.grade(self.world) + 1)
            room = min(self.room[grade] for grade in grades)
            if count := min(goods[lot], room // each) if each else goods[lot]:
                stowed[lot] = count
                for grade in grades:
                    self.room[grade] -= each * count
        return aboard, stowed

    def takes(self, units: list[Unit], goods: Mapping[Lot, Number]) -> bool:
        return self.stow(units, goods) == (units, dict(goods))


def weight_of_load(world: World, units: Iterable[Unit], goods: Mapping[Lot, Number]) -> Number:
    of_units = sum(demand_of(world, unit)[Grade.LIGHT] for unit in units)
    return of_units + sum(lot.weight(world) * count for lot, count in goods.items())
