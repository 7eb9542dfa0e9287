"""A projection as its page shows it, alone or beside another."""

from __future__ import annotations

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db import DatabaseError
from django.http import Http404

from campaign.engine.projecting import Projected, project
from campaign.engine.results import Outcome, Status
from campaign.engine.world import World
from campaign.figures import Number
from campaign.models import Line
from campaign.models.state import Project
from campaign.models.trials import Trial
from campaign.reports.document import Arrivals, Balance, Books, by_date, by_name, under_way
from campaign.sheets import Pen
from campaign.sight import Sight
from campaign.trials import Trials

logger = logging.getLogger(__name__)

SHORTEST_RUN = 3

SHEET = "sheet"
"""Stands where a plan's code would, for the real sheet."""


class Point(NamedTuple):
    """A key figure as a turn closes."""

    turn: int
    amount: Number
    unsure: bool


@dataclass
class Setback:
    """A line that is cut or refused, or a shortage under some rule, as it first happens."""

    order: str
    reason: str
    rule: str
    unsure: bool
    turns: list[int] = field(default_factory=list)
    """All in which it happens."""


def _setbacks(step: Projected) -> Iterator[tuple[object, Setback]]:
    """Each with what makes it the same in another turn."""
    for one in step.outcomes:
        if one["status"] != Status.DONE:
            unsure = bool(one["uncertain"])
            yield one["number"], Setback(one["text"], one["reason"], one["rule"], unsure)
    for news in step.turn.shortages:
        if news["audience"] == [step.turn.forecast_for]:
            unsure = bool(step.hangs_on or step.doubts)
            yield news["rule"], Setback("", news["text"], news["rule"], unsure)


@dataclass
class Projection:
    title: str
    code: str
    pen: Pen
    steps: list[Projected] = field(default_factory=list)
    failed: bool = False
    """A rule broke down in the turn after the last step."""

    @classmethod
    def of_sheet(cls, pen: Pen, turns: int) -> Projection:
        return cls._run("The sheet", SHEET, pen, {pen.view.now: pen.sheet.lines}, turns)

    @classmethod
    def of_plan(cls, trials: Trials, plan: Trial, turns: int, without: int = 0) -> Projection:
        """`without` is the number of a line to leave out."""
        lines = [line for line in plan.lines if line["number"] != without]
        ends = {line["number"]: last for line in lines if (last := line["last"]) is not None}
        return cls._run(plan.name, plan.code, trials.pen, trials.by_turn(lines), turns, ends)

    @classmethod
    def _run(
        cls,
        title: str,
        code: str,
        pen: Pen,
        given: Mapping[int, Sequence[Line]],
        turns: int,
        ends: Mapping[int, int] | None = None,
    ) -> Projection:
        """A fault in a rule must not lock a team out of the plan, and so of the cure."""
        made, stage = cls(title, code, pen), pen.campaign.stage.name
        try:
            made.steps.extend(project(pen.view, pen.nation, stage, given, turns, pen.known, ends))
        except DatabaseError:
            raise
        except Exception:
            logger.exception("A projection for %s in %s failed", pen.nation, pen.campaign.slug)
            made.failed = True
        return made

    @property
    def assumes(self) -> str:
        usual = "No other nation gives orders, and the GM rules as suggested."
        return f"{usual} {self.pen.view.ruleset.assumptions.text}"

    @cached_property
    def figures(self) -> dict[str, list[Point]]:
        """By label: its amount now, as the close of the last turn, and then turn by turn."""
        view = self.pen.view
        opening = view.ruleset.headlines(view, self.pen.nation)
        series = [[Point(view.now - 1, account.amount, False)] for account in opening]
        for step in self.steps:
            for points, (account, unsure) in zip(series, step.figures, strict=True):
                points.append(Point(step.turn.now, account.amount, unsure))
        return {one.label(view): points for one, points in zip(opening, series, strict=True)}

    @cached_property
    def setbacks(self) -> list[Setback]:
        """Soonest first."""
        found: dict[object, Setback] = {}
        for step in self.steps:
            for key, setback in _setbacks(step):
                if step.turn.now not in (turns := found.setdefault(key, setback).turns):
                    turns.append(step.turn.now)
        return list(found.values())

    @cached_property
    def first_outcomes(self) -> dict[int, Outcome]:
        """By the line's number."""
        return {one["number"]: one for step in reversed(self.steps) for one in step.outcomes}

    @property
    def doubts(self) -> dict[str, int]:
        """Each with the turn in which it first arises, soonest first."""
        found: dict[str, int] = {}
        for step in self.steps:
            for doubt in (*step.doubts, *(one.reason for one in step.loose_ends)):
                found.setdefault(doubt, step.turn.now)
        return found

    @property
    def arrivals(self) -> list[Arrivals]:
        """All that comes within the projection, and then what it leaves under way."""
        coming: list[tuple[Project, World]] = [
            (one, step.turn) for step in self.steps for one in step.arrivals
        ]
        last = self.steps[-1].after if self.steps else self.pen.view
        for one in under_way(last, self.pen.nation):
            if (dates := one.expected()) and dates[1] > last.now:
                coming.append((one, last))
        return folded(last, [(one.expected(), one.label(view)) for one, view in coming])

    @property
    def all_in_doubt(self) -> Projected | None:
        """The first turn of which nothing is sure."""
        return next((step for step in self.steps if step.hangs_on), None)


def folded(world: World, coming: Sequence[tuple[tuple[int, int] | None, str]]) -> list[Arrivals]:
    """What comes turn after turn is listed once and first, so that the rest can be found."""
    left = Counter((dates, label) for dates, label in coming if dates)
    runs = defaultdict(list)
    for (first, _), label in sorted(left.elements()):
        end = first
        while left[(end, end), label]:
            end += 1
        if end - first >= SHORTEST_RUN:
            left.subtract(((turn, turn), label) for turn in range(first, end))
            runs[first, end - 1].append(label)
    every = f"Every {world.ruleset.calendar.unit}"
    steady = (
        Arrivals(when=f"{every}, {world.date(first)} to {world.date(last)}", what=by_name(labels))
        for (first, last), labels in sorted(runs.items())
    )
    return [*steady, *by_date(world, left.elements())]


def find_plan(trials: Trials | None, code: str) -> Trial:
    if trials and code in trials.plans:
        return trials.plans[code]
    raise Http404("You have no such plan. A teammate may have deleted it.")


def projected(pen: Pen, trials: Trials | None, code: str, turns: int) -> Projection:
    if code == SHEET:
        return Projection.of_sheet(pen, turns)
    plan = find_plan(trials, code)
    assert trials
    return Projection.of_plan(trials, plan, turns)


class Difference(NamedTuple):
    one: Point
    other: Point

    @property
    def amount(self) -> Number:
        return self.one.amount - self.other.amount

    @property
    def unsure(self) -> bool:
        return self.one.unsure or self.other.unsure


def compared(one: Projection, other: Projection) -> Iterator[tuple[str, list[Difference]]]:
    """Each key figure, in the turns that both reach."""
    for label, points in one.figures.items():
        yield label, list(map(Difference, points, other.figures[label]))


def balances(step: Projected) -> list[Balance]:
    books = Books(step.turn, step.turn.forecast_for, step.turn.entries)
    return [books.balance(account) for account, _ in step.figures]


def news(step: Projected) -> list[str]:
    sight = Sight.of_nation(step.turn.forecast_for)
    return [item["text"] for item in step.turn.news if sight.sees(item["audience"])]
