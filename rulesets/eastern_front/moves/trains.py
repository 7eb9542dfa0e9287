"""Ordering trains, for divisions and for shipments."""

from collections.abc import Collection

from campaign.engine.inputs import Maybe, OneOf
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure
from economy.paying import pay_in_full
from military.counts import less, total
from rulesets.eastern_front.choices import (
    by_key,
    location,
    ours_first,
    own_force,
    require_among,
    require_on_the_map,
    require_supplied,
    unit_counts,
)
from rulesets.eastern_front.fuel import cost_of
from rulesets.eastern_front.geography import railways
from rulesets.eastern_front.models.forces import GROUND, Arm, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Drop, IfAttacked, Journey
from rulesets.eastern_front.moves.railways import RULE, Stops, network_of
from rulesets.eastern_front.moves.roads import Courses, bound_for, require_unmoved
from rulesets.eastern_front.organising import CAP, over_the_cap, units_for
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.strength import Units, afv_count, fitting, load, room


def no_station(world: World, nation: str, place: Location) -> Refusal | None:
    if not place.is_city:
        return Refusal(f"{place.name} is a field, and nobody gets off a train in one.", RULE)
    if place.key not in railways(world):
        return Refusal(f"No railway runs through {place.name}.", RULE)
    return None


def trains_for(world: World, units: Units) -> int:
    """`train-load`. Aircraft weigh nothing, so an air division is one trainload."""
    figures = book(world)
    return 1 if figures.flat_train_cost else max(1, -(-load(world, units) // figures.train_load))


def drops_of(world: World, shipment: str) -> list[Drop]:
    return [drop for drop in world.all(Drop) if drop.shipment == shipment]


class ByTrain(Order):
    """What all orders for a train have in common."""

    if_attacked = Maybe(OneOf("If it meets an attack", IfAttacked, help="If not said, it stops."))
    via = Maybe(
        location("By way of", likely=ours_first, help="Leave this empty for the shortest route.")
    )

    @property
    def calls(self) -> list[str]:
        return [self.via.key] if self.via else []

    def book_journey(self, turn: Turn, force: Force, stops: Stops, units: Units) -> None:
        """Pay for the trains that a load needs, beyond any that the force already has."""
        journey = turn.find(Journey, force.key)
        trains, paid = trains_for(turn, units), journey.trains if journey else 0
        weight, end = figure(load(turn, units)), turn.name(Location, stops[-1])
        what = f"{force.name} to {end}: {counted(trains - paid, 'train')} for a load of {weight}"
        pay_in_full(what, cost_of(turn, self.nation, trains=trains - paid))
        journey = journey or turn.add(Journey.make(nation=self.nation, force=force.key))
        journey.stops, journey.trains = list(stops), trains
        journey.via = sorted({*journey.via, *self.calls})
        journey.if_attacked = self.if_attacked or journey.if_attacked
        turn.scratch(Courses)[self.key] = stops
        way = " – ".join(turn.name(Location, stop) for stop in stops)
        shared = "With the earlier drops: " if paid else ""
        turn.note(f"{shared}{way}, with a load of {weight} on {counted(trains, 'train')}.")

    def ship(self, turn: Turn, shipment: Force, city: str, units: Units, division: str) -> None:
        """`shared-train`: all of a shipment's drops go on one journey."""
        earlier = drops_of(turn, shipment.key)
        journey = turn.find(Journey, shipment.key)
        ends: Collection[str] = {city, *(drop.place for drop in earlier)}
        via = {*self.calls, *(journey.via if journey else ())}
        network = network_of(turn, self.nation)
        stops = network.route(shipment.place, [city], self.calls)
        if earlier:
            try:
                stops = network.route(shipment.place, ends, via)
            except Refusal as refusal:
                reason = f"{shipment.name} already has a train, and this drop is off its route."
                raise Refusal(f"{reason} {refusal.reason}", "shared-train") from refusal
        self.book_journey(turn, shipment, stops, total(units, *(d.equipment for d in earlier)))
        turn.add(
            Drop.make(
                key=f"{shipment.key}-{len(earlier) + 1:03}",
                nation=self.nation,
                shipment=shipment.key,
                place=city,
                division=division,
                equipment=dict(units),
            )
        )


def _not_yet_loaded(turn: Turn, shipment: Force) -> Units:
    loaded = (drop.equipment for drop in drops_of(turn, shipment.key))
    if left := less(shipment.equipment, total(*loaded)):
        return left
    raise Refusal(f"All of {shipment.name} is already on a train.", RULE)


class Train(ByTrain):
    """Send a division, an air division or a shipment along friendly track, to any of the next
    {train_cities} cities. The route is worked out for you. What goes by train does not fight or fly
    that week."""

    title = "Move by train"
    rule = RULE
    wording = (
        "Send {force} by train to {to}",
        " by way of {via}",
        ", taking {units}",
        "; if attacked, {if_attacked}",
    )

    force = own_force("Division or shipment", Arm.values)
    to = location("To", no_station, likely=ours_first)
    units = unit_counts("force", "For part of a shipment. Leave this empty for all of it.")

    def check(self, world: World) -> None:
        if self.units and not self.force.is_shipment:
            raise Refusal("A division travels whole. Leave the units empty.", field="units")

    def carry_out(self, turn: Turn) -> None:
        force, end = self.force, self.to
        if not force.is_shipment:
            require_supplied(force, "move")
            require_unmoved(turn, force, Journey)
        start = force.place if force.is_shipment else bound_for(turn, force)
        if start == end.key:
            raise Refusal(f"{force.name} is in {end.name} already.")
        if force.is_shipment:
            left, wanted = _not_yet_loaded(turn, force), by_key(self.units)
            require_among(turn, wanted, left, f"{force.name} has")
            self.ship(turn, force, end.key, wanted or left, "")
            return
        stops = network_of(turn, self.nation).route(start, [end.key], self.calls)
        self.book_journey(turn, force, stops, force.equipment)
        if force.kind == Arm.AIR:
            turn.follow("air-movement")
            turn.note("It flies nothing this week.")


class ReinforcementTrain(ByTrain):
    """Take units from a shipment to a division in a city down the line. They join it after the
    week's battles. Give one line for each division: lines for the same shipment share its train,
    and pay again only if the load outgrows it."""

    title = "Reinforce by train"
    rule = "shared-train"
    wording = (
        "Reinforce {division} by train from {shipment}",
        ", with {units}",
        ", by way of {via}",
        "; if attacked, {if_attacked}",
    )

    shipment = own_force("Shipment", ["shipment"])
    division = own_force("Division", GROUND | {"air"})
    units = unit_counts("shipment", "Leave this empty for all that is left of the shipment.")

    def carry_out(self, turn: Turn) -> None:
        shipment, division = self.shipment, self.division
        require_on_the_map(division)
        city = turn.get(Location, bound_for(turn, division))
        if refusal := no_station(turn, self.nation, city):
            raise Refusal(f"{division.name} will be in {city.name}. {refusal.reason}")
        if city.key == shipment.place:
            raise Refusal(f"The shipment is in {city.name} already. Reinforce on the spot.")
        left = _not_yet_loaded(turn, shipment)
        units = units_for(turn, division, by_key(self.units), left, shipment.name)
        coming = total(*(d.equipment for d in turn.all(Drop) if d.division == division.key))
        space = max(0, room(turn, division) - afv_count(turn, coming))
        self.ship(turn, shipment, city.key, units, division.key)
        if surplus := less(units, fitting(turn, division, units, space)):
            turn.cut(over_the_cap(turn, division, surplus), CAP)
