"""Orders that move ships and their cargo."""

from dataclasses import dataclass

from campaign.engine.inputs import Count, Pick, Quantities, Tick, Words, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, listed
from rulesets.grand_strategy.choices import stocked_type
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import SHIPPING
from rulesets.grand_strategy.models.forces import Duty, Unit
from rulesets.grand_strategy.models.sea import Cargo, Task, TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.courses import Course, own_port
from rulesets.grand_strategy.sea.destinations import Bound, shore_rate
from rulesets.grand_strategy.sea.hours import (
    DAY,
    day_input,
    month_hours,
    require_day,
    turn_hours,
    whole_rounds,
)
from rulesets.grand_strategy.sea.lift import Hold, Lot, weight_of_load
from rulesets.grand_strategy.sea.manifests import CARGO_WORDING, Manifest
from rulesets.grand_strategy.sea.sailing import Planned, own_groups, ready_at, ships_for


def not_shipping(world: World, nation: str, item: Equipment) -> Refusal | None:
    return None if item.category in SHIPPING else Refusal(f"{item.name} is not shipping.")


@dataclass
class Trip:
    start: int
    course: Course
    units: list[Unit]
    goods: dict[Lot, Number]
    handling: tuple[int, int]


class NavalMove(Manifest):
    """Send warships, shipping or both from one of your ports, with any cargo. Warships that sail
    with shipping escort it at its speed, and carry light cargo that it has no room for. Ships
    that an earlier line brings to this port can be used as soon as they are in."""

    title = "Naval move"
    rule = "naval-movement"
    wording = (
        "Sail from {port}",
        " as {force_name}",
        " by {path}",
        " to {destination}",
        " (hex {beach})",
        " {come_back}",
        ", with {groups}",
        ", with {shipping}",
        ", to escort {escorts}",
        ", on day {day}",
        "; days on station: {patrol}",
        *CARGO_WORDING,
    )

    leading = ("port", "groups", "shipping", "destination", "beach", "path", "strait_route")
    port = own_port("From")
    groups = own_groups(required=False)
    shipping = Quantities(stocked_type("Shipping", not_shipping), required=False)
    force_name = Words("Name of the force", default="")
    day = day_input("Start on day", 1)
    noon = Tick("Start at noon")
    trips = Count("Trips at most", most=30, default=1, help="It goes back for what did not fit.")
    escorts = Words(
        "Escort for", default="", help="The name of a force on an earlier line, to sail with it."
    )
    slow = Tick("Keep convoy speed", help="To stay beside an ally's convoy.")

    def check(self, world: World) -> None:
        super().check(world)
        require_day(world, self.day, "day")
        if not (self.groups or self.shipping):
            raise Refusal("Choose some naval groups or some shipping.", field="groups")
        if self.escorts:
            if self.shipping or self.path or self.destination or self.has_cargo:
                reason = "An escort takes its convoy's route. Give only its port and its groups."
                raise Refusal(reason, field="escorts")
        elif not (self.path or self.destination):
            raise Refusal("Give a destination, or zones to sail through.", field="destination")

    @property
    def points(self) -> dict[str, int]:
        return {item.key: count for item, count in self.shipping}

    def carry_out(self, turn: Turn) -> None:
        after = ships_for(turn, self.port, self.groups, self.points)
        if self.escorts:
            self.join(turn, after)
            return
        name = self.force_name or (
            self.groups[0].name if self.groups else f"{self.port.name} convoy"
        )
        embarking = (self.assembled_in(turn, self.pick_up or self.port) - 1) * turn_hours(turn)
        ordered = whole_rounds(turn, max(embarking, (self.day - 1) * DAY + self.noon * DAY // 2))
        if (start := ready_at(turn, after, ordered)) >= month_hours(turn):
            raise Refusal(
                "These ships will not be free before the month ends.", "transport-capacity"
            )
        trips = self.plan(turn, start)
        for number, trip in enumerate(trips, 1):
            force = TaskForce(
                key=f"{self.key}-{number}",
                nation=self.nation,
                name=name,
                home=self.port.key,
                port=self.port.key,
                groups=[group.key for group in self.groups],
                shipping=self.points,
                slow=self.slow,
                pending=True,
                start=ordered,
                after=after,
            )
            self.book(turn, turn.add(force), trip)
            after = [force.key]
        if self.has_cargo:
            loading, unloading = (sum(trip.handling[end] for trip in trips) for end in (0, 1))
            turn.note(
                f"{counted(len(trips), 'trip')}, with {loading} hours of loading and "
                f"{unloading} of unloading."
            )
        self.report(turn, trips[-1].course)

    def plan(self, turn: Turn, start: int) -> list[Trip]:
        quay, points = self.pick_up or self.port, self.points
        units, goods = self.gather(turn, quay)
        loading_rate: Number = 0
        if self.pick_up_hex:
            loading_rate, anchorage = shore_rate(turn, self.nation, quay, self.pick_up_hex, points)
            if not anchorage:
                self.require_squads(turn, units, goods)
        rate = self.landing_rate(turn, points, laden=self.has_cargo)
        warships = sum(group.amount for group in self.groups)
        self.require_shipping(turn, Hold(turn, points, warships), units, goods)
        trips: list[Trip] = []
        while not trips or (len(trips) < self.trips and (units or goods)):
            aboard, stowed = Hold(turn, points, warships).stow(units, goods)
            if self.has_cargo and not (aboard or stowed):
                break
            if trips:
                (back := trips[-1].course).to_port(self.port)
                if (start := back.hour) >= month_hours(turn):
                    break
            course = self.plot(turn, "", self.port.key, start, slow=self.slow or bool(points))
            weight, loading = None, 0
            if self.has_cargo:
                weight = weight_of_load(turn, aboard, stowed)
                loading = course.handle(Task.LOAD, quay, weight, self.pick_up_hex, loading_rate)
            unloading = self.go_out(course, weight, rate)
            trips.append(Trip(start, course, aboard, stowed, (loading, unloading)))
            units = [unit for unit in units if unit.key not in {one.key for one in aboard}]
            goods = {lot: left for lot, n in goods.items() if (left := n - stowed.get(lot, 0))}
        if trips and self.come_back:
            trips[-1].course.to_port(self.port)
        if units or goods:
            no_time = start >= month_hours(turn)
            self.leave_behind(turn, Hold(turn, points, warships), units, goods, len(trips), no_time)
        if self.beach and self.units and not (self.supply and self.stock):
            wanting = (("supply", self.supply), ("replacements", self.stock))
            turn.warn(f"The landing brings no {listed((w for w, n in wanting if not n), 'or')}.")
        return trips

    def book(self, turn: Turn, force: TaskForce, trip: Trip) -> None:
        forces.set_legs(turn, force, trip.course.legs)
        turn.scratch(Planned)[force.key] = trip.course.hour
        if not self.has_cargo:
            return
        force.quay, force.units = (self.pick_up or self.port).key, [one.key for one in trip.units]
        for unit in trip.units:
            unit.duty = Duty.AT_SEA.value
        for lot, count in trip.goods.items():
            working = f"Cargo for {force.name}"
            turn.post(lot.ashore(turn, self.nation, force.quay), -count, working)
            turn.post(Cargo.of(turn, self.nation, force.key, *lot), count, working)
        laden = "The warships carry cargo, and fight at reduced strength until it is landed."
        fits = Hold(turn, self.points).takes(trip.units, trip.goods)
        if not fits and laden not in turn.outcome["warnings"]:
            turn.warn(laden)

    def join(self, turn: Turn, after: list[str]) -> None:
        name, keys = self.escorts.casefold(), [group.key for group in self.groups]
        named = [
            force
            for force in turn.of(TaskForce, self.nation)
            if force.pending and force.name.casefold() == name and force.port == self.port.key
        ]
        if not named:
            raise Refusal(f"No earlier line sends a force called {self.escorts} from {self.port}.")
        if any(key in force.groups for force in named for key in keys):
            raise Refusal(f"A group here already sails with {self.escorts}.")
        # Waiting for a voyage that was ordered later could leave two forces waiting on each other.
        order = list(turn.rows(TaskForce))
        if any(order.index(key) > order.index(named[0].key) for key in after):
            raise Refusal(f"List the earlier voyage of these groups above that of {self.escorts}.")
        for force in named:
            force.groups, force.after = [*force.groups, *keys], [*force.after, *after]
        turn.note(f"They sail with {named[0].name}, at its speed.")


def not_at_sea(world: World, nation: str, force: TaskForce) -> Refusal | None:
    yet = Refusal(f"{force.name} has not assembled yet.") if force.pending else None
    return not_owned(world, nation, force) or yet


def position(world: World, nation: str, force: TaskForce) -> str:
    return forces.where(world, force.zone, force.port)


class RedirectForce(Bound):
    """Give a new route to a force that was still out as the month began. One that is in battle
    follows it only after the enemy is beaten."""

    title = "Naval move for a force at sea"
    rule = "naval-movement"
    wording = (
        "Send {force}",
        " by {path}",
        " to {destination}",
        " (hex {beach})",
        " {come_back}",
        "; days on station: {patrol}",
    )

    force = Pick("Task force", TaskForce, not_at_sea, detail=position)

    def carry_out(self, turn: Turn) -> None:
        force, shipping = self.force, forces.shipping_of(turn, self.force)
        laden = not force.quay and forces.has_cargo(turn, force)
        rate = self.landing_rate(turn, shipping, laden=laden and bool(self.destination))
        load = forces.units_of(turn, force), forces.cargo_of(turn, force)
        course = self.plot(turn, force.zone, force.port, 0, slow=force.slow or bool(shipping))
        self.go_out(course, weight_of_load(turn, *load) if laden else None, rate)
        if self.come_back:
            course.to_port(turn.get(City, force.home))
        forces.call_off_sequels(turn, force)
        forces.clear_quay(turn, force)
        forces.set_legs(turn, force, course.legs)
        turn.scratch(Planned)[force.key] = course.hour
        if force.round:
            turn.warn("It is in battle, and can leave only by withdrawing or by winning.")
        self.report(turn, course)
