"""The cargo of a naval move, and the limits that it may run into."""

from collections.abc import Mapping
from math import ceil, floor

from campaign.engine.inputs import Count, Maybe, Pick, Quantities, Words
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, listed
from economy.models import MachineTools
from rulesets.grand_strategy.choices import own_goods, stocked_type
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.forces.units import Units, require_free
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import SHIPPING
from rulesets.grand_strategy.models.forces import Service, Unit
from rulesets.grand_strategy.models.sea import Goods
from rulesets.grand_strategy.sea.courses import inland
from rulesets.grand_strategy.sea.destinations import Bound
from rulesets.grand_strategy.sea.lift import (
    NEEDS,
    SQUADS,
    STOCK,
    Grade,
    Hold,
    Lot,
    demand_of,
    weight_of_load,
)
from rulesets.grand_strategy.sea.task_forces import describe_load
from rulesets.grand_strategy.transport.lift import traffic_of


def sails_itself(world: World, nation: str, item: Equipment) -> Refusal | None:
    return Refusal(f"List {item.name} as shipping.") if item.category in SHIPPING else None


CARGO_WORDING = (
    "; units: {units}",
    "; equipment: {stock}",
    "; tools: {tools}",
    "; supply: {supply}",
    "; munitions industry: {munitions}",
    "; manpower: {manpower}",
    "; loading at {pick_up}",
)


class Manifest(Bound):
    units = Units("Units to carry", required=False)
    stock = Quantities(stocked_type("Equipment to carry", sails_itself), required=False)
    tools = Quantities(own_goods("Tools to carry", MachineTools), required=False)
    supply = Maybe(Count("Supply to carry"))
    munitions = Maybe(Count("Munitions industry to carry"))
    manpower = Maybe(Count("Manpower to carry"))
    pick_up = Maybe(Pick("Load at", City, inland, help="If the cargo is not where the ships are."))
    pick_up_hex = Words("Loading hex", default="", help="A beach or minor port near that place.")

    @property
    def goods(self) -> dict[Lot, Number]:
        lots = {Lot(Goods.READY.value, item.key): count for item, count in self.stock}
        lots |= {Lot(tools.kind, tools.equipment): count for tools, count in self.tools}
        bulk = {
            Goods.SUPPLY: self.supply,
            Goods.MUNITIONS: self.munitions,
            Goods.MANPOWER: self.manpower,
        }
        return {**lots, **{Lot(kind.value): count for kind, count in bulk.items() if count}}

    @property
    def has_cargo(self) -> bool:
        return bool(self.units or self.goods)

    def check(self, world: World) -> None:
        super().check(world)
        if (self.pick_up or self.pick_up_hex) and not self.has_cargo:
            raise Refusal("There is no cargo to load there.", field="pick_up")

    def assembled_in(self, turn: Turn, quay: City) -> int:
        """The turn by which the last of the cargo is at the quay."""
        ashore = [(lot.ashore(turn, self.nation, quay.key), n) for lot, n in self.goods.items()]
        goods = (traffic_of(turn, self.nation).there_from(*lot) for lot in ashore)
        return max([1, *goods, *(unit.ready_turn for unit in self.units if unit.ready == turn.now)])

    def gather(self, turn: Turn, quay: City) -> tuple[list[Unit], dict[Lot, Number]]:
        """As much of the cargo as is there to be loaded."""
        require_free(turn, self.units)
        for unit in self.units:
            if unit.service == Service.STATIC_AA:
                raise Refusal(f"{unit.label(turn)} is static, and cannot be moved.", "static-aa")
            if unit.ready is not None and unit.ready > turn.now:
                raise Refusal(f"{unit.label(turn)} is not ready until {turn.date(unit.ready)}.")
        things: list[Unit | MachineTools] = [*self.units, *(tools for tools, _ in self.tools)]
        for thing in things:
            if thing.place != quay.key:
                reason = f"{thing.label(turn)} must first be brought to {quay.name}."
                raise Refusal(reason, "transport-capacity")
        goods: dict[Lot, Number] = {}
        for lot, wanted in self.goods.items():
            held = floor(
                traffic_of(turn, self.nation).idle(lot.ashore(turn, self.nation, quay.key))
            )
            if not held:
                raise Refusal(f"You do not have {lot.words(turn, wanted)} at {quay.name}.")
            if held < wanted:
                turn.cut(f"You have only {lot.words(turn, held)} at {quay.name}.")
            goods[lot] = min(held, wanted)
        lifts = [
            f"{ceil(lot.weight(turn) * n):,} for {lot.words(turn, n)}" for lot, n in goods.items()
        ]
        if self.units:
            weight = ceil(weight_of_load(turn, self.units, {}))
            lifts.insert(0, f"{weight:,} for {describe_load(turn, self.units, {})}")
        if lifts:
            turn.note(f"Lift needed: {listed(lifts)}.")
        if self.manpower:
            turn.doubt("Manpower is out of the pool until it lands.", *pools(turn, self.nation))
        return self.units, goods

    def require_squads(self, world: World, units: list[Unit], goods: Mapping[Lot, Number]) -> None:
        keys = [*(key for unit in units for key in unit.equipment), *(g.equipment for g in goods)]
        if any(lot.kind not in STOCK for lot in goods) or any(
            world.get(Equipment, key).category not in SQUADS for key in keys
        ):
            reason = f"Hex {self.pick_up_hex} is no anchorage, so only squads can be loaded there."
            raise Refusal(reason, "shipping-cargo-limits")

    def require_shipping(
        self, world: World, hold: Hold, units: list[Unit], goods: Mapping[Lot, Number]
    ) -> None:
        """Refuse cargo that none of these ships may carry."""
        grades = [(lot.words(world, count), lot.grade(world)) for lot, count in goods.items()]
        for unit in units:
            demand = demand_of(world, unit)
            grades += [(f"Part of {unit.label(world)}", grade) for grade in Grade if demand[grade]]
        for what, grade in grades:
            if not hold.room[grade]:
                raise Refusal(f"{what} can go only in {NEEDS[grade]}.", "shipping-cargo-limits")

    def leave_behind(
        self,
        turn: Turn,
        hold: Hold,
        units: list[Unit],
        goods: Mapping[Lot, Number],
        trips: int,
        out_of_time: bool,
    ) -> None:
        """Cut the order, or refuse one that carries nothing, and name the limit that binds."""
        lifts = [f"{figure(hold.room[Grade.LIGHT])} a trip"]
        lifts += [
            f"{figure(hold.room[grade])} of it in {NEEDS[grade]}"
            for grade in (Grade.HEAVY, Grade.STRATEGIC)
            if 0 < hold.room[grade] < hold.room[grade - 1]
        ]
        reason = (
            f"No room for {describe_load(turn, units, goods)}: the ships lift {', '.join(lifts)}"
        )
        if not trips:
            raise Refusal(f"{reason}, and a unit or an item cannot be split.", "transport-capacity")
        limit = "the month has time for" if out_of_time else "they make"
        turn.cut(f"{reason}, and {limit} {counted(trips, 'trip')}.", "transport-capacity")
