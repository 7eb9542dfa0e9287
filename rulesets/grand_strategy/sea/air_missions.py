"""Orders for air units outside a theatre's scenario."""

from campaign.engine.inputs import Many, Maybe, OneOf, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from diplomacy.wars import war_between
from military.models.map import SeaZone
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.forces.units import Units, count_of, require_free
from rulesets.grand_strategy.models import City, sea
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.models.forces import Duty, Unit
from rulesets.grand_strategy.models.sea import Mission
from rulesets.grand_strategy.sea.beaches import doubt_after_guesses
from rulesets.grand_strategy.sea.hours import day_input, day_of, month_hours, require_day


def flies(world: World, unit: Unit) -> bool:
    return count_of(world, [unit], AIRCRAFT) > 0


class AirMission(Order):
    """Give air units one mission for the month. Strikes and cover need sea zones. Port attacks and
    strategic bombing need cities. Home defence guards the cities that you name, or all of yours."""

    title = "Air mission"
    rule = "naval-and-air-missions"
    wording = (
        "Air mission for {units}: {kind}",
        " over {zones}",
        " at {targets}",
        ", from day {first_day}",
        " to day {last_day}",
    )

    units = Units("Air units", suits=flies)
    kind = OneOf("Mission", Mission)
    zones = Many(Pick("Sea zones", SeaZone), required=False)
    targets = Many(Pick("Cities", City, detail=holder), required=False)
    first_day = day_input("First day", 1)
    last_day = Maybe(day_input("Last day"))

    def check(self, world: World) -> None:
        require_day(world, self.first_day, "first_day")
        require_day(world, self.last_day or 1, "last_day")
        if self.last_day and self.last_day < self.first_day:
            raise Refusal("The last day comes before the first.", field="last_day")
        if self.kind in (Mission.STRIKE, Mission.COVER):
            if self.targets or not self.zones:
                raise Refusal("A mission at sea takes sea zones, and no cities.", field="zones")
            return
        if self.zones:
            raise Refusal("Only a strike or cover at sea takes sea zones.", field="zones")
        if self.kind == Mission.HOME_DEFENCE:
            return
        if not self.targets:
            raise Refusal("Name the cities to attack.", field="targets")
        for city in self.targets:
            if city.nation == self.nation:
                raise Refusal(f"{city.name} is your own city.", field="targets")
            if self.kind == Mission.PORT_ATTACK and not city.zone:
                raise Refusal(f"{city.name} is not a port.", field="targets")

    def carry_out(self, turn: Turn) -> None:
        if not self.units:
            raise Refusal("There are no units in that formation.")
        doubt_after_guesses(turn)
        require_free(turn, self.units)
        for unit in self.units:
            if not flies(turn, unit):
                raise Refusal(f"{unit.label(turn)} has no aircraft.")
            if unit.ready is not None and unit.ready > turn.now:
                raise Refusal(f"{unit.label(turn)} is not ready until {turn.date(unit.ready)}.")
        for unit in self.units:
            unit.duty = Duty.AIR_MISSION.value
        mission = sea.AirMission(
            key=self.key,
            nation=self.nation,
            kind=self.kind,
            units=[unit.key for unit in self.units],
            zones=[zone.key for zone in self.zones],
            targets=[city.key for city in self.targets],
            first_day=self.first_day,
            last_day=self.last_day or day_of(month_hours(turn) - 1),
        )
        turn.add(mission)
        aircraft = count_of(turn, self.units, AIRCRAFT)
        turn.note(f"{aircraft:,} aircraft, from day {mission.first_day} to day {mission.last_day}.")
        for city in self.targets if self.kind != Mission.HOME_DEFENCE else ():
            if not war_between(turn, self.nation, city.nation):
                turn.warn(f"You are not at war with the holder of {city.name}.")
