"""Laying out a voyage as legs, with the time that it should take."""

from fractions import Fraction
from typing import Any

from campaign.engine.inputs import Pick, Words
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import Number, storable
from military.models.map import SeaZone
from military.sea_routes import lane_between, routes_from
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.sea import Leg, Task
from rulesets.grand_strategy.sea.hours import DAY, turn_hours, whole_rounds
from rulesets.grand_strategy.sea.task_forces import step_hours
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import not_held
from rulesets.grand_strategy.works.ports import daily_capacity, is_blocked


class Hexes(Words):
    longest = 300


def inland(world: World, nation: str, city: City) -> Refusal | None:
    return None if city.zone else Refusal(f"{city.name} is not on a sea zone.")


def not_own_port(world: World, nation: str, city: City) -> Refusal | None:
    return not_held(world, nation, city) or inland(world, nation, city)


def own_port(label: str, **more: Any) -> Pick[City]:
    return Pick(label, City, not_own_port, **more)


def is_open(world: World, nation: str, city: City) -> bool:
    return city.nation == nation and bool(city.zone) and not is_blocked(world, city)


def nearest_port(world: World, nation: str, zone: str) -> City | None:
    """Of those equally near, the largest."""
    routes = routes_from(world, zone)
    ports = [c for c in world.of(City, nation) if c.zone in routes and is_open(world, nation, c)]
    return min(ports, key=lambda city: (len(routes[city.zone]), -city.port), default=None)


def hourly_rate(world: World, leg: Leg, nation: str) -> Number:
    """The weight that a leg's port or beach handles in an hour (`port-capacity`)."""
    if leg.zone:
        return Fraction(leg.rate, turn_hours(world))
    city = world.get(City, leg.place)
    return Fraction(daily_capacity(world, city), DAY) if city.nation == nation else 0


def work_in(world: World, leg: Leg, weight: Number) -> Number:
    return weight * book(world).sea_loading_time if leg.task == Task.LOAD else weight


class Course:
    """Each call adds legs from where the last one ended, or refuses."""

    def __init__(
        self, world: World, nation: str, zone: str, port: str, *, slow: bool, hour: int = 0
    ) -> None:
        self.world, self.nation, self.zone, self.port = world, nation, zone, port
        self.step, self.hour = whole_rounds(world, step_hours(world, slow)), hour
        self.legs: list[Leg] = []
        self.straits = self.hexes = ""

    def _sail(self, zone: str, port: str = "", hexes: str = "") -> None:
        hexes = "; ".join(filter(None, (hexes, self.hexes)))
        self.legs.append(Leg(task=Task.SAIL.value, zone=zone, place=port, hexes=hexes))
        self.zone, self.port, self.hour = zone, port, self.hour + self.step

    def _require_open(self, city: City) -> None:
        if is_blocked(self.world, city):
            raise Refusal(f"Blockships close {city.name} to all ships.", "blockships")

    def to_zone(self, zone: str) -> None:
        world = self.world
        if self.port:
            self._require_open(city := world.get(City, self.port))
            self._sail(city.zone)
        route = routes_from(world, self.zone).get(zone)
        if route is None:
            ends = " to ".join(world.name(SeaZone, key) for key in (self.zone, zone))
            raise Refusal(f"No sea route leads from {ends}.", "naval-movement")
        for following in route:
            lane = lane_between(world, self.zone, following)
            strait = lane.strait if lane else ""
            if strait and not self.straits:
                raise Refusal(
                    f"The way leads through a strait that guns can close: {strait}. Give your "
                    "hexes in it as “Route through straits”, or name zones that avoid it.",
                    "naval-and-air-missions",
                )
            self._sail(following, hexes=f"{strait}: {self.straits}" if strait else "")

    def to_port(self, city: City) -> None:
        if self.port != city.key:
            if refusal := not_held(self.world, self.nation, city):
                reason = f"{refusal.reason} Name a hex to land on its coast."
                raise Refusal(reason, "naval-movement")
            self._require_open(city)
            self.to_zone(city.zone)
            self._sail("", city.key)

    def stay(self, task: Task, hours: int, place: str = "", hexes: str = "") -> None:
        self.legs.append(
            Leg(task=task.value, zone=self.zone, place=place, hexes=hexes, hours=hours)
        )
        self.hour += whole_rounds(self.world, hours)

    def handle(
        self, task: Task, city: City, weight: Number, hex: str = "", rate: Number = 0
    ) -> int:
        """Go to a port, or to a hex near it, and load or unload. Gives the hours of work."""
        if hex:
            self.to_zone(city.zone)
        else:
            self.to_port(city)
        leg = Leg(task=task.value, zone=self.zone, place=city.key, hexes=hex, rate=storable(rate))
        if not (hourly := hourly_rate(self.world, leg, self.nation)):
            raise Refusal(f"{city.name} has no port capacity at present.", "port-capacity")
        hours = whole_rounds(self.world, Fraction(work_in(self.world, leg, weight), hourly))
        self.legs.append(leg)
        self.hour += hours
        return hours
