"""RPL and supply, for a nation itself or for an ally."""

from typing import Any

from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted
from economy.paying import FromAccount, FromAllowance, Need, allowed, fall_short, ration, take
from rulesets.weltkrieg.choices import MonthlyOrder
from rulesets.weltkrieg.economy.arrivals import arrival_site
from rulesets.weltkrieg.economy.survey import surveyed
from rulesets.weltkrieg.models.economy import Build, Goods, ProductionPoints
from rulesets.weltkrieg.models.forces import Arm, Size
from rulesets.weltkrieg.models.map import Product
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import OTTOMANS, SERBIA
from rulesets.weltkrieg.production import allies
from rulesets.weltkrieg.production.costs import begin, counters, price
from rulesets.weltkrieg.settings import book

MOST_POINTS, RPL_MOVEMENT = 200, 3


def rpl_needs(turn: Turn, nation: str, receiver: str, points: int) -> list[Need]:
    """For one unit of so many points."""
    cost = price(turn, Arm.RPL, points)
    weaponry, manpower = cost.needs(turn, nation, "unit-build-cost")
    men = allies.manpower_of(turn, nation, receiver, cost.manpower) if receiver else [manpower]
    return [weaponry, *men, *counters(turn, receiver or nation, Arm.RPL, "")]


def supply_need(turn: Turn, nation: str) -> Need:
    pool = ProductionPoints.of(turn, nation, Product.SUPPLY.value)
    return FromAccount(turn, book(turn).supply_batch_cost, "supply-build", pool)


class Provision(MonthlyOrder):
    def begin_rpl(self, turn: Turn, number: int, points: int, **more: Any) -> None:
        months = book(turn).build_months[Arm.RPL]
        more |= {"arm": Arm.RPL.value, "size": Size.REGIMENT.value, "movement": RPL_MOVEMENT}
        begin(turn, f"{self.key}-{number}", self.nation, months, name="RPL", points=points, **more)

    def begin_supply(self, turn: Turn, batches: int, **more: Any) -> None:
        figures = book(turn)
        more |= {"goods": Goods.SUPPLY.value, "points": batches * figures.supply_batch}
        begin(turn, self.key, self.nation, figures.build_months["supply"], name="Supply", **more)

    def doubt_weaponry(self, turn: Turn) -> None:
        pool = ProductionPoints.of(turn, self.nation, Product.WEAPONRY.value)
        turn.doubt(turn.outcome["uncertain"], pool)


class BuildRpl(Provision):
    """Replacements, in full units and one for any points left over. Those for an ally take your
    weaponry and its manpower, which it must allow."""

    title = "Build RPL"
    rule = "unit-build-cost"
    wording = ("Build {points} RPL points", " for {receiver}", ", at {place}", ", {monthly}")

    points = Count("RPL points", most=MOST_POINTS)
    receiver = Maybe(Pick("For an ally", Power, allies.client))
    place = arrival_site()

    def carry_out(self, turn: Turn) -> None:
        receiver = self.receiver.key if self.receiver else ""
        if receiver:
            turn.follow(allies.RULE)
        if receiver == SERBIA and not allies.reaches_serbia(surveyed(turn)[self.nation]):
            raise Refusal(
                "No line of friendly rail and sea, through working ports, runs from your "
                "factories to a Serbian personnel centre. A port such as Salonika would open one.",
                "serbian-replacement-route",
            )
        built, full, place = 0, book(turn).full_rpl, self.place.key if self.place else ""
        what = f"RPL for {self.receiver.name}" if self.receiver else "RPL"
        for number, start in enumerate(range(0, self.points, full)):
            points = min(full, self.points - start)
            needs = rpl_needs(turn, self.nation, receiver, points)
            if receiver:
                self.doubt_weaponry(turn)
            if binding := allowed(1, needs)[1]:
                fall_short(turn, built, [binding.shortfall(1)])
                return
            take(needs, 1, f"{what}, {counted(points, 'point')}")
            self.begin_rpl(turn, number, points, receiver=receiver, place=place)
            built += points


def ottomans_only(world: World, nation: str, receiver: Power) -> Refusal | None:
    if receiver.key == OTTOMANS and allies.builds_for(world, nation, OTTOMANS):
        return None
    reason = "Only Germany builds supply for an ally, and only for the Ottoman Empire."
    return Refusal(reason, allies.RULE)


class BuildSupply(Provision):
    """Turn supply production points into supply points, in whole batches."""

    title = "Build supply"
    rule = "supply-build"
    wording = (
        "Build {batches} × batch of supply",
        " for {receiver}",
        ", at {place}",
        ", {monthly}",
    )

    batches = Count(
        "Batches", help="A batch of {supply_batch} takes {supply_batch_cost:production point}."
    )
    receiver = Maybe(Pick("For an ally", Power, ottomans_only))
    place = arrival_site()

    def carry_out(self, turn: Turn) -> None:
        what = f"batch of {book(turn).supply_batch} supply points"
        batches = ration(turn, self.batches, what, [supply_need(turn, self.nation)])
        receiver, place = (row.key if row else "" for row in (self.receiver, self.place))
        self.begin_supply(turn, batches, receiver=receiver, place=place)


class SendThroughRomania(Provision):
    """While no friendly railway reaches the Ottoman Empire, build a little for it that appears
    straight in Istanbul. The RPL take Ottoman manpower, which it must allow."""

    title = "Send through Romania"
    rule = "ottoman-transit-via-romania"
    wording = (
        "Build for Istanbul, through Romania",
        ", {units} × full RPL unit",
        ", {supply} supply points",
        ", {monthly}",
    )

    units = Maybe(Count("Full RPL units", most=MOST_POINTS))
    supply = Maybe(Count("Supply points", most=MOST_POINTS))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return allies.builds_for(world, nation, OTTOMANS)

    def check(self, world: World) -> None:
        super().check(world)
        if not (self.units or self.supply):
            raise Refusal("Give some RPL units or some supply points.", field="units")
        if self.supply and self.supply % (batch := book(world).supply_batch):
            reason = f"Supply is built in batches of {batch}."
            raise Refusal(reason, "supply-build", field="supply")

    def _room(self, turn: Turn, row: str, each: int, most: int, title: str) -> Need:
        """The cap goes by the month of arrival."""
        due, supply = turn.now + book(turn).build_months[row], row == Goods.SUPPLY
        sent = sum(
            build.points if supply else 1
            for build in turn.of(Build, self.nation)
            if build.transit and build.due == due and (build.goods == Goods.SUPPLY) == supply
        )
        title = f"Room for {title} through Romania"
        return FromAllowance(turn, each, self.rule, (self.key, row), title, most - sent)

    def carry_out(self, turn: Turn) -> None:
        if bar := allies.transit_bar(surveyed(turn)[self.nation]):
            raise Refusal(f"Nothing can go through Romania: {bar}.")
        figures, shortfalls = book(turn), []
        for_rpl = [self._room(turn, Arm.RPL, 1, figures.transit_rpl, "RPL units")]
        if self.units:
            for_rpl += rpl_needs(turn, self.nation, OTTOMANS, figures.full_rpl)
            self.doubt_weaponry(turn)
        batch = figures.supply_batch
        room = self._room(turn, Goods.SUPPLY, batch, figures.transit_supply, "supply points")
        for_supply = [room, supply_need(turn, self.nation)]
        counts = []
        for wanted, needs in (
            (self.units or 0, for_rpl),
            ((self.supply or 0) // batch, for_supply),
        ):
            count, binding = allowed(wanted, needs)
            counts.append(count)
            shortfalls += [binding.shortfall(wanted)] if binding else []
        units, batches = counts
        reasons = " ".join(short.reason for short in shortfalls)
        if not (units or batches):
            raise Refusal(reasons, shortfalls[0].rule)
        if shortfalls:
            sent = f"{counted(units, 'RPL unit')} and {batches * batch} supply points"
            turn.cut(f"Cut to {sent}. {reasons}", shortfalls[0].rule)
        take(for_rpl, units, "RPL unit through Romania")
        take(for_supply, batches, "batch of supply through Romania")
        for number in range(units):
            self.begin_rpl(turn, number, figures.full_rpl, receiver=OTTOMANS, transit=True)
        if batches:
            self.begin_supply(turn, batches, receiver=OTTOMANS, transit=True)
