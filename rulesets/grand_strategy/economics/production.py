"""Making equipment and transport: singly, in batches or on lines."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from django.db import models

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from economy.deliveries import deliver
from economy.models import Condition, MachineTools, Manpower, Stock, ToolKind
from economy.paying import FromAllowance, Need, allowed, fall_short, take
from military.models.fleets import Hull
from rulesets.grand_strategy.choices import own_city
from rulesets.grand_strategy.economics.costs import (
    NO_CREW,
    base_cost,
    crew_of,
    manning,
    priced,
)
from rulesets.grand_strategy.economics.prices import (
    city_room,
    points,
    points_for_one,
    tools_industry,
)
from rulesets.grand_strategy.economics.shipbuilding import ship_points, slips
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.equipment import LIFT, SHIPPING, UNTOOLED
from rulesets.grand_strategy.research.designs import not_buildable
from rulesets.grand_strategy.settings import book


class Method(models.TextChoices):
    INDIVIDUAL = "individual", "Singly"
    BATCH = "batch", "In batches"
    MASS = "mass", "On lines"


TOOLS: dict[str, str] = {Method.BATCH: ToolKind.SET.value, Method.MASS: ToolKind.LINE.value}
LOCAL_RULES = {"city-spending-limit", "shipyard-capacity", "batch-production", "mass-production"}


def idle_tools(turn: Turn, tools: MachineTools, each: Number, rule: str = "") -> Need:
    """Tools can be run, or retooled, once in a month."""
    title = f"Idle {tools.label(turn)}"
    return FromAllowance(turn, each, rule, ("runs", tools.key), title, tools.amount)


def tools_held(world: World, nation: str, item: Equipment) -> str:
    held = [tools for tools in world.of(MachineTools, nation) if tools.equipment == item.key]
    counts = {kind: sum(tools.amount for tools in held if tools.kind == kind) for kind in ToolKind}
    tooling = (counted(count, kind.value) for kind, count in counts.items() if count)
    return ", ".join([priced(world, nation, item), *tooling])


def item_tool_points(world: World, item: Equipment, kind: str | None) -> Number:
    """What an item takes of the tools industry, made on tools of a kind or on none."""
    if kind or item.category in UNTOOLED:
        return 0
    return base_cost(world, item) * book(world).individual_tool_points


def item_points(world: World, item: Equipment, kind: str | None) -> Number:
    """The whole price of an item, made on tools of a kind or on none."""
    figures, base = book(world), base_cost(world, item)
    if item.category in UNTOOLED:
        return base
    if kind:
        return base * figures.run_costs[kind]
    return base * figures.individual_points + item_tool_points(world, item, kind)


class Manufacture(Order):
    """What producing equipment and building transport have in common."""

    equipment: Pick[Equipment]
    method: OneOf
    quantity: Count
    city: Maybe[City]

    def make(self, turn: Turn, condition: Condition = Condition.READY) -> None:
        item = self.equipment
        kind = None if item.category in UNTOOLED else TOOLS.get(self.method)
        if item.category not in UNTOOLED:
            turn.follow(f"{self.method}-production")
        lot = book(turn).run_sizes[kind] if kind else 1
        wanted = self.quantity - self.quantity % lot
        whole_runs = [Refusal(f"A {kind} makes exactly {lot} a month, or none.", turn.rule)]
        shortfalls = whole_runs if wanted < self.quantity else []
        crew = crew_of(turn, item) if condition is Condition.READY else NO_CREW

        made, limits = 0, []
        for city in self._sites(turn, kind) if wanted else ():
            needs = [*self._needs(turn, city, kind), *manning(turn, self.nation, crew)]
            count, binding = allowed(wanted - made, needs, lot)
            if binding:
                limits.append(binding.shortfall(wanted - made))
            if count:
                take(needs, count, item.name)
                self._start(turn, city, count, condition)
                made += count
            if made == wanted or limits[-1].rule not in LOCAL_RULES:
                break
        if made < self.quantity:
            fall_short(turn, made, shortfalls + (limits[-3:] if made < wanted else []))

    def _sites(self, turn: Turn, kind: str | None) -> list[City]:
        """The cities that can do the work: the cheapest first, then those with most room."""
        item, cities = self.equipment, [self.city] if self.city else turn.of(City, self.nation)
        where = f"in {self.city.name}" if self.city else "ready"
        if kind:
            tools = turn.rows(MachineTools)
            keys = ((city, f"{self.nation}:{city.key}:{item.key}:{kind}") for city in cities)
            cities = [city for city, key in keys if key in tools and tools[key].amount]
            if not cities:
                name = ToolKind(kind).label.lower()
                raise Refusal(
                    f"You have no {name} for the {item.name} {where}. "
                    "Build one, wait until it is set up, or choose another method."
                )
        if item.category in SHIPPING and not (cities := [c for c in cities if c.shipyard]):
            raise Refusal("Shipping is built in a city with a shipyard.", "shipyard-capacity")
        if not cities:
            raise Refusal("You hold no city to build it in.")
        if not kind:
            cities.sort(key=lambda city: -city_room(turn, city, 0).left)
        return sorted(cities, key=lambda city: -points_for_one(turn, city))

    def _needs(self, turn: Turn, city: City, kind: str | None) -> Iterator[Need]:
        item, figures = self.equipment, book(turn)
        each = item_points(turn, item, kind)
        if kind:
            tools = MachineTools.of(turn, self.nation, city.key, item.key, kind)
            yield idle_tools(turn, tools, Fraction(1, figures.run_sizes[kind]), turn.rule)
        elif item.category not in UNTOOLED:
            yield tools_industry(turn, self.nation, item_tool_points(turn, item, kind))
        if item.category in SHIPPING:
            yield slips(turn, city, base_cost(turn, item))
            yield ship_points(turn, city, each, points_for_one(turn, city))
        else:
            yield from points(turn, city, each)

    def _start(self, turn: Turn, city: City, count: int, condition: Condition) -> None:
        item, figures = self.equipment, book(turn)
        if item.category in SHIPPING:
            hull = Hull(
                key=f"{self.key}-{city.key}",
                nation=self.nation,
                name=item.name,
                equipment=item.key,
                size=count,
                place=city.key,
                due=turn.now + figures.shipping_months,
            )
            date = turn.date(turn.add(hull).due)
        else:
            stock = Stock.of(turn, self.nation, city.key, item.key, condition.value)
            date = deliver(turn, stock, count, figures.production_months, "production-delay")
        turn.note(f"{figure(count)} in stock at {city.name} from {date}.")


def not_equipment(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category in LIFT:
        return Refusal(f"{item.name} is built with the order “Build transport”.")
    return not_buildable(world, nation, item)


def not_transport(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category not in LIFT:
        return Refusal(f"The {item.name} is not a kind of transport.")
    return not_buildable(world, nation, item)


class ProduceEquipment(Manufacture):
    """Make equipment for your stockpile, ready in {production_months:month}. A line makes
    {run_sizes[line]} a month at {run_costs[line]:%} of base cost, and a tool set {run_sizes[set]}
    at {run_costs[set]:%}. Single items need no tools, and cost {individual_points:%} with a further
    {individual_tool_points:%} from your tools industry."""

    title = "Produce equipment"
    rule = "batch-production"
    wording = (
        "Produce {quantity} × {equipment} {method}",
        " at {city}",
        ", {static}",
        ", {expatriate}",
        ", {once}",
    )
    standing = True

    equipment = Pick("Type", Equipment, not_equipment, detail=tools_held)
    method = OneOf("Method", Method)
    quantity = Count("Quantity")
    city = Maybe(own_city(help="Leave it empty to use any city that can."))
    expatriate = Tick(
        "For expatriate units",
        reads="for expatriate units",
        help="It is left uncrewed, and takes foreign manpower when it joins such a unit.",
    )
    static = Tick("For static AA", reads="for static AA", help="Factory hands crew these guns.")
    once = Tick("This month only", reads="this month only")

    @classmethod
    def repeats(cls, values: Mapping[str, Any]) -> bool:
        return not values.get("once")

    def check(self, world: World) -> None:
        if self.static and self.equipment.category != Category.AA_GUN:
            raise Refusal("Only AA guns can be static.", "static-aa", field="static")

    def carry_out(self, turn: Turn) -> None:
        foreign = (pool for pool in turn.of(Manpower, self.nation) if pool.origin != self.nation)
        if self.expatriate and not any(pool.amount for pool in foreign):
            raise Refusal("You have no foreign manpower.", "foreign-manpower")
        self.make(turn, Condition.UNCREWED if self.static or self.expatriate else Condition.READY)


class BuildTransport(Manufacture):
    """Build lift. Rail and strategic shipping need no tools, so the method matters only for assault
    shipping and aircraft. Shipping spends {shipping_months:month} in a yard."""

    title = "Build transport"
    rule = "transport-asset-production"
    wording = ("Build {quantity} points of {equipment}", " at {city}")

    equipment = Pick("Kind", Equipment, not_transport, detail=tools_held)
    quantity = Count("Points of lift")
    method = OneOf("Method", Method, default=Method.INDIVIDUAL.value)
    city = Maybe(own_city("City or port", help="Leave it empty to use any city that can."))

    def carry_out(self, turn: Turn) -> None:
        self.make(turn)
