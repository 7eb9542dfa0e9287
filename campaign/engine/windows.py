"""One stage of one turn as its players meet it: what it is for, and when their lines will run."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaign.engine.orders import Order
    from campaign.engine.phases import Phase, StagePlan
    from campaign.engine.ruleset import Ruleset
    from campaign.engine.world import World


@dataclass(frozen=True)
class Window:
    """It is either for every nation's orders, or a wait: for some answers, or for battles."""

    ruleset: Ruleset
    turn: int
    plan: StagePlan

    @classmethod
    def after(cls, ruleset: Ruleset, turn: int, waits_in: str) -> Window:
        """The one that opens when a run of this turn is published."""
        if waits_in:
            return cls(ruleset, turn, ruleset.stage(waits_in))
        return cls(ruleset, turn + 1, ruleset.stages[0])

    @property
    def date(self) -> str:
        return self.ruleset.calendar.date(self.turn)

    @property
    def for_orders(self) -> bool:
        return self.plan.for_orders or self.plan is self.ruleset.stages[0]

    @property
    def waits_for(self) -> str:
        return "" if self.for_orders else self.plan.title

    @property
    def kind(self) -> str:
        """What is given in it, such as "movement orders"."""
        return (self.for_orders and self.plan.title.removeprefix("the ")) or "orders"

    @property
    def orders(self) -> str:
        return f"{self.kind} for {self.ruleset.calendar.occasion(self.turn)}"

    @property
    def heading(self) -> str:
        return self.orders[0].upper() + self.orders[1:]

    @property
    def due(self) -> str:
        """A sentence that the deadline ends."""
        if self.for_orders:
            return f"{self.heading} are due by"
        return f"{self.date} waits for {self.waits_for}, until"

    def _onward(self) -> Iterator[Window]:
        """This one and those that may follow it, to the end of the next turn."""
        stages = self.ruleset.stages
        for turn, plans in (
            (self.turn, stages[stages.index(self.plan) :]),
            (self.turn + 1, stages),
        ):
            yield from (Window(self.ruleset, turn, plan) for plan in plans)

    @property
    def next_for_orders(self) -> Window:
        return next(window for window in self._onward() if window.for_orders)

    def agenda(self, world: World) -> Iterator[tuple[Phase, str, list[type[Order]]]]:
        """The phases to come: when each runs, if not with this window, and the orders it takes.

        A type is under the first phase that would carry it out.
        """
        seen: set[type[Order]] = set()
        when = ""
        for window in self._onward():
            if window.turn > world.now:
                world, when = world.on(window.turn), f"for {window.date}"
            elif window.turn == self.turn and window.plan is not self.plan and window.plan.title:
                later = f"later this {self.ruleset.calendar.unit}"
                when = f"with the {window.kind}" if window.for_orders else later
            for phase in window.plan.phases:
                if phase.held(world):
                    yield phase, when, [one for one in phase.orders if one not in seen]
                    seen.update(phase.orders)
