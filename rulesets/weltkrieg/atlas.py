"""The map: who holds what, what is cut off or short, and the GM's clicks for the board report."""

from collections.abc import Iterable, Iterator, Sequence

from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure, listed
from campaign.models import GM
from economy.models import Supply
from military.atlas import Atlas, Icon, Join, Move, Offer, Piece, Spot, Symbol, point_of
from rulesets.weltkrieg.board import ground, losses
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.landings.staging import last_at
from rulesets.weltkrieg.models.economy import Shortage
from rulesets.weltkrieg.models.forces import Arm, Unit
from rulesets.weltkrieg.models.landings import Beachhead
from rulesets.weltkrieg.models.map import (
    Centre,
    Factory,
    Passage,
    Port,
    Product,
    Railway,
    Resource,
    Sea,
    Site,
    Waters,
)
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Pipeline, PipelineMarker, Ships
from rulesets.weltkrieg.nations import AUSTRIA, FRANCE, GERMANY
from rulesets.weltkrieg.sides import at_war, enemies
from rulesets.weltkrieg.territory import network

SEA = "sea:"
"""Begins a display hex's key as a spot. No site's key can."""
ICONS: dict[str, Icon] = {
    Arm.ARTILLERY: "artillery",
    Arm.ARMOUR: "armour",
    Arm.ENGINEER: "works",
    Arm.FORTRESS: "works",
}


def _symbol(view: World, site: Site) -> Symbol:
    if site.hexsides:
        return "capital"
    if site.key in view.rows(Port):
        return "port"
    return "city" if site.personnel_centres else "town"


def _port(port: Port) -> str:
    state = f"level {port.level}" if port.level else "inoperative"
    damage = f" (−{port.damage} of {port.printed})" if port.damage and port.level else ""
    return f"{state.capitalize()}{damage}{', lane shut' if port.shut else ''}"


def _alerts(view: World) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    survey = Survey(view)
    for nation, power in view.rows(Power).items():
        for pocket in survey[nation].pockets:
            for site in pocket.sites:
                if site.personnel_centres or site.hexsides:
                    found[site.key] = [f"City cut off from the network of {power.name}"]
        for factory in survey[nation].cut_off:
            found[factory.place] = [f"Factory cut off from the network of {power.name}"]
    for short in view.all(Shortage):
        wanting = listed(str(Resource(one).label).lower() for one in short.resources)
        found.setdefault(short.place, []).append(f"Short of {wanting}")
    for key in {centre.place for centre in view.all(Centre)}:
        if view.get(Site, key).enemy_zoc:
            found.setdefault(key, []).append("No output, in an enemy ZOC")
    return found


def _holdings(view: World) -> dict[str, dict[str, list[str]]]:
    found: dict[str, dict[str, list[str]]] = {key: {} for key in view.rows(Site)}
    for centre in view.all(Centre):
        output = f"{centre.output} {str(Resource(centre.resource).label).lower()}"
        found[centre.place].setdefault("Gives a month", []).append(output)
    for port in view.all(Port):
        found[port.place]["Port"] = [_port(port)]
        area = last_at(port, view.all(Beachhead))  # One's own, before its marker is public.
        staging = area.nation if area else port.staging
        found[port.place]["Staging area of"] = [view.mention(Power, staging)]
    for dump in view.all(Supply):
        points = f"{figure(dump.amount)} of {view.name(Power, dump.nation)}"
        found[dump.place].setdefault("Supply points", []).append(points)
    return found


def _site_spots(view: World) -> Iterator[Spot]:
    alerts, holdings = _alerts(view), _holdings(view)
    for site in view.all(Site):
        facts = {
            "Taken from": view.name(Power, site.home) if site.home != site.nation else "",
            "Hex": site.hex,
            "Personnel cities": str(site.personnel_centres or ""),
            "Urban hexsides": str(site.hexsides or ""),
            **{label: listed(parts) for label, parts in holdings[site.key].items()},
        }
        yield Spot(
            key=site.key,
            name=site.name,
            at=point_of(site),
            symbol=_symbol(view, site),
            nation=site.nation,
            contested=site.enemy_zoc,
            facts=facts,
            alert=". ".join(alerts.get(site.key, ())),
        )


def _factories(view: World) -> Iterator[Piece]:
    working = {one.key for nation in view.rows(Power) for one in network(view, nation)}
    for factory in view.all(Factory):
        facts = {
            "Makes": str(Product(factory.kind).label),
            "Base level": "1, since its capture" if factory.captured else str(factory.level),
        }
        key, cut_off = f"factory:{factory.key}", factory.key not in working
        yield Piece(key, factory.place, factory.nation, factory.name, "factory", facts, cut_off)


def _shipping(view: World) -> Iterator[Piece]:
    for ships in view.all(Ships):
        name = counted(ships.amount, f"{ships.role} point")
        yield Piece(f"ships:{ships.key}", SEA + ships.waters, ships.nation, name, "fleet")
    for line in {**view.rows(PipelineMarker), **view.rows(Pipeline)}.values():
        facts = {"From": listed(view.name(Site, key) for key in line.origins)}
        if isinstance(line, Pipeline):
            facts["Merchant points"] = str(line.points)
        for end in line.terminals[:1]:
            yield Piece(f"pipeline:{line.key}", end, line.nation, line.name, "fleet", facts)


def _takers(view: World, site: Site) -> list[str]:
    """Those most likely to have taken a site: its home nation, and hostile neighbours."""
    lines = (line for line in view.all(Railway) if site.key in (line.start, line.end))
    near = {view.get(Site, end).nation for line in lines for end in (line.start, line.end)}
    foes = enemies(view, site.nation) if at_war(view, site.nation) else list(view.rows(Power))
    likely = [key for key in foes if key in near and at_war(view, key)]
    return list(dict.fromkeys([site.home] * (site.home != site.nation) + likely))


def _site_offers(view: World, site: Site) -> Iterator[Offer]:
    for nation in _takers(view, site):
        values = {"site": site.key, "holder": nation}
        yield Offer(f"Taken by {view.name(Power, nation)}", ground.Control, values)
    yield Offer("Taken by another", ground.Control, {"site": site.key}, whole=False)
    if site.enemy_zoc:
        yield Offer("Clear of enemy ZOC", ground.ZocCleared, {"site": site.key})
    elif any(centre.place == site.key for centre in view.all(Centre)):
        yield Offer("In an enemy ZOC", ground.ZocEntered, {"site": site.key})
    if any(dump.place == site.key for dump in view.all(Supply)):
        yield Offer("Supply spent", losses.SupplySpent, {"site": site.key}, whole=False)


class WarAtlas(Atlas):
    def spots(self, view: World) -> Iterable[Spot]:
        yield from _site_spots(view)
        for waters in view.all(Waters):
            at, facts = (float(waters.longitude), float(waters.latitude)), Sea(waters.sea).label
            yield Spot(SEA + waters.key, waters.name, at, "sea", facts={"Sea area": str(facts)})

    def joins(self, view: World) -> Iterable[Join]:
        for line in view.all(Railway):
            facts = {"Track": "Double" if line.double else "Single"}
            yield Join(line.start, line.end, "cut" if line.cut else "rail", line.key, facts)
        for way in view.all(Passage):
            facts = {"Display hexes": str(way.hexes)}
            yield Join(SEA + way.start, SEA + way.end, "sea", SEA + way.key, facts)

    def pieces(self, view: World) -> Iterable[Piece]:
        yield from _factories(view)
        for unit in view.all(Unit):
            if unit.on_map and unit.place:
                facts = {
                    "Type": str(Arm(unit.arm).label),
                    "Hex": unit.hex,
                    "Hexes away": str(unit.hexes or ""),
                }
                icon = ICONS.get(unit.arm, "infantry")
                yield Piece(unit.key, unit.place, unit.nation, unit.label(view), icon, facts)
        yield from _shipping(view)

    def supplied(self, view: World, nation: str) -> Iterable[str]:
        return sorted(Survey(view)[nation].heartland)

    def moves(self, view: World, nation: str, piece: Piece) -> Iterable[Move]:
        return ()

    def offers(self, view: World, nation: str, chosen: Spot | Join) -> Iterable[Offer]:
        if nation != GM:
            return
        if isinstance(chosen, Spot) and (site := view.find(Site, chosen.key)):
            yield from _site_offers(view, site)
        elif line := view.find(Railway, chosen.key):
            kind = ground.RailRestored if line.cut else ground.RailCut
            yield Offer(kind.title, kind, {"railway": line.key})

    def heartland(self, view: World) -> Iterable[str]:
        return (site.key for site in view.all(Site) if site.home in (GERMANY, AUSTRIA, FRANCE))

    def draws(self, kind: type[Order]) -> bool:
        return issubclass(kind, ground.Control | ground.RailCut | ground.ZocEntered)

    def course(self, forecast: Turn, order: Order) -> Sequence[str]:
        if isinstance(order, ground.RailCut):
            return order.railway.start, order.railway.end
        return [order.site.key] if isinstance(order, ground.Control | ground.ZocEntered) else []
