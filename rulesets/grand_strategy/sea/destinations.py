"""The far end of a voyage: a port, a hex of coast or a station at sea."""

from collections.abc import Mapping

from campaign.engine.inputs import Count, Maybe, Pick, Tick, Words
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from diplomacy.wars import war_between
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.sea import Task
from rulesets.grand_strategy.sea.beaches import survey
from rulesets.grand_strategy.sea.courses import Course, inland
from rulesets.grand_strategy.sea.hours import DAY
from rulesets.grand_strategy.sea.sailing import Sailing


def shore_rate(
    turn: Turn, nation: str, coast: City, hex: str, shipping: Mapping[str, int]
) -> tuple[Number, bool]:
    """The weight that these ships can work through a hex in a turn, and if it is an anchorage."""
    shore = survey(turn, nation, coast, hex)
    strategic = [
        turn.get(Equipment, key).category == Category.STRATEGIC_SHIPPING for key in shipping
    ]
    if any(strategic) and not shore.port:
        reason = f"Strategic shipping needs a port, and hex {hex} has none."
        raise Refusal(reason, "shipping-cargo-limits")
    return shore.rate(assault=not strategic or not all(strategic)), shore.anchorage


class Bound(Sailing):
    destination = Maybe(
        Pick("To", City, inland, detail=holder, help="Empty: it stops in the last zone named.")
    )
    beach = Words("Landing hex", default="", help="A beach or minor port near the destination.")
    patrol = Maybe(Count("Days on station", most=999, help="In the last zone named."))
    come_back = Tick("Return to the home port", reads="and return")

    def check(self, world: World) -> None:
        if self.beach and not self.destination:
            raise Refusal("Name the port nearest to the landing hex.", field="destination")
        if self.patrol and not self.path:
            raise Refusal("Name the zone to patrol.", field="path")

    def landing_rate(self, turn: Turn, shipping: Mapping[str, int], *, laden: bool) -> Number:
        coast = self.destination
        if laden and not coast:
            raise Refusal("Cargo needs a destination.", "naval-movement")
        if not (coast and self.beach and laden):
            return 0
        if coast.nation != self.nation and not war_between(turn, self.nation, coast.nation):
            turn.warn(f"{coast.name} belongs to a nation with which you are at peace.")
        return shore_rate(turn, self.nation, coast, self.beach, shipping)[0]

    def go_out(self, course: Course, weight: Number | None, rate: Number) -> int:
        """Add the way out. Gives the hours of unloading, for a force with a weight aboard."""
        self.follow_path(course)
        if self.patrol:
            course.stay(Task.PATROL, self.patrol * DAY)
        if self.destination and weight is not None:
            return course.handle(Task.UNLOAD, self.destination, weight, self.beach, rate)
        if self.destination and self.beach:
            course.to_zone(self.destination.zone)
        elif self.destination:
            course.to_port(self.destination)
        return 0
