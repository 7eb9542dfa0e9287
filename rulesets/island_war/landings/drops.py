"""`airborne-drop`: by parachute or by glider."""

from dataclasses import dataclass

from campaign.engine.inputs import Count, Maybe
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, listed
from rulesets.island_war.air.flights import muster, own_planes, path_of, take_off
from rulesets.island_war.air.pilots import named_pilots
from rulesets.island_war.choices import any_sector, sector_of
from rulesets.island_war.landings.loads import Manifest, cargo, needed
from rulesets.island_war.models.forces import Landing, Role, Traction, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import GUNS, ON_FOOT, Item, Sort
from rulesets.island_war.models.support import Airframe, Gliders, Mission, Plane
from rulesets.island_war.settings import book
from rulesets.island_war.support.airfields import capacity
from rulesets.island_war.support.cuts import leave_out
from rulesets.island_war.territory import require_open

CABIN = "cabin"


@dataclass(kw_only=True)
class AirLoad(Manifest):
    jumping: bool
    lift: str
    """What there is to carry it, in words."""

    def stow(self, unit: Unit, item: Item) -> tuple[str, Number]:
        name, figures = unit.label(self.world), book(self.world)
        heaviest = figures.flown_mortar if item.mortar else figures.medium_gun
        if self.jumping and unit.role != Role.AIRBORNE:
            raise Refusal(f"{name} is not airborne, so it cannot jump. Use gliders.")
        if unit.role == Role.CAVALRY:
            raise Refusal(f"{name} is cavalry, and horses cannot fly.")
        if item.kind not in (*ON_FOOT, *GUNS) or unit.traction == Traction.SELF_PROPELLED:
            raise Refusal(f"{item.name} cannot fly: only infantry and light guns can.")
        if item.kind in GUNS and item.calibre > heaviest:
            arm = "mortar" if item.mortar else "gun"
            raise Refusal(f"{item.name} cannot fly: no {arm} over {figure(heaviest)} mm can.")
        if item.kind == Sort.BATTERY and not unit.spotters:
            raise Refusal(f"{name} has no spotter to drop with its guns.")
        return CABIN, item.load

    def limit(self, hold: str) -> str:
        return f"{self.lift}: {counted(self.room[hold], 'truckload')} in all."


class AirDrop(Order):
    """Drop units from the airfield where they stand. A transport carries {transport_load:truckload}
    of airborne troops, or tows {transport_tows:glider}, each with {glider_load:truckload} of any
    infantry. Gliders are used up. What does not fit stays behind, and transports and gliders that
    are not needed stay free."""

    title = "Air drop"
    rule = "airborne-drop"
    wording = (
        "Drop {units} on {target} from {transports}",
        ", in {gliders} × glider",
        ", flown by {pilots}",
    )

    transports = own_planes("Transports", Airframe.TRANSPORT)
    units = cargo(capacity)
    target = any_sector(
        "Drop zone",
        help="Steppe or farm.",
        likely=lambda world, nation, sector: sector.terrain in book(world).drop_zones,
    )
    gliders = Maybe(Count("Gliders", 1, 999, help="If empty, the units jump."))
    pilots = named_pilots()

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(plane.kind == Airframe.TRANSPORT for plane in world.of(Plane, nation))

    def carry_out(self, turn: Turn) -> None:
        figures, start, target = book(turn), sector_of(turn, self.units), self.target
        if target.terrain not in figures.drop_zones:
            ground = listed(figures.drop_zones, "or")
            raise Refusal(f"Troops drop only on {ground}, which {target.label(turn)} is not.")
        if target.key == start.key:
            raise Refusal(f"The units are already in {target.label(turn)}.")
        require_open(turn, self.nation, target)
        sorties, faults = muster(
            turn, self.transports, self.pilots, lambda plane: self._path(turn, plane, start)
        )
        if not sorties:
            leave_out(turn, faults, anything_left=False)
        store = Gliders.of(turn, self.nation, start.key)
        manifest = self._manifest(turn, len(sorties), store, faults)
        manifest.load(self.units)
        manifest.require_free()
        leave_out(turn, faults, anything_left=bool(manifest.aboard))

        load = manifest.used[CABIN]
        planes = needed(load, figures.transport_load)
        if self.gliders:
            towed = needed(load, figures.glider_load)
            planes = needed(towed, figures.transport_tows)
            turn.post(store, -towed, f"Landed in {target.label(turn)}")
        if spare := [sortie.plane.name for sortie in sorties[planes:]]:
            turn.note(f"Not needed, and still free: {listed(spare)}.")
        take_off(turn, self.key, Mission.TRANSPORT.value, target, sorties[:planes])
        landing = Landing.GLIDER if self.gliders else Landing.PARACHUTE
        manifest.embark(turn, self.key, target, landing)

    def _path(self, world: World, plane: Plane, start: Sector) -> list[str]:
        if plane.place != start.key:
            base = world.name(Sector, plane.place)
            raise Refusal(f"{plane.name} is in {base}, and the units in {start.label(world)}.")
        return path_of(world, plane, [self.target], book(world).air_radius)

    def _manifest(
        self, world: World, planes: int, store: Gliders, faults: list[Refusal]
    ) -> AirLoad:
        figures, lift = book(world), counted(planes, "transport")
        room = planes * figures.transport_load
        if self.gliders:
            if not store.amount:
                raise Refusal(f"You have no gliders in {world.name(Sector, store.place)}.")
            towed = min(self.gliders, int(store.amount), planes * figures.transport_tows)
            lift = f"{lift}, with {counted(towed, 'glider')}"
            if towed < self.gliders:
                short = "all that are there" if towed == store.amount else "all that can be towed"
                lift += f", {short}"
            room = towed * figures.glider_load
        return AirLoad(world, {CABIN: room}, faults=faults, jumping=not self.gliders, lift=lift)
