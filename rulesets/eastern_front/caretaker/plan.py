"""A sheet in the making. Each line is tried on a forecast, and kept only if it would go through."""

from collections import Counter
from random import Random
from typing import Any

from campaign.engine.orders import Intent, Order
from campaign.engine.phases import carry_out
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import Line
from economy.paying import allowed
from military.routes import shortest
from rulesets.eastern_front.fuel import cost_of, gain_fuel
from rulesets.eastern_front.geography import held, neighbours, roads, supplied
from rulesets.eastern_front.models.forces import DIVISIONS, Force
from rulesets.eastern_front.models.map import Fuel, Location
from rulesets.eastern_front.models.schedules import Factory
from rulesets.eastern_front.models.week import Journey, March
from rulesets.eastern_front.moves.railways import network_of
from rulesets.eastern_front.moves.trains import trains_for
from rulesets.eastern_front.sides import ENEMY
from rulesets.eastern_front.strength import afv_count

RESERVE_LASTS = 8
"""Each week it spends the week's gain, and this part of what it has saved."""
FAR = 99


class Plan:
    def __init__(self, world: World, nation: str, chance: Random | None) -> None:
        self.turn = turn = Turn(world, forecast_for=nation)
        self.nation, self.chance, self.orders = nation, chance, list[Intent]()
        self.fuel = Fuel.of(turn, nation)
        self._kept = self.fuel.amount * (RESERVE_LASTS - 1) // RESERVE_LASTS
        gain_fuel(turn, nation)
        self.own, self.supplied = held(turn, nation), supplied(turn, nation)
        self.network = network_of(turn, nation)
        self.enemies = Counter(f.place for f in turn.of(Force, ENEMY[nation]) if f.fights)
        self.threatened = {there for place in self.enemies for there in neighbours(turn, place)}
        self.depth = self._links_from(set(turn.rows(Location)) - self.own)
        """How many roads each location is from enemy ground."""
        self.distance = self._links_from(set(self.enemies) - {""})
        """How many roads each location is from an enemy division."""
        self.factories = Counter(factory.place for factory in turn.all(Factory))

    def _links_from(self, places: set[str]) -> dict[str, int]:
        ways = {**roads(self.turn), "": [(place, 0) for place in sorted(places)]}
        routes = shortest(ways, "", self.turn.rows(Location))
        return {
            key: routes[key].length if key in routes else FAR for key in self.turn.rows(Location)
        }

    @property
    def spare(self) -> int:
        """The moves that it will still spend this week."""
        return int(self.fuel.amount - self._kept)

    def give(self, kind: type[Order], fuel: int = 0, **values: Any) -> bool:
        if fuel > max(0, self.spare):
            return False
        line = Line(number=len(self.orders), type=kind.name, values=values)
        outcome = carry_out(self.turn, kind, self.nation, line)
        if accepted := outcome["status"] != Status.REFUSED:
            self.orders.append((kind, values))
        return accepted

    def can_march(self, divisions: int) -> bool:
        return not allowed(1, cost_of(self.turn, self.nation, road_moves=divisions))[1]

    def forces(self, *kinds: str) -> list[Force]:
        """Those on the map that have no move yet, strongest first."""
        turn, known = self.turn, self.turn.before.rows(Force)
        free = (
            force
            for force in turn.of(Force, self.nation)
            if force.kind in kinds and force.place and force.key in known
            if not (turn.find(March, force.key) or turn.find(Journey, force.key))
        )
        return sorted(free, key=lambda force: (-self.size(force), force.key))

    def divisions(self) -> list[Force]:
        return [force for force in self.forces(*DIVISIONS) if not force.surrounded]

    def size(self, force: Force) -> int:
        return afv_count(self.turn, force.equipment)

    def fare(self, force: Force) -> int:
        return trains_for(self.turn, force.equipment)

    def worth(self, key: str) -> int:
        """A field is 1 and a plain city 2. Factories and the places that the book names add."""
        place = self.turn.get(Location, key)
        return 1 + place.is_city + 2 * self.factories[key] + 2 * len(set(place.roles) - {"stavka"})

    def luck(self) -> int:
        return self.chance.randrange(3) if self.chance else 0
