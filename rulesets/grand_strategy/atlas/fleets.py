"""Fleets on the map: each task force, and each naval group that is in none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import counted, figure, listed
from military.atlas import Move, Piece
from military.models.fleets import GroupKind, NavalGroup
from military.models.map import SeaZone
from military.sea_routes import routes_from
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.courses import Course, is_open
from rulesets.grand_strategy.sea.moves import NavalMove, RedirectForce
from rulesets.grand_strategy.sea.summaries import doing


def sea(zone: str) -> str:
    """A zone's spot. A city may have the same key as a zone."""
    return f"sea:{zone}"


def _spot(zone: str, port: str) -> str:
    return sea(zone) if zone else port


def pieces(view: World) -> Iterator[Piece]:
    sailing = set()
    for force in forces.under_way(view):
        groups, shipping = forces.groups_of(view, force), forces.shipping_of(view, force)
        sailing.update(force.groups)
        load = forces.units_of(view, force), forces.cargo_of(view, force)
        state = doing(view, force)
        facts = {
            "Now": state[0].upper() + state[1:],
            "Warships": listed(f"{group.name} ({figure(group.amount)})" for group in groups),
            "Shipping": figure(sum(shipping.values())) if shipping else "",
            "Cargo": forces.describe_load(view, *load),
        }
        key, spot = f"force:{force.key}", _spot(force.zone, force.port)
        count = max(1, len(groups))
        yield Piece(key, spot, force.nation, force.name, "fleet", facts, movable=True, count=count)
    for group in view.all(NavalGroup):
        if group.amount and group.key not in sailing:
            facts = {"Type": str(GroupKind(group.kind).label), "Naval units": figure(group.amount)}
            key, spot = f"group:{group.key}", _spot(group.zone, group.place)
            yield Piece(key, spot, group.nation, group.name, "fleet", facts, movable=not group.zone)


def moves(view: World, piece: Piece) -> Iterator[Move]:
    """To each of its nation's ports and each zone. The way through a strait is for the form."""
    sort, _, key = piece.key.partition(":")
    kind: type[Order]
    named: dict[str, Any]
    if sort == "force":
        force = view.get(TaskForce, key)
        kind, named, zone, port = RedirectForce, {"force": key}, force.zone, force.port
        slow = force.slow or bool(forces.shipping_of(view, force))
    else:
        kind, zone, port, slow = NavalMove, "", piece.spot, False
        named = {"port": port, "groups": [key]}
    if port and not view.get(City, port).zone:
        return
    ports = [city for city in view.of(City, piece.nation) if is_open(view, piece.nation, city)]
    ends: list[City | SeaZone] = [*ports, *view.all(SeaZone)]
    for end in ends:
        course = Course(view, piece.nation, zone, port, slow=slow)
        course.straits = "still to be given"
        with suppress(Refusal):
            if isinstance(end, City):
                course.to_port(end)
            else:
                course.to_zone(end.key)
            if course.legs:
                bound = {"destination": end.key} if isinstance(end, City) else {"path": [end.key]}
                stops = [piece.spot, *(_spot(leg.zone, leg.place) for leg in course.legs)]
                strait = any(leg.hexes for leg in course.legs)
                cost = counted(course.hour, "hour") + (", through a strait" if strait else "")
                yield Move("Sail", stops, cost, kind, {**named, **bound}, whole=not strait)


def course(view: World, order: NavalMove | RedirectForce) -> Sequence[str]:
    """The way out, whether or not the ships may take it."""
    if isinstance(order, NavalMove):
        zone, port = "", order.port.key
    else:
        zone, port = order.force.zone, order.force.port
    end = order.destination
    if not (end or order.path):
        return ()
    zones = [zone or view.get(City, port).zone]
    for following in [*(one.key for one in order.path), *([end.zone] if end else [])]:
        zones += routes_from(view, zones[-1]).get(following, [following])
    return [*([] if zone else [port]), *map(sea, zones), *([end.key] if end else [])]
