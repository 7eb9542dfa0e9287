"""A plan for a nation's goals, which the real phases have run before anyone sees it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count as counting
from itertools import groupby, islice, pairwise
from math import inf

from campaign.engine.forecasting import forecast_turn
from campaign.engine.orders import Intent
from campaign.engine.projecting import project
from campaign.engine.results import Outcome, Status
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from campaign.models import Line
from economy.models import EconomyPoints
from rulesets.grand_strategy.economics.production import Method, ProduceEquipment
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.planner.model import Counts
from rulesets.grand_strategy.planner.outlook import Month, arrived, left_by
from rulesets.grand_strategy.planner.search import binding, possible, search
from rulesets.grand_strategy.planner.solver import Clock
from rulesets.grand_strategy.planner.steps import METHODS, Limit, Problem

MOST_TYPES = 8
MOST_MONTHS = 24
SECONDS = 1.1
USUAL_SIZE = 5 * 12
"""Types times months. A larger problem gets more time, in proportion."""


@dataclass(frozen=True)
class PlannedMonth:
    lines: Sequence[Line]
    outcomes: Sequence[Outcome]
    cost: Number
    left: Month
    steps: Counts

    def made(self, item: str) -> dict[str, int]:
        """The items of a type, by method."""
        made: Counter[str] = Counter()
        for step, count in self.steps.items():
            if step.item == item and step.items:
                made[Method(METHODS[step.kind]).label.lower()] += count * step.items
        return made

    @property
    def tooling(self) -> list[Outcome]:
        return [one for one in self.outcomes if one["type"] != ProduceEquipment.name]

    @property
    def rooms(self) -> dict[str, Number]:
        """The EP left under the cap of each city in which it spends."""
        used = sorted({step.site for step in self.steps})
        return {self.left.world.name(City, key): self.left.sites[key].room for key in used}


@dataclass(frozen=True)
class Plan:
    months: Sequence[PlannedMonth]
    delivered: Mapping[str, int]
    """By its date, with what was already on its way."""
    least: Number
    """No plan costs less."""
    doubts: Sequence[str]

    @property
    def cost(self) -> Number:
        return sum(month.cost for month in self.months)

    def making(self, item: str) -> int:
        return sum(count for month in self.months for count in month.made(item).values())

    @property
    def proven(self) -> bool:
        return self.cost <= self.least


@dataclass(frozen=True)
class NoPlan:
    proven: bool = False
    """If not, the search ran out of time."""
    limits: Sequence[Limit] = ()
    earliest: int | None = None
    none_sooner: bool = False
    """Every date before that one, or up to the last if there is none, is proved not to work."""
    clash: str = ""
    """What went wrong when the best plan was run with the other orders."""


def first_month(view: World, stage: str) -> int:
    """Once a month's economics phase is over, a sheet holds the drafts for the next."""
    return view.now if stage == view.ruleset.stages[0].name else view.now + 1


def _orders(counts: Counts, world: World, nation: str) -> Iterator[Intent]:
    """Production goes first, and then tools in the order in which they must be finished."""
    steps = sorted(counts, key=lambda one: (not one.items, one.finished, one.item, one.kind))
    for _, run in groupby(steps, lambda step: (step.work, step.site)):
        alike = list(run)
        yield alike[0].intent(world, nation, sum(counts[step] for step in alike))


def _result(outcome: Outcome) -> tuple[str, list[str]]:
    return outcome["status"], outcome["notes"]


def _doubts(turns: Sequence[Turn]) -> list[str]:
    """Each thing that cannot be foreseen, with the first month that it touches."""
    first: dict[str, str] = {}
    for turn in turns:
        for doubt in turn.all_doubts():
            first.setdefault(doubt, turn.date(turn.now))
    return [f"{date}: {doubt}" for doubt, date in first.items()]


def _spent(turn: Turn) -> Number:
    nation = turn.forecast_for
    return EconomyPoints.of(turn.before, nation).amount - EconomyPoints.of(turn, nation).amount


class Planner:
    """Plans around a sheet's `other` lines, and leaves each of them all that it gets now."""

    def __init__(self, view: World, nation: str, stage: str, other: Sequence[Line]) -> None:
        self.nation, self.other = nation, other
        self.now, self.first = view.now, first_month(view, stage)
        self._ahead = project(view, nation, stage, {view.now: other}, MOST_MONTHS + 1)
        self._baseline: list[Turn] = []
        self._months: list[Month] = []

    def _turns(self, first: int, by: int) -> list[Turn]:
        """The forecasts without a plan, from one month until just before another."""
        missing = max(0, by - self.now - len(self._baseline))
        self._baseline += (month.turn for month in islice(self._ahead, missing))
        return self._baseline[first - self.now : by - self.now]

    @cached_property
    def _in_use(self) -> set[str]:
        making = (line for line in self.other if line["type"] == ProduceEquipment.name)
        return {line["values"]["equipment"] for line in making}

    def problem(self, goals: Mapping[str, int], by: int) -> Problem:
        turns = self._turns(self.first + len(self._months), by + 1)
        self._months += (left_by(*pair) for pair in pairwise(turns))
        coming = arrived(self._turns(self.now, by))
        wanted = {
            key: goals[key] - coming[key] for key in sorted(goals) if goals[key] > coming[key]
        }
        return Problem(self.nation, self._months[: by - self.first], wanted, self._in_use)

    def plan(self, goals: Mapping[str, int], by: int, seconds: float = SECONDS) -> Plan | NoPlan:
        """So many more of each type, in stock as the month `by` opens."""
        if by <= self.first and self.problem(goals, self.first).wanted:
            return replace(self._earliest(goals, self.first, seconds), proven=True)
        problem = self.problem(goals, by := max(by, self.first + 1))
        found = search(problem, seconds * max(1, len(goals) * len(problem.months) / USUAL_SIZE))
        if found.counts is not None:
            return self._run(found.counts, goals, by, int(found.least))
        later = self._earliest(goals, by, seconds)
        if found.least < inf:
            return later
        return replace(later, proven=True, limits=binding(problem, seconds / 3))

    def _earliest(self, goals: Mapping[str, int], after: int, seconds: float) -> NoPlan:
        """Each date is tried in turn, since standing orders can leave less for a later one."""
        proven, clock = True, Clock(seconds * 4)
        for by in range(after + 1, self.now + MOST_MONTHS + 1):
            if clock.spent:
                return NoPlan()
            if works := possible(self.problem(goals, by), seconds / 2, clock):
                return NoPlan(earliest=by, none_sooner=proven)
            proven &= works is not None
        return NoPlan(none_sooner=proven)

    def _run(self, counts: Counts, goals: Mapping[str, int], by: int, least: int) -> Plan | NoPlan:
        nation, baseline = self.nation, self._turns(self.first, by)
        numbers = counting(max((line["number"] for line in self.other), default=0) + 1)
        world, turns, months = baseline[0].before, self._turns(self.now, self.first), []
        for index, without in enumerate(baseline):
            steps = {step: count for step, count in counts.items() if step.month == index}
            lines = [
                Line(number=next(numbers), type=kind.name, values=values)
                for kind, values in _orders(steps, world, nation)
            ]
            turns.append(
                turn := forecast_turn(world, nation, "", [*without.sheets[nation], *lines])
            )
            outcomes = {one["number"]: one for one in turn.outcomes.get(nation, ())}
            usual = {one["number"]: _result(one) for one in without.outcomes.get(nation, ())}
            for number, one in outcomes.items():
                if one["status"] != Status.DONE and _result(one) != usual.get(number):
                    return NoPlan(clash=f"{world.date(world.now)}: {one['text']}. {one['reason']}")
            own = [outcomes[line["number"]] for line in lines]

            cost = _spent(turn) - _spent(without)
            months.append(PlannedMonth(lines, own, cost, left_by(turn), steps))
            world = turn.following()
        made = arrived(turns)
        if any(made[key] < count for key, count in goals.items()):
            return NoPlan(clash="It delivered too little.")
        return Plan(months, {key: made[key] for key in goals}, least, _doubts(turns))
