"""Tool sets and production lines: building them, retooling them and the queue for both."""

from fractions import Fraction
from math import ceil

from campaign.engine.inputs import Count, OneOf, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure, storable
from economy.deliveries import deliver
from economy.models import Delivery, MachineTools, ToolKind
from economy.paying import Need, ration
from rulesets.grand_strategy.choices import own_city, own_goods
from rulesets.grand_strategy.economics.costs import base_cost, priced
from rulesets.grand_strategy.economics.prices import points, points_for_one, tools_industry
from rulesets.grand_strategy.economics.production import idle_tools, item_points
from rulesets.grand_strategy.models import City, Equipment, Nation, ToolOrder
from rulesets.grand_strategy.models.equipment import SHIPPING, UNTOOLED
from rulesets.grand_strategy.research.designs import is_foreign, not_buildable
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import cap_of, not_held

RULES: dict[str, str] = {ToolKind.SET: "batch-production", ToolKind.LINE: "mass-production"}


def tool_points(world: World, nation: str, item: Equipment, multiple: Number) -> Number:
    """The price of tools, with the `foreign-design-surcharge` where it applies."""
    surcharge = book(world).foreign_surcharge if is_foreign(world, nation, item) else 0
    return storable(base_cost(world, item) * multiple * (1 + surcharge))


def run_points(world: World, equipment: str, kind: str) -> Number:
    """The points that one set or line uses in a month."""
    figures, item = book(world), world.get(Equipment, equipment)
    return item_points(world, item, kind) * figures.run_sizes[kind]


def full_output(world: World, city: City) -> Number:
    """The points that the holder's tools in a city, built or on order, would use in a month."""
    nation, ledger = city.nation, MachineTools.table().name
    coming = (row for row in world.of(Delivery, nation) if row.ledger == ledger)
    held: list[MachineTools | Delivery] = [*world.of(MachineTools, nation), *coming]
    here = [(row.equipment, row.kind, row.amount) for row in held if row.place == city.key]
    queued = (row for row in world.of(ToolOrder, nation) if row.place == city.key)
    here += [(row.equipment, row.kind, row.count) for row in queued]
    return sum(run_points(world, equipment, kind) * count for equipment, kind, count in here)


def _queue(world: World, nation: str) -> list[ToolOrder]:
    return sorted(world.of(ToolOrder, nation), key=lambda job: job.rank)


def _work_on(turn: Turn, job: ToolOrder, ahead: Number) -> None:
    """Give a job what is left of this month's tool points. Each finished item goes to be set up.

    `ahead` is the points that earlier jobs still wait for.
    """
    industry = tools_industry(turn, job.nation, 1)
    made = min(industry.left, job.points)
    industry.take(made, "")
    job.points -= made
    finished = job.count - min(job.count, ceil(Fraction(job.points, job.each)))
    deliver(turn, job.account(turn), finished, job.set_up, RULES[job.kind])
    job.count -= finished
    most = turn.get(Nation, job.nation).tools_industry
    more_months = ceil(Fraction(ahead + job.points, most or 1)) if job.points else 0
    job.due = turn.now + more_months + job.set_up
    if not job.count:
        turn.remove(job)


@rule("tools-industry-limit")
def continue_tooling(turn: Turn, nation: str) -> None:
    """Orders spread from earlier months have the first call on the tools industry."""
    ahead: Number = 0
    for job in _queue(turn, nation):
        _work_on(turn, job, ahead)
        ahead += job.points


class Tooling(Order):
    """What building, retooling and repairing have in common."""

    count: Count

    def order_tools(
        self, turn: Turn, tools: MachineTools, multiple: Number, set_up: int, *needs: Need
    ) -> int:
        item, city = turn.get(Equipment, tools.equipment), turn.get(City, tools.place)
        kind, queue = tools.kind, _queue(turn, self.nation)
        each = tool_points(turn, self.nation, item, multiple)
        if not each or not turn.get(Nation, self.nation).tools_industry:
            raise Refusal("Your tools industry cannot make these.", "tools-industry-limit")
        what = f"{item.name} {ToolKind(kind).label.lower()}"
        count = ration(turn, self.count, what, [*needs, *points(turn, city, each)])
        job = ToolOrder(
            key=self.key,
            nation=self.nation,
            place=city.key,
            equipment=item.key,
            kind=kind,
            count=count,
            each=each,
            points=each * count,
            set_up=set_up,
            rank=queue[-1].rank + 1 if queue else 1,
        )
        _work_on(turn, turn.add(job), sum(earlier.points for earlier in queue))
        foreign = ", with the surcharge for a foreign design"
        foreign = foreign if is_foreign(turn, self.nation, item) else ""
        turn.note(f"{figure(each * count)} tool points{foreign}. Usable from {turn.date(job.due)}.")
        if job.points:
            turn.note(f"{figure(job.points)} of those points wait for later months' industry.")
        return count


def _warn_of_cap(turn: Turn, city: City) -> None:
    output, cap = Fraction(full_output(turn, city), points_for_one(turn, city)), cap_of(turn, city)
    if output > cap:
        turn.warn(
            f"Running all tools in {city.name} would cost {figure(output, 2)} EP a month, "
            f"over its cap of {cap}."
        )


def needs_no_tools(world: World, nation: str, item: Equipment) -> Refusal | None:
    if item.category in UNTOOLED:
        return Refusal(f"{item.name} is built without tools.", "transport-asset-production")
    return not_buildable(world, nation, item)


class BuildTools(Tooling):
    """A set costs {tool_costs[set]} times the type's base cost, takes {set_up_months[set]:month}
    and makes {run_sizes[set]} a month. A line costs {tool_costs[line]} times, takes
    {set_up_months[line]:month} and makes {run_sizes[line]}. You pay in full now; what your tools
    industry cannot make this month it makes in the next."""

    title = "Build tools"
    rule = "batch-production"
    wording = ("Build {count} × {equipment} {kind} at {city}",)

    equipment = Pick("Type", Equipment, needs_no_tools, detail=priced)
    kind = OneOf("Tools", ToolKind)
    count = Count("How many", most=10_000, default=1)
    city = own_city()

    def check(self, world: World) -> None:
        if self.equipment.category in SHIPPING and not self.city.shipyard:
            reason = f"{self.city.name} has no shipyard, so tools for shipping could not run there."
            raise Refusal(reason, "shipyard-capacity", field="city")

    def carry_out(self, turn: Turn) -> None:
        figures, kind = book(turn), self.kind
        turn.follow(RULES[kind])
        tools = MachineTools.of(turn, self.nation, self.city.key, self.equipment.key, kind)
        self.order_tools(turn, tools, figures.tool_costs[kind], figures.set_up_months[kind])
        _warn_of_cap(turn, self.city)


def not_a_derivative(world: World, nation: str, item: Equipment) -> Refusal | None:
    if not item.parent:
        return Refusal(f"The {item.name} is not a derivative of another type.")
    return needs_no_tools(world, nation, item)


def parentage(world: World, nation: str, item: Equipment) -> str:
    return f"from the {world.name(Equipment, item.parent)}, {priced(world, nation, item)}"


class Retool(Tooling):
    """Convert tools to a derivative of their type, for {retool_costs[set]} times its base cost a
    set or {retool_costs[line]} times a line. They make nothing this month."""

    title = "Retool"
    rule = "retooling"
    wording = ("Retool {count} of the {tools} for the {equipment}",)

    tools = own_goods("Tools", MachineTools)
    equipment = Pick("New type", Equipment, not_a_derivative, detail=parentage)
    count = Count("How many", most=10_000, default=1)

    def check(self, world: World) -> None:
        if self.equipment.parent != self.tools.equipment:
            old = world.name(Equipment, self.tools.equipment)
            reason = f"The {self.equipment.name} is not a derivative of the {old}."
            raise Refusal(reason, field="equipment")

    def carry_out(self, turn: Turn) -> None:
        figures, tools, city = book(turn), self.tools, turn.get(City, self.tools.place)
        if refusal := not_held(turn, self.nation, city):
            raise refusal
        multiple, idle = figures.retool_costs[tools.kind], idle_tools(turn, tools, 1)
        new = MachineTools.of(turn, self.nation, city.key, self.equipment.key, tools.kind)
        count = self.order_tools(turn, new, multiple, figures.retool_months, idle)
        turn.post(tools, -count, f"Retooled for the {self.equipment.name}")
        idle.take(-count, "")  # They have left the account, so they no longer count as in use.
        _warn_of_cap(turn, city)
