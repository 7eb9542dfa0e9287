"""The map of the world: its cities and seas, and what stands on them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import floor

from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models import GM
from economy.models import Supply
from military.atlas import Atlas, Join, Move, Offer, Piece, Spot, Symbol, point_of
from military.models.battles import Battle
from military.models.map import Link, SeaLane, SeaZone, Theatre, Way
from military.tracing import traced
from rulesets.grand_strategy.atlas import armies, fleets
from rulesets.grand_strategy.atlas.fleets import sea
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.sea.moves import NavalMove, RedirectForce
from rulesets.grand_strategy.territory import home_of, is_occupied
from rulesets.grand_strategy.transport.moves import MoveGoods, MoveSupply
from rulesets.grand_strategy.transport.network import cities_in, land_map
from rulesets.grand_strategy.transport.trace import CutRailway, MendRailway
from rulesets.grand_strategy.transport.unit_moves import MoveUnits

DRAWN = (MoveUnits, MoveGoods, NavalMove, RedirectForce, CutRailway, MendRailway)


def _city(view: World, city: City, stocked: int) -> Spot:
    figures = {
        "Population": city.population,
        "Income": city.income,
        "Port capacity": city.port,
        "Shipyard": city.shipyard,
        "Supply in stock": stocked,
    }
    facts = {
        "Home of": view.name(Nation, home_of(view, city)) if is_occupied(view, city) else "",
        "Theatre": view.mention(Theatre, city.theatre),
        **{label: figure(number) for label, number in figures.items() if number},
    }
    symbol: Symbol = "port" if city.zone else "city"
    alert = "No funds reach it" if city.cut_off else "In limbo" if city.limbo else ""
    return Spot(city.key, city.name, point_of(city), symbol, city.nation, facts=facts, alert=alert)


class WorldMap(Atlas):
    def spots(self, view: World) -> Iterator[Spot]:
        stocked: dict[str, int] = {}
        for pile in view.all(Supply):
            stocked[pile.place] = stocked.get(pile.place, 0) + floor(pile.amount)
        for city in view.all(City):
            yield _city(view, city, stocked.get(city.key, 0))
        fighting = {force.zone for force in view.all(TaskForce) if force.round}
        for zone in view.all(SeaZone):
            contested = zone.key in fighting
            yield Spot(sea(zone.key), zone.name, point_of(zone), "sea", contested=contested)

    def joins(self, view: World) -> Iterator[Join]:
        for link in view.all(Link):
            facts = {"Kind": str(Way(link.kind).label), "Hexes": figure(link.hexes)}
            if link.cut:
                yield Join(link.start, link.end, "cut", link.key, facts)
            else:
                rail = link.kind == Way.RAIL
                yield Join(link.start, link.end, "rail" if rail else "road", link.key, facts)
        for lane in view.all(SeaLane):
            key = sea(lane.key) if lane.strait else ""
            yield Join(sea(lane.start), sea(lane.end), "sea", key, {"Strait": lane.strait})
        yield from (Join(city.key, sea(city.zone), "sea") for city in view.all(City) if city.zone)

    def pieces(self, view: World) -> Iterable[Piece]:
        return [*armies.pieces(view), *fleets.pieces(view)]

    def supplied(self, view: World, nation: str) -> set[str]:
        land = land_map(view, nation)
        piles = [pile.place for pile in view.of(Supply, nation) if pile.amount >= 1]
        return traced(land.roads, piles, land.passable) & land.passable

    def moves(self, view: World, nation: str, piece: Piece) -> Iterable[Move]:
        return fleets.moves(view, piece) if piece.icon == "fleet" else armies.moves(view, piece)

    def draws(self, kind: type[Order]) -> bool:
        return issubclass(kind, DRAWN)

    def course(self, forecast: Turn, order: Order) -> Sequence[str]:
        if isinstance(order, MoveUnits | MoveGoods):
            return armies.course(forecast.before, order)
        if isinstance(order, NavalMove | RedirectForce):
            return fleets.course(forecast.before, order)
        assert isinstance(order, CutRailway | MendRailway)
        return order.link.start, order.link.end

    def offers(self, view: World, nation: str, chosen: Spot | Join) -> Iterator[Offer]:
        if isinstance(chosen, Join):
            if nation == GM and (link := view.find(Link, chosen.key)):
                kind = MendRailway if link.cut else CutRailway
                yield Offer("Mend it" if link.cut else "Cut it", kind, {"link": link.key})
            return
        if pile := view.find(Supply, f"{nation}:{chosen.key}"):
            yield Offer("Move supply from here", MoveSupply, {"goods": pile.key}, whole=False)
        if chosen.symbol == "port" and chosen.nation == nation:
            yield Offer("Sail from here", NavalMove, {"port": chosen.key}, whole=False)

    def scene(self, view: World, battle: Battle) -> Collection[str]:
        if battle.theatre:
            return sorted(cities_in(view, battle.theatre))
        return [sea(battle.zone)] if battle.zone else super().scene(view, battle)
