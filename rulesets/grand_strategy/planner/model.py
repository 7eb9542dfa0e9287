"""A production problem as an integer programme: how many of each step, in each city."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import TypeVar

from campaign.figures import Number
from economy.models import ToolKind
from rulesets.grand_strategy.economics.production import ProduceEquipment
from rulesets.grand_strategy.economics.tooling import BuildTools, Retool
from rulesets.grand_strategy.planner.solver import Answer, Programme
from rulesets.grand_strategy.planner.steps import Limit, Problem, Step, Work
from rulesets.grand_strategy.settings import book

Counts = dict[Step, int]
K = TypeVar("K")


class Model(Programme):
    gap = 0.99
    """Costs are whole EP, so a plan this near its bound is the cheapest."""

    def __init__(self, problem: Problem, steps: Mapping[Step, int]) -> None:
        super().__init__()
        self.problem = problem
        self.steps: dict[int, Step] = {}
        self.prices: dict[int, Number] = {}
        """In EP, before rounding."""
        self.bills: list[int] = []
        """The columns of whole EP, whose sum is what the plan costs."""
        self.by_month: list[dict[int, Step]] = [{} for _ in problem.months]
        for step, most in steps.items():
            self._place(step, most)
        self._reach_goals()
        self._pay()
        self._share_tools()
        for limit, keep_to in (
            (Limit.INDUSTRY, self._queue_for_industry),
            (Limit.CITIES, self._keep_to_caps),
            (Limit.MANPOWER, lambda: self._find_crews(0)),
            (Limit.EDUCATED, lambda: self._find_crews(1)),
        ):
            if limit not in problem.lifted:
                keep_to()

    def counts(self, answer: Answer) -> Counts | None:
        if (values := answer.values) is None:
            return None
        return {step: values[column] for column, step in self.steps.items() if values[column]}

    def alike(self, key: Callable[[Step], K]) -> dict[K, dict[int, Number]]:
        """For each group of steps, the terms that count them."""
        groups: dict[K, dict[int, Number]] = defaultdict(dict)
        for column, step in self.steps.items():
            groups[key(step)][column] = 1
        return groups

    def _place(self, step: Step, most: int) -> None:
        for key, site in self.problem.months[step.month].sites.items():
            price = Fraction(step.points, site.for_one)
            if price <= site.widest or Limit.CITIES in self.problem.lifted:
                column = self.column(most)
                self.steps[column] = self.by_month[step.month][column] = step._replace(site=key)
                self.prices[column] = price

    def _terms(self, month: int, each: Callable[[Step], Number]) -> dict[int, Number]:
        return {col: amount for col, step in self.by_month[month].items() if (amount := each(step))}

    def _reach_goals(self) -> None:
        for key, count in self.problem.wanted.items():
            makers = ((col, step) for col, step in self.steps.items() if step.item == key)
            self.at_most({column: -step.items for column, step in makers if step.items}, -count)

    def _pay(self) -> None:
        """Costs round up once a month or, by a house rule, once an order (`economy-rounding`)."""
        apart = book(self.problem.world).round_per_order
        for month, columns in zip(self.problem.months, self.by_month, strict=True):
            for together in [[column] for column in columns] if apart else [list(columns)]:
                self.bills.append(bill := self.column())
                prices = {column: self.prices[column] for column in together}
                self.at_most(prices | {bill: -1}, month.paid_ahead)
            if Limit.MONEY not in self.problem.lifted:
                self.at_most(dict.fromkeys(self.bills, 1), month.money)

    def _capped(self, step: Step) -> bool:
        return True

    def _keep_to_caps(self) -> None:
        spent: dict[tuple[int, str], dict[int, Number]] = defaultdict(dict)
        for column, step in self.steps.items():
            if self._capped(step):
                spent[step.month, step.site][column] = self.prices[column]
        for (month, site), terms in spent.items():
            self.at_most(terms, self.problem.months[month].sites[site].room)

    def _find_crews(self, pool: int) -> None:
        self.running(
            (self._terms(index, lambda step: step.crew[pool]), month.crew[pool])
            for index, month in enumerate(self.problem.months)
        )

    def _share_tools(self) -> None:
        """A run needs idle tools for a month. Retooling takes them for good."""
        months = self.problem.months
        used: dict[tuple[int, tuple[str, str, str]], dict[int, Number]] = defaultdict(dict)
        for column, step in self.steps.items():
            if step.uses:
                for month in range(step.month, len(months) if step.parent else step.month + 1):
                    used[month, step.uses][column] = 1
        for column, step in self.steps.items():
            for month in () if step.items else range(step.ready, len(months)):
                if terms := used.get((month, (step.site, step.item, step.kind))):
                    terms[column] = -1
        for (month, tools), terms in used.items():
            self.at_most(terms, months[month].tools.get(tools, 0))

    def _queue_for_industry(self) -> None:
        """First come, first served: the queue, then single items, then the month's new tools."""
        problem, longest = self.problem, -1
        queue: dict[int, Number] = {}
        for index, month in enumerate(problem.months):
            work = self._terms(index, lambda step: step.tool_points)
            ends = sorted({self.steps[column].finished for column in work})
            if month.industry_shared:
                self.at_most(queue, month.industry)
            for end in ends:
                due = {col: each for col, each in work.items() if self.steps[col].finished <= end}
                supply = problem.industry(index, end)
                # The queue may run on past `end`, if nothing of this month's is promised by then.
                if overrun := problem.industry(end + 1, longest):
                    promised = self.column(1)
                    self.at_most(due | {promised: -supply}, 0)
                    due[promised] = overrun
                self.at_most(queue | due, supply + overrun)
            left = self.column(whole=False)
            self.at_most(queue | work | {left: -1}, month.industry)
            queue, longest = {left: 1}, max([longest, *ends])


class Sketch(Model):
    """An easier problem that no real plan undercuts: nothing is rounded, the tools industry may
    work in any order, and tools are paid for as late as they could be, outside the cities' caps."""

    gap = 0.1

    def __init__(self, problem: Problem, steps: Mapping[Step, int]) -> None:
        latest: dict[object, Step] = {}
        for step in sorted(steps, key=lambda step: step.month):
            sites = problem.months[step.month].sites.values()
            offers = tuple((one.for_one, step.points <= one.widest * one.for_one) for one in sites)
            latest[step._replace(month=0), offers] = step
        super().__init__(problem, {step: steps[step] for step in latest.values()})
        # Whole totals are what decides the cost, and are far quicker to search than whole months.
        self.loosen(c for c, step in self.steps.items() if step.items or step.kind != ToolKind.LINE)
        self.totals: dict[Work, int] = {}
        for work, terms in self.alike(lambda step: step.work).items():
            total = self.totals[work] = self.column(max(self.uppers[column] for column in terms))
            self.exactly(terms | {total: -1}, 0)
        held = {(item, kind) for month in problem.months for _, item, kind in month.tools}
        for (order, item, kind), total in self.totals.items():
            if order is ProduceEquipment and kind and (item, kind) not in held:
                tools = (self.totals.get((way, item, kind)) for way in (BuildTools, Retool))
                most = int(self.uppers[total])
                self.at_most({total: 1} | {one: -most for one in tools if one is not None}, 0)

    def drafted(self, answer: Answer) -> dict[Work, int]:
        values = answer.values
        return {work: values[total] for work, total in self.totals.items()} if values else {}

    def _capped(self, step: Step) -> bool:
        return bool(step.items)

    def _pay(self) -> None:
        months = self.problem.months
        ahead = list(accumulate(month.paid_ahead for month in months))
        if Limit.MONEY not in self.problem.lifted:
            self.running(
                ({column: self.prices[column] for column in columns}, month.money + rounded)
                for month, columns, rounded in zip(months, self.by_month, ahead, strict=True)
            )
        self.bills.append(bill := self.column(whole=False))
        self.at_most(self.prices | {bill: -1}, ahead[-1])

    def _queue_for_industry(self) -> None:
        months, work = self.problem.months, self.steps.items()
        self.running(
            (
                {col: s.tool_points for col, s in work if s.tool_points and s.finished == end},
                self.problem.industry(0, end),
            )
            for end in range(len(months))
        )
        for end, month in enumerate(months):
            singles = self._terms(end, lambda step: step.tool_points if step.items else 0)
            self.at_most(singles, month.industry)
