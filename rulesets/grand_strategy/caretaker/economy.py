"""The caretaker's budget: run the tools, keep up, live within the income."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from campaign.engine.orders import Intent
from campaign.engine.world import World
from campaign.figures import Number
from diplomacy.wars import enemies
from economy.models import (
    Delivery,
    EconomyPoints,
    MachineTools,
    ResearchCapacity,
    Supply,
    ToolKind,
)
from military.models.fleets import GroupKind
from rulesets.grand_strategy.caretaker.armies import losses
from rulesets.grand_strategy.economics import domestic_spending
from rulesets.grand_strategy.economics.costs import (
    NO_CREW,
    Crew,
    base_cost,
    crew_of,
    crew_row,
    pools,
)
from rulesets.grand_strategy.economics.income import city_income, peacetime_bonus, recruits
from rulesets.grand_strategy.economics.manpower import EducateManpower
from rulesets.grand_strategy.economics.production import (
    TOOLS,
    BuildTransport,
    ProduceEquipment,
)
from rulesets.grand_strategy.economics.shipbuilding import LayDownWarships, free_slips
from rulesets.grand_strategy.economics.supply import ExpandMunitions, ProduceSupply
from rulesets.grand_strategy.economics.tooling import (
    BuildTools,
    Retool,
    full_output,
    run_points,
    tool_points,
)
from rulesets.grand_strategy.economics.total_war import LaunchTotalWar
from rulesets.grand_strategy.models import City, Design, Equipment, Munitions, Nation, ToolOrder
from rulesets.grand_strategy.models.equipment import LIFT, NOT_MANUFACTURED, SHIPPING
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.nations import TotalWar
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import has_design
from rulesets.grand_strategy.research.projects import ResearchList
from rulesets.grand_strategy.research.topics import obstacle, topics_left
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import cap_of, people_by_region
from rulesets.grand_strategy.transport.consumption import consumption_of, units_for

METHODS = {kind: str(method) for method, kind in TOOLS.items()}
SET, LINE = ToolKind.SET.value, ToolKind.LINE.value
MONTHS_OF_RESERVES = 12
"""It keeps a month's surplus in hand, and spreads the rest of its reserves over this many months.

It spreads its manpower over twice as many.
"""
MONTHS_TO_SAVE = 4
"""With less in hand, it saves the difference over this many months."""
RICH_MONTHS = 2
"""Savings of more than so many months' surplus are lying idle."""
FORCE_SUPPLY = {False: 10, True: 20}
"""What it expects to give its forces, in peace and at war."""
SUPPLY_MONTHS = 6
REPLACEMENT_SHARE = Fraction(1, 2)
TYPES_IN_A_CLASS = 2
NEW_SETS = 3
RESEARCH_LEAD = 7
"""Months before an item's year at which it pays the higher price to start early."""


def _best(world: World, types: Iterable[Equipment]) -> list[Equipment]:
    """The dearest few of each class, which are roughly the newest, dearest first."""
    best, taken = [], Counter[str]()
    for item in sorted(types, key=lambda item: (-base_cost(world, item), item.key)):
        taken[item.category] += 1
        if taken[item.category] <= TYPES_IN_A_CLASS:
            best.append(item)
    return best


class Caretaker:
    def __init__(self, world: World, key: str) -> None:
        self.world, self.key, self.nation = world, key, world.get(Nation, key)
        self.figures, self.at_war = book(world), bool(enemies(world, key))
        self.cities, self.units = world.of(City, key), world.of(Unit, key)
        self.slips = {city.key: free_slips(world, city) for city in self.cities if city.shipyard}
        self.morale = morale_of(world, key).amount
        self.price = row_at(self.figures.points_by_morale, self.morale)
        self.room: dict[str, Number] = {city.key: cap_of(world, city) for city in self.cities}
        income = city_income(world, key) + peacetime_bonus(world, key)
        upkeep = domestic_spending.cost(people_by_region(world, key), self.figures.normal_rate)
        surplus = max(0, income - upkeep)
        over = EconomyPoints.of(world, key).amount - surplus
        self.savings = max(0, over)
        self.rich = self.savings > surplus * RICH_MONTHS
        self.money: Number = income + over // (MONTHS_OF_RESERVES if over > 0 else MONTHS_TO_SAVE)
        self.people: list[Number] = [
            intake + pool.amount // (2 * MONTHS_OF_RESERVES)
            for intake, pool in zip(recruits(world, key), pools(world, key), strict=True)
        ]
        self.designs = [world.get(Equipment, row.equipment) for row in world.of(Design, key)]
        self.tools = [
            tools
            for tools in world.of(MachineTools, key)
            if has_design(world, key, world.get(Equipment, tools.equipment))
        ]
        self.idle = {tools.key: int(tools.amount) for tools in self.tools}
        self.tooled = {
            tools.equipment: world.get(Equipment, tools.equipment) for tools in self.tools
        }
        self.coming = {job.equipment for job in world.of(ToolOrder, key)} | {
            delivery.equipment
            for delivery in world.of(Delivery, key)
            if delivery.ledger == MachineTools.table().name
        }

    def orders(self) -> Iterator[Intent]:
        """Production can use any amount of money, so the small needs come before it."""
        if self.nation.total_war == TotalWar.OFFERED:
            yield LaunchTotalWar, {}
        yield from self._domestic()
        yield from self._education()
        yield from self._research()
        yield from self._supply()
        yield from self._replacements()
        yield from self._retooling()
        yield from self._new_sets()
        yield from self._warships()
        yield from self._production()
        yield from self._new_line()

    def _afford(self, city: str, cost: Number, crew: Crew = NO_CREW) -> bool:
        people = [left - used for left, used in zip(self.people, crew, strict=True)]
        if cost > min(self.money, self.room.get(city, 0)) or min(people) < 0:
            return False
        self.money -= cost
        self.room[city] -= cost
        self.people = people
        return True

    def _domestic(self) -> Iterator[Intent]:
        """Buy morale while it is low or, with money lying idle, until prices are at their best."""
        people, rate = people_by_region(self.world, self.key), self.figures.normal_rate
        best = max(self.figures.points_by_morale)
        aim = best if self.rich else self.figures.standard_morale - 5
        if self.morale < aim and domestic_spending.cost(people, rate + 2) < self.money:
            rate += 1
        self.money -= domestic_spending.cost(people, rate)
        yield domestic_spending.DomesticSpending, {"rate": rate}

    def _education(self) -> Iterator[Intent]:
        ordinary, educated = pools(self.world, self.key)
        each = self.figures.educated_per_point
        intake = int(min(recruits(self.world, self.key).educated, self.money * each // 4))
        if intake > 0 and educated.amount * 20 < ordinary.amount:
            self.money -= Fraction(intake, each)
            yield EducateManpower, {"amount": intake}

    def _research(self) -> Iterator[Intent]:
        world = self.world
        year = world.ruleset.calendar.year(world.now + RESEARCH_LEAD)
        topics = [] if self.nation.neutral else topics_left(world, self.key)
        due = [topic for topic in topics if topic.year <= year]
        if keys := [topic.key for topic in due if not obstacle(world, self.key, topic)]:
            # A project costs as many EP as it holds capacity, so this covers all that can start.
            self.money -= ResearchCapacity.of(world, self.key).amount
            yield ResearchList, {"topics": keys}

    def _supply(self) -> Iterator[Intent]:
        """Keep some months' needs in stock, and grow the munitions industry to meet them."""
        world, price = self.world, row_at(self.figures.supply_by_morale, self.morale)
        works = world.of(Munitions, self.key)
        consumption = consumption_of(world, self.key, self.units)
        needs = units_for(world, FORCE_SUPPLY[self.at_war], consumption)
        output = sum(industry.amount for industry in works)
        stock = sum(pile.amount for pile in world.of(Supply, self.key))
        short = max(needs, output // 2) * SUPPLY_MONTHS - stock
        for industry in works if output and short > 0 else ():
            city, units = industry.place, industry.amount * min(short, output) // output
            if units and self._afford(city, Fraction(units, price)):
                yield ProduceSupply, {"city": city, "units": units}
            growth = int(industry.amount * self.figures.munitions_growth) // 2
            cost = Fraction(growth, self.figures.munitions_per_point)
            if output < min(needs, short) and growth and self._afford(city, cost):
                yield ExpandMunitions, {"city": city, "capacity": growth}

    def _replacements(self) -> Iterator[Intent]:
        """Make good the same share of every loss, without tools, from a part of the money."""
        world, wanted = self.world, []
        # Tools that are still being made take the whole of the tools industry.
        if world.of(ToolOrder, self.key):
            return
        singly = self.figures.individual_points + self.figures.individual_tool_points
        for key, count in losses(world, self.key).most_common():
            item = world.get(Equipment, key)
            if item.category not in NOT_MANUFACTURED and has_design(world, self.key, item):
                wanted.append((item, count, Fraction(singly * base_cost(world, item), self.price)))
        bill = sum(count * each for _, count, each in wanted)
        most = min(self.money * REPLACEMENT_SHARE, Fraction(self.nation.tools_industry, self.price))
        for item, count, each in wanted if bill else ():
            city = max(self.room, key=self.room.__getitem__)
            made = count * min(most, bill) // bill
            if made > 0 and self._afford(city, made * each, crew_of(world, item).times(made)):
                values = {"equipment": item.key, "method": "individual", "city": city}
                yield ProduceEquipment, values | {"quantity": made}

    def _tools_cost(self, item: Equipment, multiple: int) -> Fraction:
        return Fraction(tool_points(self.world, self.key, item, multiple), self.price)

    def _wanted(self) -> list[Equipment]:
        """The types that it would make if it had the tools. It has no plans that need lift."""
        types = self.tooled | {item.key: item for item in self.designs}
        return _best(self.world, (item for item in types.values() if item.category not in LIFT))

    def _retooling(self) -> Iterator[Intent]:
        """Move one city's tools for one type on to a derivative."""
        successors = {item.parent: item for item in reversed(self._wanted())}
        for tools in () if self.world.of(ToolOrder, self.key) else self.tools:
            if item := successors.get(tools.equipment):
                each, count = self._tools_cost(item, self.figures.retool_costs[tools.kind]), 0
                while count < tools.amount and self._afford(tools.place, each):
                    count += 1
                if count:
                    self.idle[tools.key] -= count
                    self.coming.add(item.key)
                    yield Retool, {"tools": tools.key, "equipment": item.key, "count": count}
                    return

    def _build_one_of(self, types: list[Equipment], kind: str, count: int) -> Iterator[Intent]:
        """Tool up for the first type that it can pay for, where there is most room to run it."""
        world, cities = self.world, self.cities if types else []
        spare = {c.key: cap_of(world, c) * self.price - full_output(world, c) for c in cities}
        for item in types:
            cost = count * self._tools_cost(item, self.figures.tool_costs[kind])
            running = count * run_points(world, item.key, kind)
            for city in sorted(spare, key=spare.__getitem__, reverse=True):
                if spare[city] >= running and self._afford(city, cost):
                    self.coming.add(item.key)
                    values = {"equipment": item.key, "kind": kind, "count": count, "city": city}
                    yield BuildTools, values
                    return

    def _new_sets(self) -> Iterator[Intent]:
        served = self.coming | set(self.tooled)
        lacking = [item for item in self._wanted() if item.key not in served]
        yield from self._build_one_of(lacking, SET, NEW_SETS)

    def _warships(self) -> Iterator[Intent]:
        """Lay down a group, each type in its month, where a slip is free."""
        kind = GroupKind.values[self.world.now % len(GroupKind)]
        points, crew = self.figures.group_costs[kind], crew_row(self.world, "naval-unit")
        for city in self.cities:
            free = self.slips.get(city.key, 0) >= points
            if free and self._afford(city.key, Fraction(points, self.price), crew):
                self.slips[city.key] -= points
                name = f"{city.name[:60]} {self.world.date(self.world.now)}"
                yield LayDownWarships, {"kind": kind, "group_name": name, "port": city.key}
                return

    def _run(self, tools: MachineTools) -> bool:
        """Pay for one more of these tools to run, if one is idle."""
        item, lot = self.tooled[tools.equipment], self.figures.run_sizes[tools.kind]
        cost = Fraction(run_points(self.world, item.key, tools.kind), self.price)
        crew = crew_of(self.world, item).times(lot)
        hulls = lot * base_cost(self.world, item) if item.category in SHIPPING else 0
        ready = self.idle[tools.key] and (not hulls or hulls <= self.slips.get(tools.place, 0))
        if not (ready and self._afford(tools.place, cost, crew)):
            return False
        if hulls:
            self.slips[tools.place] -= hulls
        self.idle[tools.key] -= 1
        return True

    def _production(self) -> Iterator[Intent]:
        """The current types take turns at a run, so that what is short is short for all."""
        current = _best(self.world, self.tooled.values())
        running = [tools for item in current for tools in self.tools if tools.equipment == item.key]
        before = dict(self.idle)
        while running := [tools for tools in running if self._run(tools)]:
            pass
        for tools in self.tools:
            if runs := before[tools.key] - self.idle[tools.key]:
                item, lot = self.tooled[tools.equipment], self.figures.run_sizes[tools.kind]
                values = {"equipment": item.key, "method": METHODS[tools.kind], "city": tools.place}
                kind = BuildTransport if item.category in LIFT else ProduceEquipment
                yield kind, values | {"quantity": runs * lot}

    def _new_line(self) -> Iterator[Intent]:
        """Turn idle savings into a line, which is worth having even before there are crews."""
        lined = self.coming | {tools.equipment for tools in self.tools if tools.kind == LINE}
        lacking = [item for item in self._wanted() if item.key not in lined]
        if self.rich and not self.world.of(ToolOrder, self.key):
            self.money += self.savings // 2
            yield from self._build_one_of(lacking, LINE, 1)
