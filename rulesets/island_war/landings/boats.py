"""`sea-landing`: from a port to a port, a dock or a beach."""

from dataclasses import dataclass

from campaign.engine.inputs import Many, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, listed
from economy.paying import FromAllowance
from rulesets.island_war.choices import sector_of
from rulesets.island_war.landings.loads import Manifest, cargo, needed
from rulesets.island_war.models.forces import Landing, Traction, Unit
from rulesets.island_war.models.map import Sector, Terrain
from rulesets.island_war.models.price_list import VEHICLES, Item, Sort
from rulesets.island_war.models.support import Boat, Hold
from rulesets.island_war.models.works import Dock
from rulesets.island_war.settings import book
from rulesets.island_war.support.cuts import leave_out
from rulesets.island_war.territory import friends, nearest, require_open

NOUNS: dict[str, str] = {Hold.VEHICLE: "vehicle", Hold.INFANTRY: "truckload"}


class Sailed(set[str]):
    """The boats that have made this turn's trip."""


@dataclass(kw_only=True)
class SeaLoad(Manifest):
    limits: dict[str, str]

    def stow(self, unit: Unit, item: Item) -> tuple[str, Number]:
        driven = item.kind == Sort.BATTERY and unit.traction == Traction.SELF_PROPELLED
        if item.kind not in VEHICLES and not driven:
            return Hold.INFANTRY, item.load
        # A battery's weight is that of one piece.
        if item.tons > (most := book(self.world).boat_tons):
            weight = f"{item.name} weighs {figure(item.tons)} tons"
            raise Refusal(f"{weight}, and a boat takes none over {figure(most)}.")
        return Hold.VEHICLE, item.pieces

    def limit(self, hold: str) -> str:
        return self.limits[hold]


def _shore(world: World, nation: str, sector: Sector) -> str:
    if sector.terrain == Terrain.PORT or sector.beach:
        return "port" if sector.terrain == Terrain.PORT else "beach"
    dock = world.find(Dock, f"{nation}:{sector.key}")
    return "dock" if dock and not dock.damaged else ""


def _no_shore(world: World, nation: str, sector: Sector) -> Refusal | None:
    if _shore(world, nation, sector):
        return None
    return Refusal(f"{sector.label(world)} is no port or beach, and has no working dock of yours.")


def _lift(world: World) -> dict[str, int]:
    return {Hold.VEHICLE: book(world).boat_vehicles, Hold.INFANTRY: book(world).boat_load}


def _carries(world: World, nation: str, boat: Boat) -> str:
    return counted(_lift(world)[boat.kind], NOUNS[boat.kind])


class SeaMove(Order):
    """Ship units from the friendly port where they stand to any port, a beach or a dock of yours.
    Each boat makes one trip a turn. Vehicles and self-propelled artillery need a vehicle boat, and
    all else an infantry boat. What does not fit stays behind."""

    title = "Sea move"
    rule = "sea-landing"
    wording = ("Ship {units} to {target} in {boats}",)

    boats = Many(Pick("Boats", Boat, detail=_carries))
    units = cargo(lambda world, nation, sector: sector.terrain == Terrain.PORT)
    target = Pick("Land at", Sector, _no_shore, detail=_shore)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Boat, nation))

    def carry_out(self, turn: Turn) -> None:
        port, target, sailed = sector_of(turn, self.units), self.target, turn.scratch(Sailed)
        if port.terrain != Terrain.PORT or port.nation not in friends(turn, self.nation):
            raise Refusal(f"Boats load at a friendly port, which {port.label(turn)} is not.")
        if target.key == port.key:
            raise Refusal(f"The units are already in {port.label(turn)}.")
        require_open(turn, self.nation, target)
        fleet = {
            hold: [boat for boat in self.boats if boat.kind == hold and boat.key not in sailed]
            for hold in NOUNS
        }
        quays = self._quays(turn)
        manifest = self._manifest(turn, fleet, quays)
        manifest.load(self.units)
        manifest.require_free()
        leave_out(turn, manifest.faults, anything_left=bool(manifest.aboard))

        for hold, load in manifest.used.items():
            if quays:
                quays[hold].take(load, "")
            for boat in fleet[hold][: needed(load, _lift(turn)[hold])]:
                sailed.add(boat.key)
                boat.place = port.key if port.nation == self.nation else boat.place
        manifest.embark(turn, self.key, target, Landing.SEA)

    def _quays(self, turn: Turn) -> dict[str, FromAllowance]:
        """What a dock can still take. Ports and beaches have no limit."""
        figures, dock = book(turn), (self.nation, self.target.key)
        totals = {Hold.VEHICLE.value: figures.dock_vehicles, Hold.INFANTRY.value: figures.dock_load}
        if _shore(turn, self.nation, self.target) != "dock":
            return {}
        where = f"the dock of {self.target.label(turn)}"
        return {
            hold: FromAllowance(
                turn, 1, self.rule, (*dock, hold), f"Room for {NOUNS[hold]}s at {where}", total
            )
            for hold, total in totals.items()
        }

    def _manifest(
        self, turn: Turn, fleet: dict[str, list[Boat]], quays: dict[str, FromAllowance]
    ) -> SeaLoad:
        room: dict[str, Number] = {}
        limits = {}
        for hold, boats in fleet.items():
            name, room[hold] = Hold(hold).label.lower(), len(boats) * _lift(turn)[hold]
            limits[hold] = (
                f"{counted(len(boats), name)}: {counted(room[hold], NOUNS[hold])} in all."
            )
            if not boats:
                limits[hold] = f"This line has no {name} that is free."
            if quays and quays[hold].left < room[hold]:
                room[hold] = quays[hold].left
                limits[hold] = (
                    f"The dock takes {counted(room[hold], f'more {NOUNS[hold]}')} this turn."
                )
        gone = [boat.name for boat in self.boats if boat.key in turn.scratch(Sailed)]
        faults = [Refusal(f"An earlier line already uses {listed(gone)}.")] if gone else []
        return SeaLoad(turn, room, faults=faults, limits=limits)


@rule("sea-landing")
def seek_harbour(turn: Turn) -> None:
    for boat in turn.all(Boat):
        if (home := turn.get(Sector, boat.place)).nation == boat.nation:
            continue
        ports = [one.key for one in turn.of(Sector, boat.nation) if one.terrain == Terrain.PORT]
        if port := nearest(turn, home.key, ports):
            boat.place, news = (
                port,
                f"puts out from {home.label(turn)} for {turn.name(Sector, port)}",
            )
        else:
            turn.remove(boat)
            news = f"is lost with {home.label(turn)}, your last port"
        turn.tell([boat.nation], f"{boat.name} {news}.")
