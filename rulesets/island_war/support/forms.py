"""What a battle's result says of spotters, planes and works."""

from django.db import models

from campaign.engine.forms import Filled
from campaign.engine.inputs import Count, Many, Maybe, OneOf, Pick, Quantities
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import counted
from rulesets.island_war.battles.sides import fought
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Link
from rulesets.island_war.models.support import FireMission, Flight, Mission, Plane
from rulesets.island_war.models.works import Bunker, Shelter


def _fields(world: World, nation: str) -> set[str]:
    return {battle.place for battle in fought(world) if nation in battle.owners()}


def _unless(fits: object, reason: str) -> Refusal | None:
    return None if fits else Refusal(reason)


def _not_spotting(world: World, nation: str, unit: Unit) -> Refusal | None:
    mission = unit.spotters and world.find(FireMission, unit.key)
    places = {unit.place, *(mission.targets if mission and not mission.counter else ())}
    there = unit.spotters and places & _fields(world, nation)
    return _unless(there, f"{unit.label(world)} had no spotter in a battle.")


def _not_striking(world: World, nation: str, plane: Plane) -> Refusal | None:
    flight = None if plane.turned_back else world.find(Flight, plane.flight)
    there = flight and flight.mission == Mission.STRIKE and flight.target in _fields(world, nation)
    return _unless(there, f"{plane.name} did not strike in a battle.")


def _not_in_the_line(world: World, nation: str, bunker: Bunker) -> Refusal | None:
    there = bunker.kind == Shelter.BUNKER and bunker.place in _fields(world, nation)
    return _unless(there, "Only a wooden bunker on a battlefield is lost. A pillbox is reused.")


def _no_bridge(world: World, nation: str, link: Link) -> Refusal | None:
    there = link.bridged and _fields(world, nation) & {link.start, link.end}
    return _unless(there, f"{link.label(world)} has no bridge beside a battle.")


def _no_track(world: World, nation: str, link: Link) -> Refusal | None:
    there = link.rail and not link.cut and _fields(world, nation) & {link.start, link.end}
    return _unless(there, f"{link.label(world)} has no working track beside a battle.")


class Structure(models.TextChoices):
    AIRFIELD = "airfield", "A built airfield"
    DOCK = "dock", "A dock"
    PONTOONS = "pontoons"
    JOBS = "jobs", "Work under way"


class SupportLosses(Filled):
    spotters = Quantities(Pick("Spotters killed", Unit, _not_spotting), required=False)
    planes = Many(Pick("Planes shot down", Plane, _not_striking), required=False)
    bunkers = Many(Pick("Bunkers knocked out", Bunker, _not_in_the_line), required=False)
    bridges = Many(Pick("Bridges brought down", Link, _no_bridge), required=False)
    track = Many(Pick("Track cut", Link, _no_track), required=False)
    wrecked = Many(OneOf("Wrecked in the sector, whoever's it is", Structure), required=False)
    points = Maybe(Count("Your fortification points destroyed", 0, 999))

    def check(self, world: World) -> None:
        for battery, killed in self.spotters:
            if killed > battery.spotters:
                has = counted(battery.spotters, "spotter")
                raise Refusal(f"{battery.label(world)} has only {has}.", field="spotters")
