"""Forming a division from newly delivered units, and naming it."""

from campaign.engine.inputs import Many, Maybe, Words
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted
from campaign.spelling import folded
from military.counts import less, total
from military.results import apportion_among
from military.salvage import in_words
from rulesets.eastern_front.choices import (
    by_key,
    own_force,
    require_among,
    require_together,
    unit_counts,
)
from rulesets.eastern_front.models.forces import (
    AFVS,
    HOLDS,
    Arm,
    Force,
)
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.organising import CAP
from rulesets.eastern_front.roster import raise_force, transfer
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ADJECTIVE, GERMANY, troops
from rulesets.eastern_front.strength import afv_count, afvs, of_classes, within

VEHICLES_AND_GUNS = AFVS | {"gun", "truck"}


def _require_free(world: World, name: str) -> None:
    if any(folded(force.name) == folded(name) for force in world.all(Force)):
        raise Refusal(f"There is already a force called {name}.", field="called")


def _ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def _usual_name(world: World, nation: str) -> str:
    first, kind = (21, "Panzer Division") if nation == GERMANY else (1, "Tank Corps")
    taken = {folded(force.name) for force in world.all(Force)}
    numbers = range(first, first + len(taken) + 1)
    return next(name for n in numbers if folded(name := f"{_ordinal(n)} {kind}") not in taken)


class DivisionName(Question):
    """The name is public, and cannot be one that is on the map."""

    rule = "new-division"

    called = Words("Name")

    def check(self, world: World) -> None:
        _require_free(world, self.called)


class FormDivision(Order):
    """Make a tank division from newly delivered vehicles and guns that are in one location. The GM
    gives it its name. It can defend at once, and move from next week."""

    title = "Form a new division"
    rule = "new-division"
    wording = ("Form a division from {shipments}", ", with {units}", ", to be called {called}")

    shipments = Many(own_force("Shipments", ["shipment"]))
    units = unit_counts("shipments", "Leave this empty for all that they hold.")
    called = Maybe(Words("Name that you would like"))

    def _units(self, turn: Turn) -> dict[str, int]:
        figures, wanted = book(turn), by_key(self.units)
        for shipment in self.shipments:
            require_together(turn, self.shipments[0], shipment)
            if shipment.captured:
                raise Refusal(f"{shipment.name} is of captured AFVs, which only reinforce.")
        held = of_classes(turn, total(*(one.equipment for one in self.shipments)), HOLDS["tank"])
        require_among(turn, wanted, held, "For a division there are")
        units = dict(wanted or held)
        if afv_count(turn, units) > figures.division_cap:
            units |= apportion_among(figures.division_cap, afvs(turn, units))
        size = sum(of_classes(turn, units, VEHICLES_AND_GUNS).values())
        if size < (least := figures.new_division_units):
            raise Refusal(f"A new division needs {least} vehicles or guns, and this has {size}.")
        if self.called:
            _require_free(turn, self.called)
        if surplus := less(wanted or held, units):
            most, left = counted(figures.division_cap, "AFV"), in_words(turn, surplus)
            turn.cut(f"A division may have {most}, so {left} will stay as a shipment.", CAP)
        return total(units)

    def carry_out(self, turn: Turn) -> None:
        units, place = self._units(turn), turn.get(Location, self.shipments[0].place)
        text = f"What is the new {ADJECTIVE[self.nation]} division in {place.name} called?"
        facts = {"Units": in_words(turn, units), "Asked for": self.called or "No name"}
        suggestion = {"called": self.called or _usual_name(turn, self.nation)}
        answer = turn.ask(DivisionName, self.nation, self.key, text, facts, suggestion)
        assert answer
        division = raise_force(turn, self.nation, Arm.TANK.value, answer.called, place.key)
        turn.note(f"It has {in_words(turn, units)}.")
        for shipment in self.shipments:
            part = within(units, shipment.equipment)
            transfer(turn, shipment, division, part)
            units = less(units, part)
        turn.tell(None, f"The {troops(self.nation)} form {division.name} in {place.name}.")
