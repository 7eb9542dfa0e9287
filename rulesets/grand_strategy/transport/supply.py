"""Releasing supply to the units in each theatre."""

from math import ceil, floor

from campaign.engine.inputs import Count, Many, Maybe, Pick, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.ruleset import Summary
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from economy.models import Supply
from military.models.map import Theatre
from rulesets.grand_strategy.choices import any_theatre
from rulesets.grand_strategy.forces.units import force_supply
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Course, Unit
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.consumption import (
    consumption_by_theatre,
    level_from,
    units_for,
)
from rulesets.grand_strategy.transport.lift import traffic_of
from rulesets.grand_strategy.transport.network import not_friendly
from rulesets.grand_strategy.transport.supply_lines import Drawn, SupplyLines

HIGHEST = 100
"""Force supply is a percentage in the scenario."""


class Unfed(dict[str, dict[str, Number]]):
    """By nation, the consumption of each theatre that has not been supplied yet."""


def _release(turn: Turn, lines: SupplyLines, level: int) -> Drawn:
    nation, theatre = lines.traffic.nation, lines.theatre
    consumption = turn.scratch(Unfed)[nation].pop(theatre)
    drawn = lines.draw(units_for(turn, level, consumption))
    working = (
        f"Force supply {level} in {turn.name(Theatre, theatre)}, for a consumption of "
        f"{figure(consumption, 2)}: {drawn.units:,} units in all"
    )
    for pile, units in drawn.piles:
        turn.post(pile, -units, working, "supply-release")
    turn.add(
        ForceSupply(
            nation=nation,
            theatre=theatre,
            level=level,
            consumption=consumption,
            released=drawn.units,
            rail=lines.rail_points(drawn),
        )
    )
    return drawn


def within_reach(lines: SupplyLines, level: int, consumption: Number) -> tuple[int, Refusal | None]:
    """The highest force supply up to a level that can be had, and what keeps it lower."""
    needed = units_for(lines.world, level, consumption)
    most = lines.most(needed)
    if most.units == needed:
        return level, None
    return level_from(lines.world, most.units, consumption), lines.shortfall(needed, most)


def stocked(world: World, nation: str, city: City) -> str:
    held = sum(pile.amount for pile in world.of(Supply, nation) if pile.place == city.key)
    return f"{figure(held)} supply"


class DistributeSupply(Order):
    """Give your units in a theatre a force supply, each month until you change it. The stockpiles,
    the route and the rail are found for you, and it is cut to the highest level that they allow.
    Training needs {training_supply}, internal security {security_supply}, and most engineer work
    {works_supply}. A theatre with no order gets just enough to keep pestilence off."""

    title = "Distribute supply"
    rule = "supply-release"
    wording = (
        "In {theatre}",
        ", give force supply {level}",
        ", release up to {units} supply",
        ", from {stockpiles}",
        ", with at most {rail} rail transport",
        "; priorities: {priorities}",
    )
    standing = True

    leading = ("theatre", "level", "units")
    theatre = any_theatre()
    level = Maybe(Count("Force supply", least=0, most=HIGHEST))
    units = Maybe(Count("Or supply units", help="As high a force supply as these will give."))
    stockpiles = Many(
        Pick(
            "Only from", City, not_friendly, detail=stocked, help="Empty: the nearest stockpiles."
        ),
        required=False,
    )
    rail = Maybe(Count("Most rail transport", least=0, help="Empty: as much as it takes."))

    priorities = Words(
        "Replacement priorities", default="", help="For the GM's pack. They must average normal."
    )

    def check(self, world: World) -> None:
        if (self.level is None) == (self.units is None):
            raise Refusal("Give either a force supply or a number of units.", field="level")

    def carry_out(self, turn: Turn) -> None:
        theatre, unfed = self.theatre, turn.scratch(Unfed).get(self.nation, {})
        if theatre.key not in unfed:
            if turn.find(ForceSupply, f"{self.nation}:{theatre.key}"):
                raise Refusal(f"An earlier line supplies {theatre.name}. Change that one instead.")
            turn.note(f"You have no units in {theatre.name}, so nothing is released.")
            return
        consumption, places = unfed[theatre.key], [city.key for city in self.stockpiles]
        lines = SupplyLines(traffic_of(turn, self.nation), theatre.key, places, self.rail)
        level, short = within_reach(lines, self._wanted(turn, consumption), consumption)
        if short and not level:
            raise short
        if short:
            turn.cut(f"Cut to force supply {level}. {short.reason}", short.rule)
        drawn = _release(turn, lines, level)
        turn.get(ForceSupply, f"{self.nation}:{theatre.key}").priorities = self.priorities
        piles = listed(f"{n:,} from {turn.name(City, pile.place)}" for pile, n in drawn.piles)
        turn.note(
            f"Consumption is {figure(consumption, 0)}, so force supply {level} takes "
            f"{drawn.units:,} supply" + (f": {piles}." if piles else ".")
        )
        if drawn.by_rail:
            turn.note(f"It ties up {lines.rail_points(drawn):,} rail transport.")
        if drawn.by_road:
            turn.note(f"Trucks carry a weight of {figure(drawn.by_road)}.")
        if level < book(turn).idle_supply:
            turn.warn("Idle units will suffer pestilence.")

    def _wanted(self, world: World, consumption: Number) -> int:
        if self.units is None:
            return self.level or 0
        level = min(HIGHEST, level_from(world, self.units, consumption)) if consumption else HIGHEST
        if not level:
            raise Refusal(f"Force supply 1 takes {units_for(world, 1, consumption):,} units.")
        return level


def _keep_alive(turn: Turn, nation: str, theatres: list[str]) -> None:
    least = book(turn).idle_supply
    for theatre in theatres:
        lines = SupplyLines(traffic_of(turn, nation), theatre, foraging=True)
        level, short = within_reach(lines, least, turn.scratch(Unfed)[nation][theatre])
        _release(turn, lines, level)
        if short:
            name = turn.name(Theatre, theatre)
            turn.lack(nation, f"Your units in {name} lack force supply {least}. {short.reason}")


@rule("supply-release")
def supply_idle_theatres(turn: Turn) -> None:
    """Theatres with no order are fed first, so that an offensive elsewhere cannot starve them."""
    for given in turn.all(ForceSupply):
        turn.remove(given)
    unfed = turn.scratch(Unfed)
    for nation in turn.acting:
        unfed[nation] = consumption_by_theatre(turn, nation)
        lines = (one for one in turn.sheets.get(nation, ()) if one["type"] == DistributeSupply.name)
        ordered = {line["values"].get("theatre") for line in lines}
        _keep_alive(turn, nation, [key for key in unfed[nation] if key not in ordered])
        # Replacements eat nothing, but their course needs a force supply even where no unit is.
        schools = {
            turn.get(City, one.place).theatre for one in turn.of(Course, nation) if one.place
        }
        for theatre in sorted(schools & ordered):
            unfed[nation].setdefault(theatre, 0)


@rule("supply-release")
def supply_the_rest(turn: Turn) -> None:
    """A theatre whose order was refused is fed as if it had none."""
    for nation, unfed in turn.scratch(Unfed).items():
        _keep_alive(turn, nation, list(unfed))


def carry_supply(turn: Turn, unit: Unit, theatre: str) -> None:
    """A unit that lands where its nation had none keeps the force supply that it set out with."""
    level, given = force_supply(turn, unit), turn.find(ForceSupply, f"{unit.nation}:{theatre}")
    if theatre and given is None:
        turn.add(ForceSupply(nation=unit.nation, theatre=theatre, level=level))
    elif given and not given.consumption:
        given.level = min(given.level, level)


def supply_summary(world: World, nation: str) -> Summary:
    stocked: dict[str, Number] = {}
    for pile in world.of(Supply, nation):
        theatre = world.get(City, pile.place).theatre
        stocked[theatre] = stocked.get(theatre, 0) + pile.amount
    rows = []
    for theatre, consumption in consumption_by_theatre(world, nation).items():
        given = world.find(ForceSupply, f"{nation}:{theatre}")
        last = [figure(n) for n in (given.level, given.released, given.rail)] if given else [""] * 3
        stock = figure(floor(stocked.get(theatre, 0)))
        rows.append([world.name(Theatre, theatre), figure(ceil(consumption)), *last, stock])
    columns = ["Theatre", "Consumption", "Force supply", "Released", "Rail tied up", "In stock"]
    ledgers = dict.fromkeys(("Released", "In stock"), Supply.table().name)
    return Summary(
        title="Supply by theatre",
        columns=columns,
        rows=rows,
        ledgers=ledgers,
        rule="supply-consumption",
    )
