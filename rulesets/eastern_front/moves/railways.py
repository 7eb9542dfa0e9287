"""`train-route`: working out a train's way from where it is to go, or saying where that fails."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, permutations

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted
from military.routes import shortest
from military.tracing import traced
from rulesets.eastern_front.geography import held, names, railways
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ENEMY, troops

RULE = "train-route"
CITY = 1000
"""What a city adds to a route's length, so that fields only settle a tie."""
MOST_ORDERINGS = 120

Stops = tuple[str, ...]


class Network:
    """The railways as one side finds them. It knows nothing but who holds what, which is public."""

    def __init__(self, world: World, nation: str) -> None:
        self.world, self.nation, self.reach = world, nation, book(world).train_cities
        self.own = held(world, nation)
        self.cities = {key for key, place in world.rows(Location).items() if place.is_city}
        self._fields = self.own - self.cities
        self.ways = {
            here: [(there, CITY if there in self.cities else 1) for there, _ in lines]
            for here, lines in railways(world).items()
        }

    def cities_on(self, stops: Stops) -> list[str]:
        return [stop for stop in stops[1:] if stop in self.cities]

    def can_board(self, place: str) -> bool:
        allowed = place in self.cities or book(self.world).board_in_fields
        return allowed and place in self.ways and place in self.own

    def _nearby(self, start: str) -> set[str]:
        """The friendly track within a train's reach, so that no search covers the whole map."""
        found, stations = {start}, {start}
        for _ in range(self.reach):
            line = traced(self.ways, stations, self._fields | stations) & self.own
            stations, found = line & self.cities - found, found | line
        return found

    def in_reach(self, start: str) -> dict[str, Stops]:
        """The way to every city that a train can go to, nearest first."""
        near = self._nearby(start) if self.can_board(start) else set()
        routes, stations = shortest(self.ways, start, near), near & self.cities - {start}
        return {end: route.stops for end, route in routes.items() if end in stations}

    def _through(self, start: str, calls: Sequence[str], passable: set[str]) -> Stops | None:
        stops: Stops = (start,)
        for index, call in enumerate(calls):
            free = passable - {*stops, *calls[index:]}
            leg = shortest(self.ways, stops[-1], free).get(call)
            if leg is None or call not in passable:
                return None
            stops += leg.stops[1:]
        return stops

    def _routes(
        self, start: str, ends: Collection[str], via: Collection[str], passable: set[str]
    ) -> Iterator[Stops]:
        calls = sorted({*ends, *via} - {start})
        if len(calls) > 2:
            found = list(shortest(self.ways, start, passable))
            calls.sort(key=lambda call: found.index(call) if call in found else len(found))
        for order in islice(permutations(calls), MOST_ORDERINGS):
            if (stops := self._through(start, order, passable)) and stops[-1] in ends:
                yield stops

    def _best(
        self, start: str, ends: Collection[str], via: Collection[str], passable: set[str]
    ) -> Stops | None:
        routes = self._routes(start, ends, via, passable)
        return min(routes, key=lambda s: (len(self.cities_on(s)), len(s), s), default=None)

    def route(self, start: str, ends: Collection[str], via: Collection[str] = ()) -> Stops:
        """The shortest way through all these places that stops at one of `ends`, or a refusal."""
        here = self.world.name(Location, start)
        if start not in self.cities and not book(self.world).board_in_fields:
            raise Refusal(f"{here} is a field, and a train is boarded in a city.", RULE)
        for place in (start, *ends, *via):
            if place not in self.ways:
                raise Refusal(f"No railway runs through {self.world.name(Location, place)}.", RULE)
        stops = None
        for passable in (self._nearby(start), self.own) if start in self.own else ():
            stops = self._best(start, ends, via, passable)
            if stops and len(self.cities_on(stops)) <= self.reach:
                return stops
        direct = self._best(start, ends, via, set(self.ways))
        if direct and not self.own.issuperset(direct) and not stops:
            raise self._cut(direct)
        if stops:
            raise self._too_far(stops)
        calls = names(self.world, sorted({*ends, *via} - {start}))
        raise Refusal(f"No one line runs from {here} through {calls} without turning back.", RULE)

    def _cut(self, stops: Stops) -> Refusal:
        index = next(index for index, stop in enumerate(stops) if stop not in self.own)
        lost, enemy = self.world.name(Location, stops[index]), troops(ENEMY[self.nation])
        reason = f"The line is cut at {lost}, which the {enemy} hold."
        if open_ := self.cities_on(stops[:index])[: self.reach]:
            reason += f" The train can go as far as {self.world.name(Location, open_[-1])}."
        return Refusal(reason, RULE)

    def _too_far(self, stops: Stops) -> Refusal:
        cities = self.cities_on(stops)
        end, last = (self.world.name(Location, cities[n]) for n in (-1, self.reach - 1))
        most = "1 city" if self.reach == 1 else f"{self.reach} cities"
        weeks = counted(-(-len(cities) // self.reach), "week")
        return Refusal(
            f"{end} is {len(cities)} cities down the line, {weeks} away, and a train goes {most}. "
            f"This week it can go as far as {last}.",
            RULE,
        )


class Networks(dict[str, Network]):
    """By side. Nothing changes hands while the week's orders run."""


def network_of(turn: Turn, nation: str) -> Network:
    made = turn.scratch(Networks)
    return made.get(nation) or made.setdefault(nation, Network(turn, nation))
