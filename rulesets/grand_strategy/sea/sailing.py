"""What the orders that put ships to sea have in common."""

from collections.abc import Mapping, Sequence

from campaign.engine.inputs import Many, Pick, Ranked, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from economy.models import Condition, Stock
from military.models.fleets import NavalGroup
from military.models.map import SeaZone
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.sea import Task, TaskForce
from rulesets.grand_strategy.sea.beaches import doubt_after_guesses
from rulesets.grand_strategy.sea.courses import Course, Hexes
from rulesets.grand_strategy.sea.hours import Hostilities, month_hours, when
from rulesets.grand_strategy.sea.task_forces import legs_of, shipping_of, where


def lying_at(world: World, nation: str, group: NavalGroup) -> str:
    return f"{figure(group.amount)} at {where(world, group.zone, group.place)}"


def own_groups(*, required: bool) -> Many[NavalGroup]:
    return Many(Pick("Naval groups", NavalGroup, not_owned, detail=lying_at), required=required)


class Planned(dict[str, int]):
    """The hour at which each voyage that was ordered this month should end."""


def ends_at(world: World, force: TaskForce) -> str:
    """The port in which its voyage ends, if any."""
    last = [leg for leg in legs_of(world, force) if leg.task == Task.SAIL][-1:]
    return ("" if last[0].zone else last[0].place) if last else force.port


def ships_for(
    turn: Turn, port: City, groups: Sequence[NavalGroup], shipping: Mapping[str, int]
) -> list[str]:
    """Refuse ships that will not be in the port, and give the voyages that must end first."""
    planned, nation = turn.scratch(Planned), port.nation
    forces = sorted(turn.of(TaskForce, nation), key=lambda force: planned.get(force.key, 0))
    doubt_after_guesses(turn)
    after = []
    for group in groups:
        last = [force for force in forces if group.key in force.groups][-1:]
        at = ends_at(turn, last[0]) if last else group.place
        if at != port.key:
            now = f"will be at {turn.name(City, at)}" if at else f"stays at sea with {last[0].name}"
            raise Refusal(f"{group.name} {now}, not at {port.name}.", "transport-capacity")
        after += [force.key for force in last]
    for key, wanted in shipping.items():
        leaving = (one for one in forces if one.pending and one.port == port.key)
        free = Stock.of(turn, nation, port.key, key, Condition.READY.value).amount
        free -= sum(force.shipping.get(key, 0) for force in leaving)
        for force in forces:
            points = shipping_of(turn, force).get(key, 0)
            if free < wanted and points and ends_at(turn, force) == port.key:
                free += points
                after.append(force.key)
        if free < wanted:
            raise Refusal(
                f"Only {figure(max(0, free))} {turn.name(Equipment, key)} will be free at "
                f"{port.name}, not {wanted:,}.",
                "transport-capacity",
            )
    return list(dict.fromkeys(after))


def idle_shipping(world: World, stock: Stock) -> Number:
    """What is left of a stock once this month's voyages have taken the ships that they need."""
    idle = stock.amount
    for force in world.of(TaskForce, stock.nation):
        if force.pending and force.port == stock.place:
            earlier = (world.get(TaskForce, key) for key in force.after)
            brought = sum(shipping_of(world, one).get(stock.equipment, 0) for one in earlier)
            idle -= max(0, force.shipping.get(stock.equipment, 0) - brought)
    return max(0, idle)


def ready_at(turn: Turn, after: Sequence[str], hour: int) -> int:
    return max([hour, *(turn.scratch(Planned).get(key, 0) for key in after)])


class Sailing(Order):
    path = Ranked(
        Pick("By way of", SeaZone, help="In order. The shortest route fills any gaps."),
        required=False,
    )
    strait_route = Hexes(
        "Route through straits",
        default="",
        help="Hexes of the game's map, as “41,17; 42,17”, in a strait that guns can close.",
    )
    course = Hexes("Hex course", default="", help="Left empty, it is for the GM to plot.")

    def plot(self, world: World, zone: str, port: str, hour: int, *, slow: bool) -> Course:
        course = Course(world, self.nation, zone, port, slow=slow, hour=hour)
        course.straits, course.hexes = self.strait_route, self.course
        return course

    def follow_path(self, course: Course) -> None:
        for zone in self.path:
            course.to_zone(zone.key)

    def report(self, turn: Turn, course: Course) -> None:
        stops = [where(turn, leg.zone, leg.place) for leg in course.legs if leg.task == Task.SAIL]
        if stops:
            turn.note(f"Route: {', '.join(stops)}.")
        if course.hour > month_hours(turn):
            turn.warn("The voyage will not be over this month. It goes on in the next.")
        else:
            unless = (
                ", unless the enemy interferes" if Hostilities(turn).involve(self.nation) else ""
            )
            turn.note(f"Done by {when(course.hour)}{unless}.")
