"""Where a unit draws equipment and hands it in, and who pays for the crews.

Ready stock is always crewed by the nation's own people. Expatriates (`foreign-manpower`) and
factory hands (`static-aa`) relieve those crews as equipment joins them, and are relieved in turn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.models import Account
from economy.models import Condition, Stock
from economy.paying import Metered, Need, allowed, take
from military.models.forces import Replacements
from military.models.map import Link, Theatre
from rulesets.grand_strategy.economics.costs import (
    NO_CREW,
    Crew,
    add_manpower,
    crew_of,
    manning,
)
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import PeacetimeArmy, Service, Unit

Items = Mapping[str, int]


class Crews(dict[str, Crew]):
    """The crew of each type, worked out when it is first asked for."""

    def __init__(self, world: World) -> None:
        self.world = world

    def __missing__(self, key: str) -> Crew:
        return self.setdefault(key, crew_of(self.world, self.world.get(Equipment, key)))

    def of(self, items: Items) -> Crew:
        return Crew(
            sum(self[key].ordinary * count for key, count in items.items()),
            sum(self[key].educated * count for key, count in items.items()),
        )

    def heads(self, items: Items) -> Number:
        """Manpower and educated together."""
        return sum(sum(self[key]) * count for key, count in items.items())


def held_by(units: Iterable[Unit]) -> Counter[str]:
    held: dict[str, int] = {}
    for unit in units:
        for key, count in unit.equipment.items():
            held[key] = held.get(key, 0) + count
    return Counter(held)


def is_standing_army(unit: Unit) -> bool:
    return unit.service == Service.REGULAR and not unit.origin


def standing_army(world: World, nation: str) -> Number:
    return Crews(world).heads(held_by(filter(is_standing_army, world.of(Unit, nation))))


@dataclass
class Room(Metered):
    """What is left under a ceiling. It lasts for one order."""

    title: str
    room: Number

    @property
    def name(self) -> str:
        return self.title

    @property
    def left(self) -> Number:
        return max(0, self.room)

    def take(self, count: Number, what: str) -> None:
        self.room -= self.each * count
        self.meter(self.each * count)


def peacetime_room(turn: Turn, nation: str, each: Number) -> list[Room]:
    """`peacetime-army-limit`: nothing once mobilised."""
    if turn.get(Nation, nation).mobilised is not None:
        return []
    ceiling = turn.find(PeacetimeArmy, nation)
    room = (ceiling.manpower if ceiling else 0) - standing_army(turn, nation)
    title = "Room for manpower in the regular forces until you mobilise"
    return [Room(turn, each, "peacetime-army-limit", title, room)]


def within_reach(world: World, nation: str, place: str) -> list[str]:
    """A city, then the nation's others in its theatre that are joined to it by land."""
    theatre, roads = world.get(City, place).theatre, defaultdict(list)
    own = {city.key for city in world.of(City, nation) if city.theatre == theatre}
    for link in world.all(Link):
        roads[link.start].append(link.end)
        roads[link.end].append(link.start)
    found = [place]
    for city in found:
        found += sorted(own.intersection(roads[city]).difference(found))
    return found


@dataclass
class FromPiles(Need):
    title: str
    piles: list[Account]

    @property
    def name(self) -> str:
        return self.title

    @property
    def left(self) -> Number:
        return sum(pile.amount for pile in self.piles)


class Depot:
    """The stocks that a unit can draw on where it stands."""

    def __init__(self, turn: Turn, unit: Unit) -> None:
        self.turn, self.unit, self.crews = turn, unit, Crews(turn)
        self.city = turn.get(City, unit.place)
        self.at_base = unit.theatre == self.city.theatre
        self.cities = within_reach(turn, unit.nation, unit.place) if self.at_base else []
        self.own_crews = not unit.origin and unit.service != Service.STATIC_AA

    def _piles(self, key: str) -> list[Account]:
        nation, stocks = self.unit.nation, self.turn.rows(Stock)
        kinds = [Condition.READY] if self.own_crews else [Condition.UNCREWED, Condition.READY]
        keys = (f"{nation}:{city}:{key}:{kind}" for kind in kinds for city in self.cities)
        piles: list[Account] = [stocks[one] for one in keys if one in stocks]
        spare = self.turn.find(Replacements, f"{nation}:{self.unit.theatre}:{key}")
        return [*piles, spare] if spare else piles

    def needs(self, drawn: Items, returned: Items) -> list[Need]:
        """What it takes to make this exchange once."""
        needs: list[Need] = []
        where = f"within reach of {self.city.name}"
        if not self.at_base:
            where = f"among the replacements in {self.turn.name(Theatre, self.unit.theatre)}"
        for key, count in drawn.items():
            title = f"{self.turn.name(Equipment, key)} {where}"
            needs.append(FromPiles(self.turn, count, "", title, self._piles(key)))
        if self.unit.origin:
            more = self.crews.of(drawn).beyond(self.crews.of(returned))
            needs += manning(self.turn, self.unit.nation, more, self.unit.origin)
        return needs

    def exchange(self, drawn: Items, returned: Items, working: str) -> None:
        """Book the stock's side of it, once `needs` are known to be met."""
        turn, nation, relieved = self.turn, self.unit.nation, Counter[str]()
        for key in drawn:
            wanted = drawn[key]
            for pile in self._piles(key):
                count = min(wanted, int(pile.amount))
                turn.post(pile, -count, working)
                wanted -= count
                if not (isinstance(pile, Stock) and pile.kind == Condition.UNCREWED):
                    relieved[key] += count
        if not self.own_crews:
            add_manpower(turn, nation, self.crews.of(relieved), f"Crews relieved: {working}")
        if self.unit.origin:
            joined, left = self.crews.of(drawn), self.crews.of(returned)
            change = Crew(left.ordinary - joined.ordinary, left.educated - joined.educated)
            add_manpower(turn, nation, change, working, self.unit.origin)
        for key, count in returned.items():
            self._hand_in(key, count, working)

    def _hand_in(self, key: str, count: int, working: str) -> None:
        turn, unit, name = self.turn, self.unit, self.turn.name(Equipment, key)
        crews = manning(turn, unit.nation, NO_CREW if self.own_crews else self.crews[key])
        crewed = allowed(count, crews)[0]
        take(crews, crewed, f"{name} crewed for the stockpile")
        if unit.theatre and not (self.at_base and self.city.nation == unit.nation):
            turn.post(Replacements.of(turn, unit.nation, unit.theatre, key), crewed, working)
        else:
            turn.post(self._stock(key, Condition.READY), crewed, working)
        if crewed < count:
            turn.post(self._stock(key, Condition.UNCREWED), count - crewed, working)
            turn.warn(f"{figure(count - crewed)} × {name} go into stock uncrewed, for lack of men.")

    def _stock(self, key: str, condition: Condition) -> Stock:
        return Stock.of(self.turn, self.unit.nation, self.unit.place, key, condition.value)
