"""Plain orders for a nation that nobody plays: run the tools, keep up, live within the income."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from campaign.engine.ruleset import Intent
from campaign.engine.world import World
from campaign.figures import Number
from diplomacy.wars import enemies
from economy.models import Delivery, EconomyPoints, MachineTools, ToolKind
from military.models import GroupKind
from rulesets.grand_strategy.economics import domestic_spending
from rulesets.grand_strategy.economics.costs import crew_of, pools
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
from rulesets.grand_strategy.foreign_policy import DeclareWar, Mobilise
from rulesets.grand_strategy.models import City, Design, Equipment, Munitions, Nation, ToolOrder
from rulesets.grand_strategy.models.equipment import LIFT
from rulesets.grand_strategy.models.nations import TotalWar
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.research.designs import has_design
from rulesets.grand_strategy.research.projects import ResearchList
from rulesets.grand_strategy.research.topics import obstacle, topics_left
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import cap_of, people_by_region

METHODS = {kind: str(method) for method, kind in TOOLS.items()}
MONTHS_OF_RESERVES = 12
"""It spreads its savings over this many months, and its manpower over twice as many."""
NEW_SETS = 3
RESEARCH_AHEAD = 1
WAR_CHANCE = 1 / 30


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    if chance:
        yield from _pick_a_fight(world, nation, chance)
    if world.of(City, nation):
        yield from Caretaker(world, nation).orders()


def _pick_a_fight(world: World, key: str, chance: Random) -> Iterator[Intent]:
    nation, foes = world.get(Nation, key), enemies(world, key)
    others = [other.key for other in world.all(Nation) if other.key != key]
    if others and not foes and not nation.neutral and chance.random() < WAR_CHANCE:
        foes = [chance.choice(others)]
        yield DeclareWar, {"other": foes[0]}
    if foes and nation.mobilised is None:
        yield Mobilise, {}


class Caretaker:
    def __init__(self, world: World, key: str) -> None:
        self.world, self.key, self.nation = world, key, world.get(Nation, key)
        self.figures, self.at_war = book(world), bool(enemies(world, key))
        self.cities = world.of(City, key)
        self.retooling = ""
        self.morale = morale_of(world, key).amount
        self.price = row_at(self.figures.points_by_morale, self.morale)
        self.room: dict[str, Number] = {city.key: cap_of(world, city) for city in self.cities}
        savings = EconomyPoints.of(world, key).amount // MONTHS_OF_RESERVES
        self.money: Number = city_income(world, key) + peacetime_bonus(world, key) + savings
        self.people: list[Number] = [
            income + pool.amount // (2 * MONTHS_OF_RESERVES)
            for income, pool in zip(recruits(world, key), pools(world, key), strict=True)
        ]

    def orders(self) -> Iterator[Intent]:
        if self.nation.total_war == TotalWar.OFFERED:
            yield LaunchTotalWar, {}
        yield from self._domestic()
        yield from self._research()
        tools = self._tools()
        yield from self._retooling(tools)
        yield from self._production(tools)
        yield from self._new_tools(tools)
        yield from self._supply()
        yield from self._warships()

    def _afford(self, city: str, cost: Number) -> bool:
        if cost > min(self.money, self.room.get(city, 0)):
            return False
        self.money -= cost
        self.room[city] -= cost
        return True

    def _domestic(self) -> Iterator[Intent]:
        people, rate = people_by_region(self.world, self.key), self.figures.normal_rate
        low = self.morale < self.figures.standard_morale - 5
        if low and domestic_spending.cost(people, rate + 2) < self.money:
            rate += 1
        self.money -= domestic_spending.cost(people, rate)
        yield domestic_spending.DomesticSpending, {"rate": rate}
        ordinary, educated = pools(self.world, self.key)
        intake = int(recruits(self.world, self.key).educated)
        if intake and educated.amount * 20 < ordinary.amount:
            self.money -= Fraction(intake, self.figures.educated_per_point)
            yield EducateManpower, {"amount": intake}

    def _research(self) -> Iterator[Intent]:
        world, year = self.world, self.world.ruleset.calendar.year(self.world.now)
        topics = [] if self.nation.neutral else topics_left(world, self.key)
        due = [topic for topic in topics if topic.year <= year + RESEARCH_AHEAD]
        if keys := [topic.key for topic in due if not obstacle(world, self.key, topic)]:
            yield ResearchList, {"topics": keys}

    def _tools(self) -> list[MachineTools]:
        """Those that it can run, the dearest type first, which is roughly the newest."""
        world = self.world
        usable = [
            tools
            for tools in world.of(MachineTools, self.key)
            if has_design(world, self.key, world.get(Equipment, tools.equipment))
        ]
        return sorted(usable, key=lambda tools: -run_points(world, tools.equipment, "set"))

    def _designs(self) -> list[Equipment]:
        designs = self.world.of(Design, self.key)
        return [self.world.get(Equipment, design.equipment) for design in designs]

    def _retooling(self, tools: list[MachineTools]) -> Iterator[Intent]:
        """Move one set or line a month on to a derivative."""
        successors = {item.parent: item for item in self._designs() if item.parent}
        for account in () if self.world.of(ToolOrder, self.key) else tools:
            if item := successors.get(account.equipment):
                each = tool_points(
                    self.world, self.key, item, self.figures.retool_costs[account.kind]
                )
                if self._afford(account.place, Fraction(each, self.price)):
                    self.retooling = account.key
                    yield Retool, {"tools": account.key, "equipment": item.key}
                    return

    def _production(self, tools: list[MachineTools]) -> Iterator[Intent]:
        for account in tools:
            item = self.world.get(Equipment, account.equipment)
            lot = self.figures.run_sizes[account.kind]
            cost = Fraction(run_points(self.world, item.key, account.kind), self.price)
            crew, runs = crew_of(self.world, item).times(lot), 0
            idle = account.amount - (account.key == self.retooling)
            while runs < idle and self._can_man(crew) and self._afford(account.place, cost):
                self.people = [left - used for left, used in zip(self.people, crew, strict=True)]
                runs += 1
            if runs:
                values = {"equipment": item.key, "method": METHODS[account.kind]}
                kind = BuildTransport if item.category in LIFT else ProduceEquipment
                yield kind, values | {"quantity": runs * lot, "city": account.place}

    def _can_man(self, crew: tuple[Number, Number]) -> bool:
        return all(used <= left for left, used in zip(self.people, crew, strict=True))

    def _new_tools(self, tools: list[MachineTools]) -> Iterator[Intent]:
        """Give a few sets to the dearest design that has no tools and no successor."""
        world, designs = self.world, self._designs()
        tooled = {account.equipment for account in tools}
        served = tooled | {item.parent for item in designs}
        served |= {job.equipment for job in world.of(ToolOrder, self.key)}
        served |= {delivery.equipment for delivery in world.of(Delivery, self.key)}
        lacking = [item for item in designs if item.key not in served and item.parent not in tooled]
        if not lacking:
            return
        item = max(lacking, key=lambda item: run_points(world, item.key, "set"))
        city = max(self.cities, key=lambda c: cap_of(world, c) * self.price - full_output(world, c))
        points = NEW_SETS * tool_points(world, self.key, item, self.figures.tool_costs["set"])
        if self._afford(city.key, Fraction(points, self.price)):
            values = {"equipment": item.key, "kind": ToolKind.SET.value, "count": NEW_SETS}
            yield BuildTools, values | {"city": city.key}

    def _supply(self) -> Iterator[Intent]:
        price = row_at(self.figures.supply_by_morale, self.morale)
        for industry in self.world.of(Munitions, self.key):
            city, units = industry.place, int(industry.amount) // (1 if self.at_war else 2)
            if units and self._afford(city, Fraction(units, price)):
                yield ProduceSupply, {"city": city, "units": units}
            growth = int(industry.amount * self.figures.munitions_growth) // 5
            cost = Fraction(growth, self.figures.munitions_per_point)
            if self.at_war and growth and self._afford(city, cost):
                yield ExpandMunitions, {"city": city, "capacity": growth}

    def _warships(self) -> Iterator[Intent]:
        """Lay down a group, each type in its month, where a slip and the money are free."""
        kind = GroupKind.values[self.world.now % len(GroupKind)]
        points = self.figures.group_costs[kind]
        for city in self.cities:
            free = city.shipyard and free_slips(self.world, city) >= points
            if free and self._afford(city.key, Fraction(points, self.price)):
                name = f"{city.name} {self.world.date(self.world.now)}"
                yield LayDownWarships, {"kind": kind, "group_name": name[:80], "port": city.key}
                return
