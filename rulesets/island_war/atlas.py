"""The island on the map, and where each force can go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure
from campaign.models.state import Commander
from diplomacy.wars import enemies
from military import atlas
from military.atlas import Atlas, Join, Piece, Spot
from rulesets.island_war.air.missions import AirMission, Rebase
from rulesets.island_war.forces.roster import by_force, units_of
from rulesets.island_war.forces.strength import Strength, is_battery
from rulesets.island_war.landings.boats import SeaMove
from rulesets.island_war.landings.drops import AirDrop
from rulesets.island_war.models.forces import Force, Service, Unit
from rulesets.island_war.models.intelligence import Sighting, Source, Spy
from rulesets.island_war.models.map import Bridge, Link, River, Road, Sector, Terrain, Weather
from rulesets.island_war.models.price_list import ARMOUR
from rulesets.island_war.models.support import Boat, Plane
from rulesets.island_war.models.works import Airfield, Dock, Fortification, Pontoon, Work
from rulesets.island_war.movement.commandos import MoveCommandos, are_commandos, havens
from rulesets.island_war.movement.ground import Ground
from rulesets.island_war.movement.marches import Breakthrough, Move
from rulesets.island_war.movement.plans import Courses
from rulesets.island_war.movement.trains import GoByRail, Railway
from rulesets.island_war.summaries import allowance, supply_state
from rulesets.island_war.supply import in_supply

SYMBOLS: dict[str, atlas.Symbol] = {
    Terrain.CAPITAL: "capital",
    Terrain.CITY: "city",
    Terrain.TOWN: "town",
    Terrain.VILLAGE: "town",
    Terrain.PORT: "port",
    Terrain.BASE: "base",
}
GROUNDS: dict[str, atlas.Ground] = {
    Terrain.STEPPE: "open",
    Terrain.FARM: "farm",
    Terrain.WOODS: "woods",
    Terrain.ROUGH: "rough",
    Terrain.SWAMP: "swamp",
}
CRAFT: tuple[tuple[type[Plane | Boat], atlas.Icon], ...] = ((Plane, "air"), (Boat, "fleet"))
WORKS: tuple[type[Work], ...] = (Fortification, Airfield, Dock, Pontoon)
DRAWN = (Move, GoByRail, MoveCommandos, Breakthrough, AirMission, Rebase, AirDrop, SeaMove)


@lru_cache(maxsize=4000)
def _corners(outline: str) -> tuple[atlas.Point, ...]:
    corners = (corner.split() for corner in outline.split(",") if corner)
    return tuple((float(east), float(north)) for east, north in corners)


def _facts(view: World, force: Force, strength: Strength) -> dict[str, str]:
    facts = {
        "Commander": view.mention(Commander, force.commander),
        "Troops": str(strength),
        "Points": figure(strength.points, 0),
        "MP": figure(allowance(view, strength.units)),
        "Supply": supply_state(view, strength.units),
        "Entrenched": "Yes" if force.entrenched else "",
    }
    return {label: text for label, text in facts.items() if text}


def _force(view: World, force: Force, units: list[Unit]) -> Piece:
    strength = Strength(view, units)
    armour = strength.count(*ARMOUR)
    icon: atlas.Icon = "armour" if armour and armour > strength.platoons else "infantry"
    return Piece(
        f"force:{force.key}",
        force.place,
        force.nation,
        force.name,
        "artillery" if all(map(is_battery, units)) else icon,
        _facts(view, force, strength),
        cut_off=any(unit.cut_off is not None for unit in units),
        movable=units[0].service != Service.MILITIA and not all(unit.job for unit in units),
    )


def _sightings(view: World) -> Iterator[Piece]:
    """Only the latest news of each sector."""
    by_date = sorted(view.all(Sighting), key=lambda one: one.seen)
    latest = {(one.nation, one.place): one.seen for one in by_date}
    for one in by_date:
        if one.seen == latest[one.nation, one.place]:
            name = f"{Source(one.source).label} report, {view.date(one.seen)}"
            facts = {"Report": one.text}
            yield Piece(f"sighting:{one.key}", one.place, one.about, name, "sighting", facts)


class IslandAtlas(Atlas):
    geographic = False

    def spots(self, view: World) -> Iterator[Spot]:
        for sector in view.all(Sector):
            facts = {
                "Terrain": Terrain(sector.terrain).label + (", with a beach" * sector.beach),
                "Weather": Weather(sector.weather).label,
            }
            if sector.empty is not None:
                facts["Left empty"] = view.date(sector.empty)
            yield Spot(
                sector.key,
                sector.label(view),
                atlas.point_of(sector),
                SYMBOLS.get(sector.terrain, "none"),
                sector.nation,
                _corners(sector.outline),
                GROUNDS.get(sector.terrain, "built"),
                sector.contested,
                facts,
            )

    def joins(self, view: World) -> Iterator[Join]:
        for link in view.all(Link):
            if link.river:
                yield Join(link.start, link.end, "river" if link.river == River.MAJOR else "stream")
            if link.road and link.bridge != Bridge.DOWN:
                yield Join(link.start, link.end, "highway" if link.road == Road.HIGHWAY else "road")
            elif link.bridged and not link.rail:
                yield Join(link.start, link.end, "road")
            if link.rail:
                yield Join(link.start, link.end, "rail" if link.takes_trains else "cut")

    def pieces(self, view: World) -> Iterator[Piece]:
        for key, units in by_force(view).items():
            if units:
                yield _force(view, view.get(Force, key), units)
        for model, icon in CRAFT:
            craft = Counter((one.nation, one.place) for one in view.all(model))
            for (nation, place), count in craft.items():
                noun = model.table().noun
                yield Piece(f"{noun}:{nation}:{place}", place, nation, counted(count, noun), icon)
        for kind in WORKS:
            for work in view.all(kind):
                key = f"{kind.table().name}:{work.key}"
                yield Piece(key, work.place, work.nation, work.label(view), "works")
        for spy in view.all(Spy):
            yield Piece(f"spy:{spy.key}", spy.place, spy.nation, spy.name, "spy")
        yield from _sightings(view)

    def supplied(self, view: World, nation: str) -> list[str]:
        hostile, sectors = enemies(view, nation), view.rows(Sector)
        return sorted(key for key in in_supply(view, nation) if sectors[key].nation not in hostile)

    def moves(self, view: World, nation: str, piece: Piece) -> Iterator[atlas.Move]:
        force = view.get(Force, piece.key.partition(":")[2])
        every = units_of(view, force)
        units = [unit for unit in every if not unit.job]
        who: dict[str, Any] = {"force": force.key}
        who |= {"units": [unit.key for unit in units]} if len(units) < len(every) else {}
        ground, hostile = Ground(view, units), enemies(view, nation)
        on_foot = ground.reach()
        for boats, reach in ((False, on_foot), (True, Ground(view, units, Counter()).reach())):
            for end, (spent, stops) in reach.items():
                if not (boats and end in on_foot):
                    title = "Attack" if view.get(Sector, end).nation in hostile else "March"
                    cost = f"{figure(spent, 2)} of {ground.allowance} MP"
                    values = who | {"path": list(stops[1:]), "boats": boats}
                    yield atlas.Move(title + " by boat" * boats, stops, cost, Move, values)
        for ride in Railway(view, nation).rides(force.place, units):
            cost = counted(ride.length, "link")
            yield atlas.Move("By rail", ride.stops, cost, GoByRail, who | {"sector": ride.end})
        if are_commandos(every) and force.place in (safe := havens(view, nation)):
            for end in sorted(safe - {force.place}):
                values = {"force": force.key, "sector": end}
                yield atlas.Move("At once", (force.place, end), "No MP", MoveCommandos, values)

    def draws(self, kind: type[Order]) -> bool:
        return issubclass(kind, DRAWN)

    def course(self, forecast: Turn, order: Order) -> Sequence[str]:
        return forecast.scratch(Courses).get(order.key, ())
