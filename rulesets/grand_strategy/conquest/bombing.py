"""Strategic bombing: the tools that it hits, their repair, its toll on morale, and atomic bombs."""

from math import floor

from campaign.engine.inputs import Count, Maybe, Pick, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, signed, storable
from economy.deliveries import deliver
from economy.models import LocalAccount, MachineTools, MoraleKind, Stock
from economy.paying import FromAccount
from rulesets.grand_strategy.choices import own_goods
from rulesets.grand_strategy.conquest.morale_events import befall
from rulesets.grand_strategy.economics.tooling import Tooling, tool_points
from rulesets.grand_strategy.models import Category, City, Equipment, Nation
from rulesets.grand_strategy.models.conquest import DamagedTools
from rulesets.grand_strategy.morale import change_morale
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_cities, home_of, not_ruled


def fix_opening_population(turn: Turn, key: str) -> int:
    """Record it when first needed, which is before the GM can revalue a captured city."""
    nation = turn.get(Nation, key)
    if not nation.opening_population:
        nation.opening_population = sum(city.population for city in home_cities(turn, key))
    return nation.opening_population


@rule("bombing-morale")
def _add_to_toll(turn: Turn, tools: MachineTools | DamagedTools, count: int) -> None:
    """Count tools, at their original cost, into the running total. Below 0 takes them out."""
    key, figures = tools.nation, book(turn)
    if home_of(turn, turn.get(City, tools.place)) != key:
        return
    nation, people = turn.get(Nation, key), fix_opening_population(turn, key)
    item = turn.get(Equipment, tools.equipment)
    points = count * tool_points(turn, key, item, figures.tool_costs[tools.kind])
    old, nation.tools_bombed = nation.tools_bombed, storable(max(0, nation.tools_bombed + points))
    before, after = (
        total * figures.bombing_people // people if people else 0
        for total in (old, nation.tools_bombed)
    )
    working = (
        f"Bombing: {figure(nation.tools_bombed)} tool points in all, "
        f"÷ ({people:,} people ÷ {figures.bombing_people:,}), rounded down"
    )
    if moved := change_morale(turn, key, before - after, working, MoraleKind.MAXIMUM.value):
        turn.tell([key], f"Maximum morale changes by {signed(moved)}, with the toll of bombing.")


def whose(world: World, nation: str, goods: LocalAccount) -> str:
    return f"{figure(goods.amount)}, {world.name(Nation, goods.nation)}"


def _require(world: World, goods: LocalAccount, count: int, field: str) -> None:
    if count > goods.amount:
        reason = f"{goods.label(world)}: there are only {figure(goods.amount)}."
        raise Refusal(reason, field=field)


class ToolsBombed(Order):
    """Enter the tools lost to a raid or a strategic atomic strike. Those that the scenario sent to
    replacements sit out next month. The rest stay damaged until they are repaired, and at home
    they lower maximum morale."""

    title = "Tools bombed"
    rule = "bombed-tools"
    wording = ("Bombing hit {hit} of the {tools}", ", of which {out} went to replacements")
    by_gm = True

    tools = Pick("Tools", MachineTools, detail=whose)
    hit = Count("How many were hit")
    out = Maybe(Count("Sent to replacements", 0, help="Empty: {bombed_out:%}, rounded down."))

    def check(self, world: World) -> None:
        if (self.out or 0) > self.hit:
            raise Refusal("No more can go to replacements than were hit.", field="out")

    def carry_out(self, turn: Turn) -> None:
        tools, figures = self.tools, book(turn)
        _require(turn, tools, self.hit, "hit")
        usual = min(self.hit, floor(self.hit * figures.bombed_out))
        out = usual if self.out is None else self.out
        damaged = self.hit - out
        turn.post(tools, -self.hit, "Hit by bombing")
        date = deliver(turn, tools, out, 2)
        wrecks = DamagedTools.of(turn, tools.nation, tools.place, tools.equipment, tools.kind)
        turn.post(wrecks, damaged, "Damaged by bombing")
        words = f"{out:,} out of use until {date}, and {damaged:,} damaged."
        turn.note(words)
        turn.tell([tools.nation], f"Bombing hit your {tools.label(turn)}: {words}")
        _add_to_toll(turn, tools, self.hit if figures.all_bombing_counts else damaged)


class RepairTools(Tooling):
    """Mend damaged sets or lines for {tool_repair:%} of their original cost, in tool points. They
    work again {tool_repair_months:month} after your tools industry has made the points."""

    title = "Repair tools"
    rule = "bombed-tools"
    wording = ("Repair {count} of the {tools}",)

    tools = own_goods("Tools", DamagedTools)
    count = Count("How many", most=10_000, default=1)

    def carry_out(self, turn: Turn) -> None:
        wrecks, figures = self.tools, book(turn)
        if refusal := not_ruled(turn, self.nation, turn.get(City, wrecks.place)):
            raise refusal
        mended = MachineTools.of(turn, self.nation, wrecks.place, wrecks.equipment, wrecks.kind)
        multiple: Number = figures.tool_costs[wrecks.kind] * figures.tool_repair
        need = FromAccount(turn, 1, "", wrecks)
        count = self.order_tools(turn, mended, multiple, figures.tool_repair_months, need)
        if figures.repairs_restore_morale:
            _add_to_toll(turn, wrecks, -count)


def not_bombs(world: World, nation: str, stock: Stock) -> Refusal | None:
    if world.get(Equipment, stock.equipment).category == Category.ATOMIC_BOMB:
        return None
    return Refusal("These are not atomic bombs.")


class BombsUsed(Order):
    """Take atomic bombs that were dropped off their owner's books. Everyone hears of it. Enter the
    tools that a strike on a city hit as “Tools bombed”."""

    title = "Atomic bombs used"
    rule = "atomic-bomb-production"
    wording = ("{count} × {bombs} used", " on {city}", " at {hex}")
    by_gm = True

    bombs = Pick("Bombs", Stock, not_bombs, detail=whose)
    count = Count("How many", default=1)
    hex = Words("Hex", default="", help="For a tactical strike.")
    city = Maybe(Pick("City struck", City, help="For a strategic strike."))

    def carry_out(self, turn: Turn) -> None:
        bombs, city = self.bombs, self.city
        _require(turn, bombs, self.count, "count")
        where = f" on {city.name}" if city else f" at {self.hex}" if self.hex else ""
        turn.post(bombs, -self.count, f"Dropped{where}")
        user = turn.name(Nation, bombs.nation)
        turn.tell(None, f"{user} has dropped {counted(self.count, 'atomic bomb')}{where}.")
        if city and home_of(turn, city) == city.nation:
            befall(turn, city.nation, "atomic", f"an atomic bomb fell on {city.name}")
