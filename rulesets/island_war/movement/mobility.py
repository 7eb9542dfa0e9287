"""`movement-allowance`: how fast some units go together, and what stops them."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from math import ceil

from campaign.engine.world import World
from campaign.figures import Number
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Role, Traction, Unit
from rulesets.island_war.models.map import Weather
from rulesets.island_war.models.price_list import GUNS, ON_FOOT, VEHICLES, Item, Sort
from rulesets.island_war.settings import book


class Going(StrEnum):
    """A class for the weather."""

    FOOT = "foot"
    SKI = "ski"
    TRUCK = "truck"
    HALFTRACK = "halftrack"
    TRACKED = "tracked"


WHEELED = {*VEHICLES, *GUNS, Sort.MOTORCYCLE}
VEHICLE_GOING: dict[str, Going] = {
    Sort.TANK: Going.TRACKED,
    Sort.TRACTOR: Going.TRACKED,
    Sort.HALFTRACK: Going.HALFTRACK,
}
IMMOBILE: dict[str, set[Going]] = {
    Weather.MUD: {Going.TRUCK},
    Weather.HEAVY_MUD: {Going.TRUCK, Going.HALFTRACK},
    Weather.SNOW: {Going.TRUCK},
    Weather.DEEP_SNOW: {Going.TRUCK, Going.HALFTRACK, Going.FOOT},
}
NAMES = {
    Going.FOOT: "troops without skis",
    Going.TRUCK: "wheels and towed guns",
    Going.HALFTRACK: "halftracks and self-propelled artillery",
}


def trained(world: World, unit: Unit, skill: str) -> bool:
    """Whether a unit has a flag of the price list. Its HQs and teams go by its squads."""
    listed, squad = world.rows(Item), Sort.SQUAD
    items = [listed[key] for key in unit.equipment]
    squads = [item for item in items if item.kind == squad]
    return all(getattr(item, skill) for item in squads or items)


class Mobility:
    def __init__(self, world: World, units: Sequence[Unit]) -> None:
        self.world, self.figures, self.units = world, book(world), units
        self._listed = listed = world.rows(Item)
        self.held = held = [(unit, listed[key]) for unit in units for key in unit.equipment]
        room = sum(item.carries * unit.equipment[item.key] for unit, item in held if item.carries)
        self.riders = riders = self._riders(held, room) if room else set()
        parts = {part for unit in units for part in self._parts(unit, unit.key in riders)}
        self.allowance = min((mp for mp, _ in parts), default=self.figures.allowances["foot"])
        self.goings = {going for _, going in parts}

    @cached_property
    def tons(self) -> Number:
        return max((item.tons for _, item in self.held), default=0)

    @property
    def mounted(self) -> bool:
        return any(unit.role == Role.CAVALRY for unit in self.units)

    @cached_property
    def on_foot(self) -> bool:
        return not self.mounted and all(item.kind in ON_FOOT for _, item in self.held)

    @cached_property
    def amphibious(self) -> bool:
        return all(
            item.amphibious or (unit.key in self.riders and item.kind in ON_FOOT)
            for unit, item in self.held
        )

    @cached_property
    def takes_rough(self) -> bool:
        return (self.figures.cavalry_in_rough or not self.mounted) and all(
            item.kind in ON_FOOT or self._is_light_gun(unit, item) for unit, item in self.held
        )

    @cached_property
    def boats(self) -> int:
        platoons = Strength(self.world, self.units).platoons
        return max(1, ceil(platoons / self.figures.assault_boat_platoons))

    def _is_light_gun(self, unit: Unit, item: Item) -> bool:
        drawn = item.kind in GUNS and unit.traction in ("", Traction.HORSE)
        return drawn and item.calibre <= self.figures.medium_gun

    @staticmethod
    def _riders(held: Sequence[tuple[Unit, Item]], room: Number) -> set[str]:
        """The units whose troops and guns are carried: all, all but the cavalry, or none."""
        walking = [(unit, item) for unit, item in held if item.kind in (*ON_FOOT, Sort.GUN)]
        for riding in (walking, [one for one in walking if one[0].role != Role.CAVALRY]):
            if room >= sum(item.load * unit.equipment[item.key] for unit, item in riding):
                return {unit.key for unit, _ in riding}
        return set()

    def _parts(self, unit: Unit, rides: bool) -> Iterator[tuple[int, Going]]:
        points, mounted, walks = self.figures.allowances, unit.role == Role.CAVALRY, False
        for key in unit.equipment:
            if (item := self._listed[key]).kind not in WHEELED:
                walks = not rides
            elif item.kind in VEHICLES:
                bands = self.figures.vehicle_allowances
                band = max(speed for speed in bands if speed <= item.speed)
                yield bands[band], VEHICLE_GOING.get(item.kind, Going.TRUCK)
            elif item.kind in GUNS:
                traction = unit.traction if item.kind == Sort.BATTERY else ""
                if traction == Traction.SELF_PROPELLED:
                    yield points["motorised-guns"], Going.HALFTRACK
                elif traction == Traction.MOTOR or (rides and not traction):
                    yield points["motorised-guns"], Going.TRUCK
                else:
                    yield points["cavalry" if mounted else "horse-drawn"], Going.TRUCK
            else:
                yield points["motorcycles"], Going.TRUCK
        if walks:
            skis = not mounted and trained(self.world, unit, "ski")
            yield points["cavalry" if mounted else "foot"], Going.SKI if skis else Going.FOOT

    def stuck_in(self, weather: str) -> str:
        """Words for the part of it that this weather immobilises, if any."""
        stuck = self.goings & IMMOBILE.get(weather, set())
        return NAMES[min(stuck)] if stuck else ""

    def slowed_by(self, weather: str, terrain: Number) -> Number:
        snow = (self.figures.snow_costs.get(f"{going} in {weather}", 0) for going in self.goings)
        return terrain * self.figures.mud_costs.get(weather, 0) + max(snow, default=0)
