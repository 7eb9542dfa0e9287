"""The orders that send planes out, or to another airfield."""

from django.db import models

from campaign.engine.inputs import Maybe, OneOf, Pick, Ranked
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed
from rulesets.island_war.air.flights import about_plane, muster, own_planes, path_of, take_off
from rulesets.island_war.air.pilots import named_pilots
from rulesets.island_war.choices import any_sector
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.support import Airframe, Flight, Mission, Plane
from rulesets.island_war.purchases.craft import free_places, no_airfield
from rulesets.island_war.settings import book
from rulesets.island_war.support.cuts import leave_out
from rulesets.island_war.territory import distances, friends

GUARDED = (Mission.STRIKE, Mission.RECON)


class Combat(models.TextChoices):
    RECON = "recon"
    PATROL = "patrol", "Patrol (CAP)"
    SWEEP = "sweep"
    ESCORT = "escort"
    STRIKE = "strike"


class AirMission(Order):
    """Send planes on their one mission of the turn. A patrol guards friendly sectors: those round
    its sector or, with none, all in its range. A sweep hunts along its path and round its sector.
    An escort guards your strikes and recon flights to its sector. A strike joins your battle there,
    and needs a strike package."""

    title = "Air mission"
    rule = "air-missions"
    wording = (
        "Fly {mission} with {planes}",
        ", to {target}",
        ", by way of {path}",
        ", beside {escorted}",
        ", flown by {pilots}",
    )

    mission = OneOf("Mission", Combat)
    planes = own_planes("Planes", Airframe.COMBAT)
    target = Maybe(any_sector())
    path = Maybe(Ranked(any_sector("By way of", help="If empty, the shortest way.")))
    escorted = Maybe(
        Pick("Escort the flight of", Plane, detail=about_plane, help="In place of a sector.")
    )
    pilots = named_pilots()

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(plane.kind == Airframe.COMBAT for plane in world.of(Plane, nation))

    def check(self, world: World) -> None:
        if self.escorted and self.mission != Mission.ESCORT:
            raise Refusal("This is for an escort only.", field="escorted")
        if self.escorted and self.target:
            raise Refusal("Give a flight to escort or a sector, but not both.", field="target")
        if not (self.target or self.escorted or self.mission == Mission.PATROL):
            raise Refusal("Say which sector it flies to.", field="target")
        if self.path and self.mission == Mission.PATROL:
            raise Refusal("A patrol has an area, and no path.", field="path")

    def carry_out(self, turn: Turn) -> None:
        target = self._escorted(turn, self.escorted) if self.escorted else self.target
        sorties, faults = muster(
            turn, self.planes, self.pilots, lambda plane: self._covers(turn, plane, target)
        )
        leave_out(turn, faults, anything_left=bool(sorties))
        take_off(turn, self.key, self.mission, target, sorties)

    @staticmethod
    def _escorted(world: World, plane: Plane) -> Sector:
        flight = world.find(Flight, plane.flight)
        if not flight or flight.mission not in GUARDED:
            raise Refusal(f"No earlier line sends {plane.name} on a strike or a recon flight.")
        return world.get(Sector, flight.target)

    def _covers(self, world: World, plane: Plane, target: Sector | None) -> list[str]:
        if self.mission == Mission.STRIKE and not plane.strike:
            raise Refusal(f"{plane.name} has no strike package, and so cannot even strafe.")
        figures = book(world)
        by_way_of = self.path or ()
        path = path_of(world, plane, [*by_way_of, target], figures.air_radius) if target else []
        if self.mission not in (Mission.PATROL, Mission.SWEEP):
            return path
        area = list(distances(world, plane.place, figures.air_radius))
        if target:
            near = distances(world, target.key, figures.patrol_radius)
            area = [key for key in area if key in near]
        if self.mission == Mission.SWEEP:
            return path + area
        ours, sectors = friends(world, self.nation), world.rows(Sector)
        if not (guarded := [key for key in area if sectors[key].nation in ours]):
            raise Refusal("A patrol guards friendly sectors, and there is none there. Use a sweep.")
        return guarded


def _places(world: World, nation: str, sector: Sector) -> str:
    return f"room for {free_places(world, nation, sector)}"


class Rebase(Order):
    """Fly planes to another of your airfields, up to {rebase_links:link} away. They do nothing else
    this turn."""

    title = "Rebase planes"
    rule = "air-range"
    wording = ("Rebase {planes} to {airfield}", ", flown by {pilots}")

    planes = own_planes("Planes")
    airfield = Pick("New airfield", Sector, no_airfield, detail=_places)
    pilots = named_pilots()

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Plane, nation))

    def carry_out(self, turn: Turn) -> None:
        field, places = self.airfield, free_places(turn, self.nation, self.airfield)
        sorties, faults = muster(turn, self.planes, self.pilots, lambda one: self._path(turn, one))
        if left := [sortie.plane.name for sortie in sorties[places:]]:
            has = f"{field.label(turn)} has room for {counted(places, 'more plane')}"
            faults.append(Refusal(f"{has}, so none for {listed(left)}.", "airfield-capacity"))
        sorties = sorties[:places]
        leave_out(turn, faults, anything_left=bool(sorties))
        take_off(turn, self.key, Mission.REBASE.value, field, sorties)
        for sortie in sorties:
            sortie.plane.place = field.key

    def _path(self, world: World, plane: Plane) -> list[str]:
        if plane.place == self.airfield.key:
            raise Refusal(f"{plane.name} is already there.")
        return path_of(world, plane, [self.airfield], book(world).rebase_links)
