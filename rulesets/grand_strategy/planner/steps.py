"""Everything that a plan might order, with the price and the time that the rules give it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from campaign.engine.orders import Intent, Order
from campaign.engine.world import World
from campaign.figures import Number
from economy.models import MachineTools
from rulesets.grand_strategy.economics.costs import NO_CREW, Crew, crew_of
from rulesets.grand_strategy.economics.production import (
    TOOLS,
    Method,
    ProduceEquipment,
    item_points,
    item_tool_points,
)
from rulesets.grand_strategy.economics.tooling import (
    BuildTools,
    Retool,
    needs_no_tools,
    tool_points,
)
from rulesets.grand_strategy.models import Equipment, Nation
from rulesets.grand_strategy.planner.outlook import Month
from rulesets.grand_strategy.settings import book

METHODS = {"": Method.INDIVIDUAL.value} | {kind: str(method) for method, kind in TOOLS.items()}
"""By the kind of tools that they use."""


Work = tuple[type[Order], str, str]


class Limit(Enum):
    MONEY = "economy points"
    INDUSTRY = "the tools industry"
    CITIES = "the cities' spending caps"
    MANPOWER = "manpower"
    EDUCATED = "educated manpower"


class Step(NamedTuple):
    """One item, one run, or one set or line. Months are counted from the plan's first."""

    order: type[Order]
    month: int
    item: str
    kind: str
    """Of the tools that it runs or makes. Single items have none."""
    points: Number
    tool_points: Number
    finished: int
    """The month in which the tools industry has done its part."""
    ready: int
    """The month from which it can be used."""
    items: int = 0
    crew: Crew = NO_CREW
    parent: str = ""
    """The type whose tools it converts."""
    site: str = ""

    @property
    def anywhere(self) -> Step:
        return self._replace(site="")

    @property
    def work(self) -> Work:
        """What it does, whenever and wherever."""
        return self.order, self.item, self.kind

    @property
    def uses(self) -> tuple[str, str, str] | None:
        """The tools that it runs or converts."""
        item = self.item if self.items else self.parent
        return (self.site, item, self.kind) if item and self.kind else None

    def intent(self, world: World, nation: str, count: int) -> Intent:
        values: dict[str, Any]
        if self.items:
            values = {"method": METHODS[self.kind], "quantity": count * self.items}
            values |= {"city": self.site, "once": True}
        elif self.parent:
            tools = MachineTools.of(world, nation, self.site, self.parent, self.kind)
            values = {"tools": tools.key, "count": count}
        else:
            values = {"kind": self.kind, "count": count, "city": self.site}
        return self.order, {"equipment": self.item, **values}


def lineage(world: World, key: str) -> list[str]:
    """A type and those that it derives from, whose tools may be converted for it."""
    keys: list[str] = []
    while key and key not in keys:
        keys.append(key)
        key = world.get(Equipment, key).parent
    return keys


@dataclass(frozen=True)
class Problem:
    nation: str
    months: Sequence[Month]
    """From the plan's first to the last before its date."""
    wanted: Mapping[str, int]
    in_use: Collection[str] = ()
    """Types that other orders make, and would take any new tools for."""
    lifted: frozenset[Limit] = frozenset()

    @property
    def world(self) -> World:
        return self.months[0].world

    def without(self, limits: Iterable[Limit]) -> Problem:
        return replace(self, lifted=frozenset(limits))

    def industry(self, first: int, last: int) -> Number:
        return sum(month.industry for month in self.months[first : last + 1])

    def steps(self) -> dict[Step, int]:
        """Each step that could help, in no city yet, with the most of it that could."""
        figures, served = book(self.world), dict[str, int]()
        last = len(self.months) - figures.production_months
        steps: dict[Step, int] = {}
        for key, count in self.wanted.items():
            for month, kind in product(range(last + 1), METHODS):
                step = self._making(month, key, kind)
                steps[step] = ceil(Fraction(count, step.items))
            for forebear in lineage(self.world, key):
                served[forebear] = served.get(forebear, 0) + count
        for key, month, kind in product(served, range(last), TOOLS.values()):
            if key in self.wanted or key not in self.in_use:
                most = served[key] // figures.run_sizes[kind] + len(self.wanted)
                steps |= {one: most for one in self._tooling(month, key, kind) if one.ready <= last}
        return steps

    def _making(self, month: int, key: str, kind: str) -> Step:
        world = self.months[month].world
        item, figures = world.get(Equipment, key), book(world)
        lot = figures.run_sizes[kind] if kind else 1
        return Step(
            ProduceEquipment,
            month,
            key,
            kind,
            points=item_points(world, item, kind) * lot,
            tool_points=item_tool_points(world, item, kind) * lot,
            finished=month,
            ready=month + figures.production_months,
            items=lot,
            crew=crew_of(world, item).times(lot),
        )

    def _tooling(self, month: int, key: str, kind: str) -> Iterator[Step]:
        world = self.months[month].world
        item, figures = world.get(Equipment, key), book(world)
        if needs_no_tools(world, self.nation, item):
            return
        ways: list[tuple[type[Order], int, int, str]] = [
            (BuildTools, figures.tool_costs[kind], figures.set_up_months[kind], "")
        ]
        if item.parent:
            ways.append((Retool, figures.retool_costs[kind], figures.retool_months, item.parent))
        for order, multiple, set_up, parent in ways:
            points = tool_points(world, self.nation, item, multiple)
            for end in self._finishes(month, points) if points else ():
                yield Step(
                    order, month, key, kind, points, points, end, end + set_up, parent=parent
                )

    def _finishes(self, month: int, points: Number) -> list[int]:
        """When tools ordered in a month might be made, behind at most a month of other work."""
        if Limit.INDUSTRY in self.lifted:
            return [month]
        longest = points + self.world.get(Nation, self.nation).tools_industry
        shared = (i for i, one in enumerate(self.months) if i > month and one.industry_shared)
        return [
            end
            for end in range(month, next(shared, len(self.months) - 1) + 1)
            if self.industry(month, end) >= points and self.industry(month + 1, end - 1) < longest
        ]
