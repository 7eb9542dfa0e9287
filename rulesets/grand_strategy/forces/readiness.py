"""When units can be used, how ready they are, and calling up the reserves (`mobilisation`)."""

from collections.abc import Iterable
from fractions import Fraction

from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted
from military.models.battles import Battle
from rulesets.grand_strategy.forces.rulings import named
from rulesets.grand_strategy.forces.units import Units, force_supply, is_called_up
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import Service, Unit
from rulesets.grand_strategy.settings import book

FULL = 100


def turns_to_wait(world: World, unit: Unit) -> int:
    """The half-week turns from the start of this month until it can be used."""
    if unit.ready is None:
        return 0
    return max(0, (unit.ready - world.now) * book(world).month_turns + max(0, unit.ready_turn - 1))


def hold(turn: Turn, units: Iterable[Unit], turns: int) -> None:
    """Keep units out for so many turns of this month, unless they are out for longer already."""
    for unit in units:
        if turns > turns_to_wait(turn, unit):
            months, rest = divmod(turns, book(turn).month_turns)
            unit.ready, unit.ready_turn = turn.now + months, rest + 1


def from_when(world: World, turns: int) -> str:
    months, rest = divmod(turns, book(world).month_turns)
    return f"from turn {rest + 1} of {world.date(world.now + months)}"


def unsettle(turn: Turn, unit: Unit, readiness: int, months: int = 1) -> None:
    if readiness < FULL:
        unit.readiness = min(unit.readiness, readiness)
        unit.recovers = max(unit.recovers or 0, turn.now + months)


def _turns_before_mobilising(world: World, nation: Nation) -> int:
    """Below 0 if it mobilised in an earlier month."""
    figures = book(world)
    assert nation.mobilised is not None
    in_its_month = Fraction((nation.mobilised_day - 1) * figures.month_turns, figures.month_days)
    return (nation.mobilised - world.now) * figures.month_turns + in_its_month // 1


def reserves_of(world: World, nation: str) -> list[Unit]:
    return [unit for unit in world.of(Unit, nation) if unit.service == Service.RESERVE]


def call_up(turn: Turn, nation: Nation) -> None:
    wait = _turns_before_mobilising(turn, nation) + book(turn).reserve_turns
    hold(turn, reserves_of(turn, nation.key), wait)
    turn.tell([nation.key], f"Your reserves are ready {from_when(turn, wait)}.")


def not_mobilised(world: World, gm: str, nation: Nation) -> Refusal | None:
    return Refusal(f"{nation.name} has not mobilised.") if nation.mobilised is None else None


class ReleaseReserves(Order):
    """Let mobilised reserves be used before their {reserve_turns:turn} are up, or leave some short
    of full readiness afterwards."""

    title = "Release reserves"
    rule = "mobilisation"
    wording = (
        "Release the reserves of {power}",
        " in {units}",
        " from turn {first_turn}",
        " at {readiness}% readiness",
    )
    by_gm = True

    power = Pick("Nation", Nation, not_mobilised)
    units = Units(help="Tick none for all its reserves.", required=False)
    months = Count("Months until full readiness", 1, 12, default=1)
    first_turn = Maybe(Count("From turn", 1, 99, help="Leave it empty to keep their date."))
    readiness = Maybe(
        Count("Readiness, %", 1, FULL, help="Empty: in a straight line from that of a new unit.")
    )

    def check(self, world: World) -> None:
        if self.first_turn is None and self.readiness is None:
            raise Refusal("Give a turn, a readiness or both.")
        if (self.first_turn or 0) > book(world).month_turns:
            raise Refusal(f"A month has {book(world).month_turns} turns.", field="first_turn")
        if strangers := [unit for unit in self.units if unit.nation != self.power.key]:
            reason = f"{named(world, strangers)}: not of {self.power.name}."
            raise Refusal(reason, field="units")

    def carry_out(self, turn: Turn) -> None:
        chosen = self.units or turn.of(Unit, self.power.key)
        units = [unit for unit in chosen if unit.service == Service.RESERVE]
        if not units:
            raise Refusal("There is no reserve unit among them.")
        readiness = self.readiness or self._straight_line(turn)
        for unit in units:
            if self.first_turn:
                unit.ready, unit.ready_turn = turn.now, self.first_turn
            unsettle(turn, unit, readiness, self.months)
        when = from_when(turn, max(turns_to_wait(turn, unit) for unit in units))
        text = f"{counted(len(units), 'reserve unit')} released {when}, at {readiness}% readiness."
        turn.note(text)
        turn.tell([self.power.key], f"{text} They are {named(turn, units)}.")

    def _straight_line(self, turn: Turn) -> int:
        figures = book(turn)
        had = (self.first_turn or 1) - 1 - _turns_before_mobilising(turn, self.power)
        if had < 0:
            raise Refusal(f"That is before {self.power.name} mobilises.")
        if had >= figures.reserve_turns:
            return FULL
        return figures.new_readiness + (FULL - figures.new_readiness) * had // figures.reserve_turns


@rule("forming-units")
def end_the_month(turn: Turn) -> None:
    """Duties end, waits run out, and units that had their rest come to full readiness."""
    fronts = {
        (nation, battle.theatre)
        for battle in turn.all(Battle)
        if battle.fought == turn.now
        for nation in battle.owners()
    }
    for unit in turn.all(Unit):
        unit.duty = ""
        if unit.ready is not None and turns_to_wait(turn, unit) <= book(turn).month_turns:
            unit.ready, unit.ready_turn = None, 0
        if unit.readiness < FULL or unit.recovers is not None:
            _recover(turn, unit, unit.committed and (unit.nation, unit.theatre) in fronts)


def _recover(turn: Turn, unit: Unit, fought: bool) -> None:
    figures, was = book(turn), turn.before.find(Unit, unit.key)
    if fought and unit.formed == turn.now:
        unsettle(turn, unit, unit.readiness, figures.working_up_months + figures.rushed_months)
    if unit.recovers is not None:
        rested = unit.recovers <= turn.now + 1
    else:
        worn = fought or (was is not None and was.readiness > unit.readiness)
        rested = not worn and is_called_up(turn, unit) and force_supply(turn, unit) > 0
    if rested:
        unit.readiness, unit.recovers = FULL, None
