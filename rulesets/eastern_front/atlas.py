"""The map, and where each piece on it can go."""

from collections.abc import Iterable, Iterator, Sequence

from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure, listed
from military.atlas import Atlas, Icon, Join, Move, Piece, Spot, Symbol, point_of
from military.salvage import in_words
from rulesets.eastern_front import geography
from rulesets.eastern_front.models.forces import HOLDS, Arm, Force
from rulesets.eastern_front.models.map import Location, Railway, Road, Role
from rulesets.eastern_front.models.schedules import Factory
from rulesets.eastern_front.models.week import Attack
from rulesets.eastern_front.moves.air import CoverDefence, SupportAttack, in_range
from rulesets.eastern_front.moves.railways import Network, Stops
from rulesets.eastern_front.moves.refits import ReturnFromRefit
from rulesets.eastern_front.moves.roads import Courses, RoadMove
from rulesets.eastern_front.moves.trains import ReinforcementTrain, Train, trains_for
from rulesets.eastern_front.organising import Reinforce
from rulesets.eastern_front.rear.factories import RelocateFactory
from rulesets.eastern_front.rear.horizon import output_share
from rulesets.eastern_front.roster import in_order, standing
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ENEMY, SOVIETS
from rulesets.eastern_front.strength import Units, damaged, fitting, of_classes, percent
from rulesets.eastern_front.summaries import state_of

FACTORY = "factory:"
"""Begins a factory's key as a piece. No force's key can."""
FREE = "no fuel"

ICONS: dict[str, Icon] = {
    "tank": "armour",
    "army": "infantry",
    "anti-tank": "artillery",
    "air": "air",
    "shipment": "train",
}


def _symbol(place: Location) -> Symbol:
    if not place.is_city:
        return "field"
    if Role.CAPITAL in place.roles:
        return "capital"
    return "port" if Role.AID_PORT in place.roles else "city"


def _facts(view: World, force: Force) -> dict[str, str]:
    new = force.formed is not None and force.formed >= view.now - 1 and not force.is_shipment
    facts = {
        "Kind": f"New {Arm(force.kind).label.lower()}" if new else str(Arm(force.kind).label),
        "State": state_of(view, force),
        "Units": in_words(view, force.equipment or {}),
        "Damaged": in_words(view, damaged(view, force)),
        "Attached": force.anti_tank or "",
    }
    return {name: text for name, text in facts.items() if text}


def _force_piece(view: World, force: Force) -> Iterator[Piece]:
    """One that is refitting is off the map, but its owner sees it where it will come back."""
    known = force.equipment is not None
    home = None if force.place or not known else geography.home_city(view, force.nation)
    if spot := force.place or (home and home.key):
        yield Piece(
            key=force.key,
            spot=spot,
            nation=force.nation,
            name=force.name,
            icon=ICONS[force.kind],
            facts=_facts(view, force),
            cut_off=force.surrounded,
            movable=known,
        )


def _factory_piece(view: World, factory: Factory) -> Piece:
    facts = {"Output": percent(output_share(view, factory))}
    if factory.works_from is not None and not factory.works_in(view.now):
        facts["Works from"] = view.date(factory.works_from)
    key, movable = FACTORY + factory.key, factory.nation == SOVIETS
    return Piece(
        key, factory.place, factory.nation, factory.name, "factory", facts, movable=movable
    )


def _fare(view: World, units: Units) -> str:
    trains = trains_for(view, units)
    return f"{figure(trains * book(view).train_fuel)} fuel, {counted(trains, 'train')}"


def _by_road(view: World, force: Force) -> Iterator[Move]:
    cost = f"{figure(book(view).road_fuel)} fuel"
    for end in geography.neighbours(view, force.place):
        title = "By road" if view.get(Location, end).nation == force.nation else "Attack"
        yield Move(title, (force.place, end), cost, RoadMove, {"division": force.key, "to": end})


def _air_tasks(view: World, air: Force) -> Iterator[Move]:
    """Only at the front: where an own division could attack, or an enemy one could."""
    reach = {
        side: {
            there
            for force in view.of(Force, side)
            if force.fights and not force.surrounded
            for there in geography.neighbours(view, force.place)
        }
        for side in (air.nation, ENEMY[air.nation])
    }
    for end in in_range(view, air):
        stops, own = (air.place, end), view.get(Location, end).nation == air.nation
        if own and end in reach[ENEMY[air.nation]]:
            values = {"air_division": air.key, "places": [end]}
            yield Move("Cover its defence", stops, FREE, CoverDefence, values)
        elif not own and end in reach[air.nation] and not air.surrounded:
            target = {"air_division": air.key, "place": end}
            yield Move("Support the attack", stops, FREE, SupportAttack, target)


def _reinforcing(view: World, shipment: Force, lines: dict[str, Stops]) -> Iterator[Move]:
    for end, stops in {shipment.place: (shipment.place,), **lines}.items():
        for division in standing(view, shipment.nation, end):
            if not division.is_shipment and fitting(view, division, shipment.equipment):
                title = f"Reinforce {division.name}"
                values = {"shipment": shipment.key, "division": division.key}
                if end == shipment.place:
                    yield Move(title, stops, FREE, Reinforce, values)
                else:
                    fare = _fare(view, of_classes(view, shipment.equipment, HOLDS[division.kind]))
                    yield Move(title, stops, fare, ReinforcementTrain, values)


def _force_moves(view: World, force: Force, spot: str) -> Iterator[Move]:
    lines, fare = Network(view, force.nation).in_reach(spot), _fare(view, force.equipment)
    if force.back_from is not None:
        for end, stops in ({spot: (spot,)} | lines).items() if force.back_from <= view.now else ():
            values = {"division": force.key, "to": end}
            yield Move("Return by train", stops, fare, ReturnFromRefit, values)
        return
    if force.kind == Arm.AIR:
        yield from _air_tasks(view, force)
    if force.surrounded:
        return
    if force.fights:
        yield from _by_road(view, force)
    if force.is_shipment:
        yield from _reinforcing(view, force, lines)
    for end, stops in lines.items():
        yield Move("By train", stops, fare, Train, {"force": force.key, "to": end})


def _relocations(view: World, factory: Factory) -> Iterator[Move]:
    cost = f"{counted(book(view).relocation_weeks, 'week')} of output"
    for site in geography.with_role(view, Role.STAVKA, factory.nation):
        if site.key != factory.place:
            values = {"factory": factory.key, "site": site.key}
            yield Move("Relocate", (factory.place, site.key), cost, RelocateFactory, values)


class FrontAtlas(Atlas):
    def spots(self, view: World) -> Iterable[Spot]:
        for place in view.all(Location):
            roles = listed(str(Role(role).label) for role in place.roles)
            yield Spot(
                key=place.key,
                name=place.name,
                at=point_of(place),
                symbol=_symbol(place),
                nation=place.nation,
                contested=bool(view.find(Attack, place.key)),
                facts={"Is": roles} if roles else {},
            )

    def joins(self, view: World) -> Iterable[Join]:
        yield from (Join(road.start, road.end, "road") for road in view.all(Road))
        yield from (Join(line.start, line.end, "rail") for line in view.all(Railway))

    def pieces(self, view: World) -> Iterable[Piece]:
        for force in in_order(view.all(Force)):
            yield from _force_piece(view, force)
        yield from (_factory_piece(view, factory) for factory in view.all(Factory))

    def supplied(self, view: World, nation: str) -> Iterable[str]:
        return sorted(geography.supplied(view, nation))

    def moves(self, view: World, nation: str, piece: Piece) -> Iterable[Move]:
        if piece.nation != nation or not piece.movable:
            return ()
        if piece.key.startswith(FACTORY):
            return _relocations(view, view.get(Factory, piece.key.removeprefix(FACTORY)))
        return _force_moves(view, view.get(Force, piece.key), piece.spot)

    def course(self, forecast: Turn, order: Order) -> Sequence[str]:
        if isinstance(order, RelocateFactory):
            return order.factory.place, order.site.key
        if isinstance(order, SupportAttack):
            return order.air_division.place, order.place.key
        return forecast.scratch(Courses).get(order.key, ())
