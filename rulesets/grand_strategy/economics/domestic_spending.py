"""Domestic spending, which is paid before anything else and moves morale and resistance."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from campaign.engine.inputs import Count, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import MILLION, Number, figure, signed
from economy.models import EconomyPoints, MoraleKind
from rulesets.grand_strategy.models import Nation, Region
from rulesets.grand_strategy.models.nations import TotalWar
from rulesets.grand_strategy.morale import change_morale
from rulesets.grand_strategy.settings import book, row_at
from rulesets.grand_strategy.territory import people_by_region

HIGHEST_RATE = 20


class HomeRates(dict[str, int]):
    """The rate that each nation ordered at home."""


class PaidRegions(dict[tuple[str, str], int]):
    """The rate that each nation has paid in each region that it occupies."""


def cost(people: Mapping[str, int], rate: int) -> int:
    return sum(ceil(Fraction(rate * count, MILLION)) for count in people.values())


def effect(world: World, table: Mapping[int, int], rate: int) -> Number:
    if rate in table or rate > max(table) or not book(world).interpolate_rates:
        return row_at(table, rate)
    below, above = max(row for row in table if row < rate), min(row for row in table if row > rate)
    return table[below] + Fraction((table[above] - table[below]) * (rate - below), above - below)


def _home_people(world: World, nation: str) -> dict[str, int]:
    held = people_by_region(world, nation).items()
    return {region: count for region, count in held if world.get(Region, region).nation == nation}


@rule("domestic-spending-cost")
def _pay(turn: Turn, nation: str, people: Mapping[str, int], wanted: int) -> int:
    """Pay these regions at the highest whole rate, up to the one wanted, that can be afforded."""
    treasury = EconomyPoints.of(turn, nation)
    rate = next(rate for rate in range(wanted, -1, -1) if cost(people, rate) <= treasury.amount)
    for region, count in people.items():
        millions, name = figure(Fraction(count, MILLION)), turn.name(Region, region)
        working = f"Domestic spending in {name}: {rate} × {millions} million people, rounded up"
        turn.post(treasury, -cost({region: count}, rate), working)
    return rate


@rule("domestic-spending-effect")
def _move_morale(turn: Turn, nation: str, rate: int, kind: MoraleKind) -> Number:
    change = effect(turn, book(turn).morale_by_rate, rate)
    return change_morale(turn, nation, change, f"Domestic spending at rate {rate}", kind.value)


def _resistance(world: World, rate: int) -> str:
    return f"Resistance changes by {signed(effect(world, book(world).resistance_by_rate, rate))}."


def _short(people: Mapping[str, int], wanted: int, rate: int) -> str:
    return f"Cut to rate {rate}: reserves did not cover {cost(people, wanted):,} EP at {wanted}."


def _pay_as_ordered(turn: Turn, nation: str, people: Mapping[str, int], wanted: int) -> int:
    rate, figures = _pay(turn, nation, people, wanted), book(turn)
    if rate < wanted:
        turn.cut(_short(people, wanted, rate))
    row = max(row for row in figures.morale_by_rate if row <= rate)
    if row < rate and not figures.interpolate_rates:
        saved = cost(people, rate) - cost(people, row)
        turn.warn(f"Rate {row} has the same effect, for {saved:,} EP less.")
    return rate


class DomesticSpending(Order):
    """What you pay for each million of your own people. With no order you pay the normal rate,
    {normal_rate}. More raises morale, and less lowers it."""

    title = "Domestic spending"
    rule = "domestic-spending-cost"
    wording = ("Spend at rate {rate} at home", ", {on_maximum}")
    standing = single = True

    rate = Count("Rate", 0, HIGHEST_RATE, help="EP for each million people, from 0 to 20.")
    on_maximum = Tick(
        "Change maximum morale instead", reads="on maximum morale", help="In Total War only."
    )

    def carry_out(self, turn: Turn) -> None:
        people = _home_people(turn, self.nation)
        turn.scratch(HomeRates)[self.nation] = self.rate
        if not people:
            turn.note("You hold no home region. Occupied regions take this rate.")
            return
        rate = _pay_as_ordered(turn, self.nation, people, self.rate)
        kind = MoraleKind.CURRENT
        if self.on_maximum and turn.get(Nation, self.nation).total_war == TotalWar.LAUNCHED:
            kind = MoraleKind.MAXIMUM
        elif self.on_maximum:
            turn.cut("Outside Total War the change goes to current morale.", "total-war-morale")
        moved = _move_morale(turn, self.nation, rate, kind)
        name = "Maximum morale" if kind is MoraleKind.MAXIMUM else "Morale"
        turn.note(f"{name} changes by {signed(moved)}." if moved else f"{name} holds.")


def not_occupied(world: World, nation: str, region: Region) -> Refusal | None:
    if region.nation == nation or region.key not in people_by_region(world, nation):
        return Refusal(f"You do not occupy {region.name}.")
    return None


class OccupationSpending(Order):
    """A rate of its own for a region that you occupy. It moves resistance there, not morale. A
    region with no order takes your home rate."""

    title = "Spending in an occupied region"
    rule = "domestic-spending-cost"
    wording = ("Spend at rate {rate} in {region}",)
    standing = True

    region = Pick("Region", Region, not_occupied)
    rate = Count("Rate", 0, HIGHEST_RATE, help="EP for each million people, from 0 to 20.")

    def carry_out(self, turn: Turn) -> None:
        paid, region = turn.scratch(PaidRegions), self.region.key
        if (self.nation, region) in paid:
            raise Refusal(f"An earlier line already sets the rate in {self.region.name}.")
        people = {region: people_by_region(turn, self.nation)[region]}
        paid[self.nation, region] = _pay_as_ordered(turn, self.nation, people, self.rate)
        turn.note(_resistance(turn, paid[self.nation, region]))


@rule("domestic-spending-cost")
def spend_normally_at_home(turn: Turn, nation: str) -> None:
    people, normal = _home_people(turn, nation), book(turn).normal_rate
    if people and nation not in turn.scratch(HomeRates):
        rate = _pay(turn, nation, people, normal)
        _move_morale(turn, nation, rate, MoraleKind.CURRENT)
        if rate < normal:
            turn.lack(nation, f"Domestic spending fell short. {_short(people, normal, rate)}")


@rule("domestic-spending-effect")
def spend_in_other_regions(turn: Turn, nation: str) -> None:
    wanted = turn.scratch(HomeRates).get(nation, book(turn).normal_rate)
    for key, count in people_by_region(turn, nation).items():
        region = turn.get(Region, key)
        if region.nation != nation and (nation, key) not in turn.scratch(PaidRegions):
            rate = turn.scratch(PaidRegions)[nation, key] = _pay(turn, nation, {key: count}, wanted)
            turn.tell([nation], f"You spent at {rate} in {region.name}. {_resistance(turn, rate)}")
