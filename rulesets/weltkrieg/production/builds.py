"""A nation's own units and lift: new, or from the dead pile."""

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Words, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.paying import pay_in_full, ration
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.economy.arrivals import arrival_site
from rulesets.weltkrieg.models.economy import Goods
from rulesets.weltkrieg.models.forces import Arm, Size, Unit, Whereabouts
from rulesets.weltkrieg.production.costs import BY_THE_UNIT, begin, counters, price
from rulesets.weltkrieg.production.special_units import (
    Special,
    SpecialClass,
    check_date,
    check_rebuild,
)
from rulesets.weltkrieg.settings import book

MOST_SP, MOST_UNITS = 99, 50
USUAL_SIZE = {
    Arm.ARTILLERY: Size.REGIMENT,
    Arm.ARMOUR: Size.BRIGADE,
    Arm.ENGINEER: Size.REGIMENT,
    Arm.HQ: Size.ARMY,
}
MOVEMENT = {
    Arm.CAVALRY: 6,
    Arm.MOUNTAIN: 5,
    Arm.ARTILLERY: 3,
    Arm.ARMOUR: 3,
    Arm.ENGINEER: 3,
    Arm.FORTRESS: 0,
}
"""What a counter usually shows, where that is not 4. No rule here reads it."""


class UnitType(OneOf):
    """Offers each with its row of the chart."""

    def __init__(self) -> None:
        super().__init__("Type", Arm)
        del self.labels[Arm.RPL], self.labels[Arm.DISMOUNTED]

    def options(self, world: World, nation: str) -> dict[str, str]:
        figures = book(world)
        return {
            arm: f"{label} · {figure(figures.weaponry_costs[arm])} weaponry and "
            f"{figure(figures.manpower_costs[arm])} manpower"
            f"{'' if arm in BY_THE_UNIT else ' per SP'}, {figures.build_months[arm]} months"
            for arm, label in self.labels.items()
        }

    def show(self, world: World, stored: str) -> str:
        return "HQ" if stored == Arm.HQ else stored


class BuildUnit(WarOrder):
    """Pay weaponry and manpower now for units that arrive months later. Lines are paid in the
    order of the sheet, after this month's production."""

    title = "Build units"
    rule = "unit-build-cost"
    wording = (
        "Build {count} ×",
        " {special}",
        " {arm}",
        " {size}",
        " of {strength} SP",
        ", “{called}”",
        ", to arrive at {place}",
    )

    arm = UnitType()
    strength = Maybe(Count("SP", most=MOST_SP, help="An engineer or an HQ needs none."))
    count = Count("How many", most=MOST_UNITS, default=1)
    size = Maybe(OneOf("Size", Size, help="Left empty, it is a division, or the type's usual."))
    special = Maybe(SpecialClass())
    movement = Maybe(Count("Movement", 0, 9, help="If its counter's is not the type's usual."))
    called = Maybe(Words("Name"))
    place = arrival_site()

    def check(self, world: World) -> None:
        super().check(world)
        if not self.strength and self.arm not in BY_THE_UNIT:
            raise Refusal("Give its strength.", field="strength")

    @property
    def _size(self) -> str:
        return self.size or USUAL_SIZE.get(Arm(self.arm), Size.DIVISION).value

    def _name(self) -> str:
        size = Size(self._size).name.capitalize()
        words = f"{size} HQ" if self.arm == Arm.HQ else f"{Arm(self.arm).label} {size}"
        words = Arm.FORTRESS.label if self.arm == Arm.FORTRESS else words
        return self.called or (f"{Special(self.special).label} {words}" if self.special else words)

    def carry_out(self, turn: Turn) -> None:
        points, name = self.strength or 0, self._name()
        cost = price(turn, self.arm, points)
        check_date(turn, self.nation, self.arm, points, self.special or "", cost.months)
        needs = cost.needs(turn, self.nation, self.rule)
        needs += counters(turn, self.nation, self.arm, self._size)
        usual = MOVEMENT.get(Arm(self.arm), 4)
        for number in range(ration(turn, self.count, name, needs)):
            begin(
                turn,
                f"{self.key}-{number}",
                self.nation,
                cost.months,
                name=name,
                arm=self.arm,
                size=self._size,
                points=points,
                movement=usual if self.movement is None else self.movement,
                special=str(Special(self.special).label) if self.special else "",
                place=self.place.key if self.place else "",
            )


def in_dead_pile(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.nation == nation and (unit.status != Whereabouts.DEAD or unit.arm == Arm.RPL):
        return Refusal(f"{unit.label(world)} is not in the dead pile.")
    return not_owned(world, nation, unit)


def rebuild_price(world: World, nation: str, unit: Unit) -> str:
    return str(price(world, unit.arm, unit.full, rebuilt=True))


class RebuildUnit(WarOrder):
    """A unit from the dead pile takes less weaponry and less time than a new one."""

    title = "Rebuild a unit"
    rule = "rebuild-from-dead-pile"
    wording = ("Rebuild {unit}", ", to arrive at {place}")

    unit = Pick("Unit", Unit, in_dead_pile, detail=rebuild_price)
    place = arrival_site()

    def carry_out(self, turn: Turn) -> None:
        unit = self.unit
        cost = price(turn, unit.arm, unit.full, rebuilt=True)
        check_rebuild(turn, unit, cost.months)
        pay_in_full(f"Rebuilding {unit.label(turn)}", cost.needs(turn, self.nation, self.rule))
        turn.remove(unit)
        begin(
            turn,
            self.key,
            self.nation,
            cost.months,
            points=unit.full,
            rebuilds=unit.key,
            place=self.place.key if self.place else "",
            **{
                name: getattr(unit, name) for name in ("name", "arm", "size", "movement", "special")
            },
        )


class BuildLift(WarOrder):
    """Amphibious lift, which landings use up."""

    title = "Build lift"
    rule = "unit-build-cost"
    wording = ("Build {points} SP of amphibious lift",)

    points = Count("SP", most=MOST_SP)

    def carry_out(self, turn: Turn) -> None:
        cost, name = price(turn, Goods.LIFT, self.points), Goods.LIFT.label
        pay_in_full(f"{self.points} SP of lift", cost.needs(turn, self.nation, self.rule))
        goods = Goods.LIFT.value
        begin(turn, self.key, self.nation, cost.months, name=name, goods=goods, points=self.points)
