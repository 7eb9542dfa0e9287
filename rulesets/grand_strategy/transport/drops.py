"""`airborne-planning`: filing a drop, and finding its transports when its month comes."""

from math import ceil
from typing import ClassVar

from django.db import models

from campaign.engine.inputs import Count, OneOf, Pick, Words, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, figure
from campaign.models.state import GM
from rulesets.grand_strategy.air_cargo import require_fit
from rulesets.grand_strategy.choices import any_theatre
from rulesets.grand_strategy.forces.depots import held_by
from rulesets.grand_strategy.forces.units import Units, require_free
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import Duty, Skill, Unit
from rulesets.grand_strategy.models.transport import AirbornePlan
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.hauls import all_days, transports
from rulesets.grand_strategy.transport.lift import Window, traffic_of, turn_of
from rulesets.grand_strategy.transport.network import friendly_city, not_friendly
from rulesets.grand_strategy.transport.weights import weight_of

PLANNING = "airborne-planning"
JUMPERS = {Skill.AIRBORNE, Skill.SPECIAL_FORCES}


class Month(models.TextChoices):
    THIS = "this", "This month"
    NEXT = "next", "Next month"


def _mount(turn: Turn, plan: AirbornePlan) -> None:
    """Hold the transports for the days of the drop's turn, and commit its units."""
    airfield = turn.get(City, plan.place)
    units = [unit for key in plan.units if (unit := turn.find(Unit, key))]
    if not units:
        raise Refusal("Its units no longer exist.")
    if refusal := not_friendly(turn, plan.nation, airfield):
        raise refusal
    require_free(turn, units)
    for unit in units:
        if unit.place != airfield.key:
            raise Refusal(f"{unit.label(turn)} is not based at {airfield.name}.")
        if unit.ready is not None and (unit.ready, unit.ready_turn) > (turn.now, plan.turn):
            raise Refusal(f"{unit.label(turn)} is not ready by turn {plan.turn}.")
    held, traffic = held_by(units), traffic_of(turn, plan.nation)
    planes = transports(traffic, airfield, (turn.get(Equipment, key) for key in held))
    days = [day for day in range(1, all_days(turn).last + 1) if turn_of(turn, day) <= plan.turn]
    flights = max(1, book(turn).month_days // book(turn).month_turns)
    window = Window(max(1, days[-1] - flights + 1), days[-1])
    weight, room = weight_of(turn, held), traffic.room(planes, window)
    if weight > room:
        raise Refusal(
            f"The units weigh {figure(weight)}, and the air transport at {airfield.name} can lift "
            f"{figure(room)} in that turn's {counted(window.slots, 'flight')}.",
            "transport-capacity",
        )
    traffic.take(planes, window, weight)
    plan.units, plan.lift = [unit.key for unit in units], -(-ceil(weight) // window.slots)
    for unit in units:
        unit.committed, unit.theatre, unit.duty = True, plan.theatre, Duty.DROP.value


def can_jump(world: World, unit: Unit) -> bool:
    return not JUMPERS.isdisjoint(unit.skills)


class PlanDrop(Order):
    """File an airborne landing. A plan given with the month's orders counts as filed on turn 1, so
    the drop can come {drop_notice:half-week turn} later, or next month. In its month the units and
    their air transport must be at the airfield. It replaces any earlier plan for the same units."""

    title = "Airborne plan"
    rule = PLANNING
    wording: ClassVar[tuple[str, ...]] = (
        "Drop {units} from {airfield} on hex {hex} in {theatre}, on turn {turn} {month}",
    )

    units = Units(suits=can_jump)
    airfield = friendly_city("Airfield")
    theatre = any_theatre()
    hex = Words("Hex")
    hexes = Count("Hexes from the airfield", least=0, help="The GM checks it against the map.")
    month = OneOf("Month", Month, default=Month.THIS.value)
    turn = Count("Turn", help="The half-week turn of that month.")

    def filed_on(self) -> int:
        return 1

    def check(self, world: World) -> None:
        figures = book(world)
        if self.turn > figures.month_turns:
            raise Refusal(f"A month has {counted(figures.month_turns, 'turn')}.", field="turn")
        if (flown := 2 * self.hexes * figures.km_per_hex) > figures.air_range:
            reason = f"That is {flown:,} km out and back. Transports fly {figures.air_range:,}."
            raise Refusal(reason, "air-transport-limits", field="hexes")

    def carry_out(self, turn: Turn) -> None:
        figures, month = book(turn), turn.now + (self.month == Month.NEXT)
        ahead, before = divmod(self.filed_on() - 1 + figures.drop_notice, figures.month_turns)
        if (month, self.turn) < (turn.now + ahead, before + 1):
            raise Refusal(
                f"A drop needs {counted(figures.drop_notice, 'turn')} of planning. The earliest "
                f"is turn {before + 1} of {turn.date(turn.now + ahead)}."
            )
        self._check_units(turn)
        keys = [unit.key for unit in self.units]
        earlier = [one for one in turn.of(AirbornePlan, self.nation) if set(one.units) & set(keys)]
        plan = AirbornePlan(
            key=f"{self.key}-{self.filed_on()}-{self.name}",
            nation=self.nation,
            units=keys,
            place=self.airfield.key,
            theatre=self.theatre.key,
            hex=self.hex,
            hexes=self.hexes,
            month=month,
            turn=self.turn,
        )
        if month == turn.now:
            self._this_month(turn, plan)
        for old in earlier:
            old.units = [key for key in old.units if key not in keys]
            turn.note(f"For these units it replaces “{old.label(turn)}”.")
            if not old.units:
                turn.remove(old)
        turn.add(plan)
        filer = turn.name(Nation, self.nation)
        turn.tell([GM], f"{filer} filed on turn {self.filed_on()}: {plan.label(turn)}.")

    def _check_units(self, world: World) -> None:
        if not self.units:
            raise Refusal("That formation has no units.")
        for unit in self.units:
            if not can_jump(world, unit):
                raise Refusal(f"{unit.label(world)} has had no airborne training.")
        require_fit(world, (world.get(Equipment, key) for key in held_by(self.units)))

    def _this_month(self, turn: Turn, plan: AirbornePlan) -> None:
        _mount(turn, plan)
        turn.note(f"It holds {plan.lift:,} air transport for that turn.")


class PlanDropInScenario(PlanDrop):
    """File an airborne landing while this month's scenario is being played, as you must for a drop
    early next month. Give the turn that the scenario has reached: the GM is told, and checks it."""

    title = "Airborne plan, during the scenario"
    wording = (*PlanDrop.wording, ", filed on turn {filed}")

    filed = Count("Filed at the start of turn")
    month = OneOf("Month", Month, default=Month.NEXT.value)

    def filed_on(self) -> int:
        return self.filed

    def check(self, world: World) -> None:
        super().check(world)
        if self.filed > (turns := book(world).month_turns):
            raise Refusal(f"A month has {counted(turns, 'turn')}.", field="filed")

    def _this_month(self, turn: Turn, plan: AirbornePlan) -> None:
        turn.note("It falls in the scenario under way, so it is only put on record.")


class CancelDrop(Order):
    """Give up an airborne plan, and free its air transport."""

    title = "Cancel an airborne plan"
    rule = PLANNING
    wording = ("Cancel “{plan}”",)

    plan = Pick("Plan", AirbornePlan, not_owned)

    def carry_out(self, turn: Turn) -> None:
        turn.remove(self.plan)


@rule(PLANNING)
def mount_drops(turn: Turn) -> None:
    """Those filed last month. A plan filed for the same month is mounted as it is given."""
    for plan in turn.all(AirbornePlan):
        if plan.month != turn.now or not turn.before.find(AirbornePlan, plan.key):
            continue
        try:
            _mount(turn, plan)
        except Refusal as refusal:
            turn.remove(plan)
            news = f"“{plan.label(turn)}” is called off. {refusal.reason}"
        else:
            news = f"“{plan.label(turn)}” is ready, with {plan.lift:,} air transport."
        turn.tell([plan.nation], news)


def clear_drops(turn: Turn) -> None:
    for plan in turn.all(AirbornePlan):
        if plan.month <= turn.now:
            turn.remove(plan)
