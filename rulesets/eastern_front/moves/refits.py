"""Sending a division home to refit, what it is given there, and its return."""

from campaign.engine.inputs import Count, Pick, Quantities, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted
from economy.paying import allowed, pay_in_full
from military.counts import less, total
from military.salvage import in_words
from rulesets.eastern_front.choices import by_key, location, ours_first, own_force, require_supplied
from rulesets.eastern_front.fuel import RULED_ON, Refits, cost_of
from rulesets.eastern_front.geography import home_city
from rulesets.eastern_front.models.forces import DIVISIONS, HOLDS, Arm, Force, UnitType
from rulesets.eastern_front.models.map import Fuel, Location
from rulesets.eastern_front.models.schedules import Expected
from rulesets.eastern_front.models.week import Journey
from rulesets.eastern_front.moves.railways import network_of
from rulesets.eastern_front.moves.roads import require_unmoved
from rulesets.eastern_front.moves.trains import ByTrain, no_station
from rulesets.eastern_front.roster import standing, transfer
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY
from rulesets.eastern_front.strength import cap, fitting, of_classes, within

SOVIET_REFITS_FROM = 1942
LONGEST_HOLD = 52


def may_refit(world: World, nation: str) -> bool:
    late_enough = world.ruleset.calendar.year(world.now) >= SOVIET_REFITS_FROM
    return nation == GERMANY or (book(world).soviet_refits and late_enough)


def _depot(world: World, nation: str) -> list[Force]:
    """The shipments that wait in a side's home city."""
    home = home_city(world, nation)
    return (
        [force for force in standing(world, nation, home.key) if force.is_shipment] if home else []
    )


def reinforcements(world: World, nation: str) -> dict[str, int]:
    """What waits in the home city, or is known to be coming there as a shipment."""
    home = home_city(world, nation)
    shipments = (one for one in world.of(Expected, nation) if one.kind == Arm.SHIPMENT)
    coming = (one for one in shipments if home and one.place == home.key)
    units = total(*(f.equipment for f in _depot(world, nation)), *(c.equipment for c in coming))
    return of_classes(world, units, HOLDS["tank"])


class AllowRefit(Question):
    """The high command may turn a refit down, above all when it has nothing to give."""

    rule = "refit"

    allow = Tick("Let it go home to refit")


class Refit(Order):
    """Send a supplied division home at once, for one train move at any size or distance. It sits
    out {refit_weeks:week}, and the GM fills it up from the shipments in the entry city. The GM may
    say no, which costs nothing."""

    title = "Send home to refit"
    rule = "refit"
    wording = ("Send {division} home to refit",)

    division = own_force("Division", DIVISIONS)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return may_refit(world, nation)

    def _ask(self, turn: Turn) -> bool:
        division, available = self.division, reinforcements(turn, self.nation)
        facts = {
            "Location": turn.name(Location, division.place),
            "It has": in_words(turn, division.equipment),
            "Reinforcements at home or due": in_words(turn, available) or "None",
        }
        text, suggestion = f"May {division.name} go home to refit?", {"allow": bool(available)}
        turn.doubt(RULED_ON, Fuel.of(turn, self.nation), spreads=False)
        turn.doubt_lines_naming([division.key], RULED_ON)
        turn.scratch(Refits).append(division.key)
        answer = turn.ask(AllowRefit, self.nation, self.key, text, facts, suggestion)
        return bool(answer and answer.allow)

    def carry_out(self, turn: Turn) -> None:
        division = self.division
        if not may_refit(turn, self.nation):
            until = f" until {SOVIET_REFITS_FROM}" if book(turn).soviet_refits else ""
            raise Refusal(f"Only German divisions refit{until}. Send it reinforcements instead.")
        require_supplied(division, "refit")
        require_unmoved(turn, division)
        needs = cost_of(turn, self.nation, trains=1)
        if binding := allowed(1, needs)[1]:
            raise binding.shortfall(1)
        if not self._ask(turn):
            empty = "" if reinforcements(turn, self.nation) else " It has nothing to give."
            raise Refusal(f"The high command turns the refit down.{empty}")
        pay_in_full(f"{division.name} home to refit", needs)
        turn.tell(None, f"{division.name} leaves {turn.name(Location, division.place)} to refit.")
        division.place, division.back_from = "", turn.now + book(turn).refit_weeks + 1
        turn.note(f"It may take a train back from {turn.date(division.back_from)}.")


class Refitted(Question):
    """The units come out of the shipments in the home city, up to the division's cap. If you hold
    it longer, you are asked again when that time is up."""

    rule = "refit"

    units = Quantities(Pick("Units that the refit adds", UnitType), required=False)
    hold = Count("Further weeks to hold it", least=0, most=LONGEST_HOLD, default=0)


def _finish(turn: Turn, division: Force) -> None:
    nation, depot = division.nation, _depot(turn, division.nation)
    there = total(*(shipment.equipment for shipment in depot))
    facts = {
        "It has": in_words(turn, division.equipment),
        "It may have": counted(cap(turn, division), "AFV"),
        "In the home city": in_words(turn, there) or "Nothing",
    }
    text = f"What does its refit add to {division.name}?"
    suggestion = {"units": fitting(turn, division, there), "hold": 0}
    answer = turn.ask(Refitted, nation, division.key, text, facts, suggestion)
    assert answer
    added = left = fitting(turn, division, within(by_key(answer.units), there))
    for shipment in depot:
        transfer(turn, shipment, division, part := within(left, shipment.equipment))
        left = less(left, part)
    if missing := less(by_key(answer.units), added):
        turn.tell((), f"{division.name} could not be given {in_words(turn, missing)}.")
    division.back_from = turn.now + 1 + answer.hold
    turn.tell(
        [nation],
        f"Its refit gives {division.name} {in_words(turn, added) or 'nothing'}. "
        f"It {'is held, and ' * bool(answer.hold)}may take a train back from "
        f"{turn.date(division.back_from)}.",
    )


@rule("refit")
def finish_refits(turn: Turn) -> None:
    for division in turn.all(Force):
        if division.back_from == turn.now + 1:
            _finish(turn, division)


class ReturnFromRefit(ByTrain):
    """Bring a division back when its refit is over. Its train starts from the entry city, and is
    paid for like any other."""

    title = "Return from a refit"
    rule = "refit"
    wording = (
        "Bring {division} back from its refit to {to}",
        " by way of {via}",
        "; if attacked, {if_attacked}",
    )

    division = own_force("Division", DIVISIONS, likely=lambda _, __, force: not force.place)
    to = location("To", no_station, likely=ours_first)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(not force.place for force in world.of(Force, nation))

    def carry_out(self, turn: Turn) -> None:
        division, home = self.division, home_city(turn, self.nation)
        if division.back_from is None:
            raise Refusal(f"{division.name} is not away for a refit.")
        if division.back_from > turn.now:
            raise Refusal(f"{division.name} may return from {turn.date(division.back_from)}.")
        if home is None:
            raise Refusal("You hold no city by which it could enter the map.")
        require_unmoved(turn, division, Journey)
        stops = network_of(turn, self.nation).route(home.key, [self.to.key], self.calls)
        self.book_journey(turn, division, stops, division.equipment)
