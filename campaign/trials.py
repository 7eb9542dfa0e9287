"""Writing a team's trial plans, and turning them into each turn's lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from campaign import store
from campaign.digests import digest
from campaign.engine.orders import Order
from campaign.engine.projecting import MOST_TURNS
from campaign.engine.refusals import Refusal
from campaign.models import Line
from campaign.models.trials import FIRST_NUMBER, Trial, TrialLine
from campaign.sheets import NewLines, Pen
from campaign.spelling import folded
from campaign.stages import TooLate

MOST_PLANS = 8
MOST_LINES = 200


@dataclass
class Trials:
    """A team's plans, as one member has them. A change raises no count of inputs."""

    pen: Pen

    @property
    def _stored(self) -> QuerySet[Trial]:
        return Trial.objects.filter(campaign=self.pen.campaign, nation=self.pen.nation)

    @cached_property
    def plans(self) -> dict[str, Trial]:
        return {plan.code: plan for plan in self._stored.order_by("pk")}

    @cached_property
    def kinds(self) -> dict[str, type[Order]]:
        return self.pen.order_types | self.pen.view.ruleset.declarations

    @property
    def turns(self) -> range:
        return range(self.pen.view.now, self.pen.view.now + MOST_TURNS)

    @cached_property
    def _still_to_run(self) -> set[str]:
        view, campaign = self.pen.view, self.pen.campaign
        phases = (one for one in view.ruleset.phases_from(campaign.stage.name) if one.held(view))
        return {kind.name for one in phases for kind in (*one.orders, *one.declarations)}

    def soonest(self, kind: str) -> int:
        """The turn in which such a line would run, if it were on the sheet now."""
        return self.pen.view.now + (kind not in self._still_to_run)

    def given_in(self, line: TrialLine) -> range:
        """The turns to come that it is for."""
        first = max(line["first"], self.soonest(line["type"]))
        return range(first, self.turns.stop if line["last"] is None else line["last"] + 1)

    def by_turn(self, lines: Sequence[TrialLine]) -> dict[int, list[Line]]:
        given: dict[int, list[Line]] = {}
        # Of standing orders whose turns have gone by, the latest is the one in force.
        latest = {
            line["type"]: line
            for line in sorted(lines, key=lambda line: line["first"])
            if self._stands_alone(line) and line["first"] <= self.soonest(line["type"])
        }
        for line in lines:
            if line["first"] >= latest.get(line["type"], line)["first"]:
                # A standing order is given once, and the rules carry it over.
                repeats = self.kinds[line["type"]].repeats(line["values"])
                for turn in self.given_in(line)[: 1 if repeats else None]:
                    given.setdefault(turn, []).append(line)
        return given

    def _stands_alone(self, line: Line) -> bool:
        return (kind := self.kinds[line["type"]]).standing and kind.single

    def for_the_sheet(self, plan: Trial) -> NewLines:
        """The part that the open sheet can hold. A declaration is never made from a plan."""
        given, kinds = self.by_turn(plan.lines), self.pen.order_types
        return [
            (kinds[line["type"]], line["values"])
            for line in plan.lines
            if line["type"] in kinds and line in given.get(self.soonest(line["type"]), ())
        ]

    def adopt(self, plan: Trial, seen: str) -> None:
        """A leader's sheet becomes that part. A member adds what is missing for their forces."""
        pen, orders = self.pen, list(self.for_the_sheet(plan))
        if not pen.post:
            pen.rewrite(orders, seen)
            return
        for line in pen.sheet.lines:
            if (there := (pen.order_types[line["type"]], line["values"])) in orders:
                orders.remove(there)
        pen.extend([order for order in orders if self._may_give(*order)], seen)

    def _may_give(self, kind: type[Order], values: dict[str, object]) -> bool:
        try:
            self.pen.command.check_all(kind.inputs, values)
        except Refusal:
            return False
        return True

    def from_sheet(self) -> Iterator[TrialLine]:
        for line in self.pen.sheet.lines:
            turn, kind = self.soonest(line["type"]), line["type"]
            last = None if self.kinds[kind].repeats(line["values"]) else turn
            yield TrialLine(number=0, type=kind, values=line["values"], first=turn, last=last)

    def start(self, name: str, lines: Iterable[TrialLine]) -> Trial:
        with store.locked(self.pen.campaign.pk):
            if self._stored.count() >= MOST_PLANS:
                raise Refusal(f"A nation keeps at most {MOST_PLANS} plans. Delete one first.")
            plan = Trial(campaign=self.pen.campaign, nation=self.pen.nation)
            self._name(plan, name)
            for line in lines:
                # A copy keeps its numbers, by which later lines name what earlier ones make.
                _append(plan, line, keep_number=line["number"] > FIRST_NUMBER)
            plan.save()
        return plan

    def rename(self, code: str, name: str) -> None:
        with self._editing(code) as plan:
            self._name(plan, name)

    def _name(self, plan: Trial, name: str) -> None:
        others = self._stored.exclude(code=plan.code).values_list("name", flat=True)
        if folded(name) in map(folded, others):
            raise Refusal(f"You have a plan called “{name}” already.")
        plan.name = name

    def delete(self, code: str) -> None:
        with store.locked(self.pen.campaign.pk):
            self._stored.filter(code=code).delete()

    def add(self, code: str, line: TrialLine) -> None:
        with self._editing(code) as plan:
            _append(plan, line)

    def change(self, code: str, line: TrialLine, seen: str) -> None:
        with self._editing(code) as plan:
            plan.lines[_place(plan.lines, line["number"], seen)] = line

    def remove(self, code: str, number: int, seen: str) -> None:
        with self._editing(code) as plan:
            del plan.lines[_place(plan.lines, number, seen)]

    def move(self, code: str, number: int, position: int) -> None:
        """Put a line at a place in the plan, counted from 1."""
        with self._editing(code) as plan:
            line = plan.lines.pop(_place(plan.lines, number))
            plan.lines.insert(max(0, position - 1), line)

    @contextmanager
    def _editing(self, code: str) -> Iterator[Trial]:
        with store.locked(self.pen.campaign.pk):
            if (plan := self._stored.filter(code=code).first()) is None:
                raise TooLate("That plan has been deleted.")
            yield plan
            plan.save()


def _append(plan: Trial, line: TrialLine, *, keep_number: bool = False) -> None:
    if len(plan.lines) >= MOST_LINES:
        raise Refusal(f"A plan holds at most {MOST_LINES} lines.")
    number = line["number"] if keep_number else plan.last_number + 1
    plan.last_number = max(plan.last_number, number)
    plan.lines.append({**line, "number": number})


def _place(lines: Sequence[TrialLine], number: int, seen: str | None = None) -> int:
    for place, line in enumerate(lines):
        if line["number"] == number:
            if seen not in (None, digest(line)):
                raise TooLate("A teammate has just changed this line.")
            return place
    raise TooLate("That line is no longer in the plan.")
