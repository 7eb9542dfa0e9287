"""Stages, their phases and the steps of a phase, and the pure function that runs them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random

from campaign.engine.forms import Values
from campaign.engine.orders import Intent, Order
from campaign.engine.refusals import Refusal, Unlisted
from campaign.engine.results import Outcome, Status
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.stages import Line

Step = Callable[[Turn], None]


def fresh_outcome(world: World, kind: type[Order], line: Line) -> Outcome:
    return Outcome(
        number=line["number"],
        type=kind.name,
        text=kind.describe(world, line["values"]),
        status=Status.DONE,
        reason="",
        rule=kind.rule,
        cost="",
        notes=[],
        warnings=[],
        uncertain="",
    )


def carry_out(turn: Turn, kind: type[Order], nation: str, line: Line) -> Outcome:
    outcome = fresh_outcome(turn.before, kind, line)
    outcome["uncertain"] = turn.doubt_over(line)
    earlier = turn.outcomes.get(nation, ())
    repeated = kind.single and any(other["type"] == kind.name for other in earlier)
    with turn.carrying_out(nation, outcome):
        if repeated:
            raise Refusal("An earlier line already gives this order. Change that one instead.")
        try:
            order = kind(turn, nation, line["values"], line["number"])
        except Unlisted as gone:
            # The key was good when the line was saved, so it is no slip of spelling.
            raise Refusal(f"The {gone.noun} that this line names is no longer there.") from gone
        order.carry_out(turn)
    return outcome


class Orders:
    """A step that carries out each nation's lines of some types, in the order of its sheet.

    A type may be listed in several stages. Its line then runs in the first that comes.
    """

    def __init__(self, *kinds: type[Order], first: Collection[str] = ()) -> None:
        self.kinds = {kind.name: kind for kind in kinds}
        self.first = first
        """The nations whose sheets run before the others'."""

    def given(self, turn: Turn) -> Iterator[Order]:
        """The orders that pass their checks, for a rule that weighs them together beforehand."""
        for nation in sorted(turn.sheets):
            for line in turn.sheets[nation]:
                if kind := self.kinds.get(line["type"]):
                    with suppress(Refusal):
                        yield kind(turn, nation, line["values"], line["number"])

    def __call__(self, turn: Turn) -> None:
        for nation in sorted(turn.sheets, key=lambda key: (key not in self.first, key)):
            if lines := [line for line in turn.sheets[nation] if line["type"] in self.kinds]:
                done = {outcome["number"] for outcome in turn.outcomes.get(nation, ())}
                for line in lines:
                    if line["number"] not in done:
                        carry_out(turn, self.kinds[line["type"]], nation, line)


def early(kind: type[Order], wanted: Callable[[Values], object]) -> Step:
    """Carries out some lines of a type ahead of the `Orders` that lists it."""

    def step(turn: Turn) -> None:
        for nation in sorted(turn.sheets):
            for line in turn.sheets[nation]:
                if line["type"] == kind.name and wanted(line["values"]):
                    carry_out(turn, kind, nation, line)

    return step


def each_nation(*rules: Callable[[Turn, str], None]) -> Step:
    def step(turn: Turn) -> None:
        for nation in turn.acting:
            for apply in rules:
                apply(turn, nation)

    return step


def unless_forecast(*steps: Step) -> Step:
    def step(turn: Turn) -> None:
        for apply in () if turn.forecast_for else steps:
            apply(turn)

    return step


@dataclass(frozen=True)
class Phase:
    title: str
    steps: Sequence[Step]
    declarations: Sequence[type[Order]] = ()
    """Orders that take effect, in public, as soon as they are given."""
    held: Callable[[World], bool] = lambda world: True
    """Whether a turn has this phase. In one that has not, its lines wait for the next."""

    @cached_property
    def orders(self) -> list[type[Order]]:
        steps = (step for step in self.steps if isinstance(step, Orders))
        return list(dict.fromkeys(kind for step in steps for kind in step.kinds.values()))


@dataclass(frozen=True)
class StagePlan:
    """One window for orders, and the phases that follow it."""

    name: str
    phases: Sequence[Phase]
    title: str = ""
    """What the turn waits for in this stage, in the plural: "the battles", "movement orders"."""
    waits: Callable[[World], bool] = lambda world: False
    """Whether there is anything to wait for. If not, the stage runs straight on from the last."""
    repeats: bool = False
    """It is opened again for as long as it waits."""
    for_orders: bool = False
    """Every nation owes orders in this window, as in a turn's first. Otherwise it is a wait."""
    hours: Callable[[World], int] | None = None
    """How long its window stays open, if not for the campaign's usual days."""
    caretaker: Callable[[World, str, Random | None], Iterable[Intent]] | None = None
    """Plain orders from a nation's own view. Given a source of chance, it also picks fights."""

    @cached_property
    def orders(self) -> dict[str, type[Order]]:
        return {kind.name: kind for phase in self.phases for kind in phase.orders}

    @cached_property
    def declarations(self) -> dict[str, type[Order]]:
        return {kind.name: kind for phase in self.phases for kind in phase.declarations}
