"""Which stockpiles can feed a theatre, and how far lift and railways let them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor

from campaign.engine.refusals import Refusal
from campaign.figures import Number, figure
from diplomacy.wars import enemies
from economy.models import Supply
from military.models.map import Theatre
from military.routes import nearest
from rulesets.grand_strategy.models import Category, City
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.lift import TRUCK, Traffic, whole_month
from rulesets.grand_strategy.transport.network import cities_in

RAIL_LIFT = "supply-rail-lift"


@dataclass
class Drawn:
    piles: list[tuple[Supply, int]] = field(default_factory=list)
    by_rail: Number = 0
    """The weight that goes by rail in the month."""
    by_road: Number = 0
    limits: dict[str, None] = field(default_factory=dict)
    """What kept supply in a stockpile, in the order in which it was met."""

    @property
    def units(self) -> int:
        return sum(units for _, units in self.piles)


@dataclass
class SupplyLines:
    traffic: Traffic
    theatre: str
    stockpiles: Collection[str] = ()
    """The only cities to draw on, if any are named."""
    most_rail: int | None = None
    foraging: bool = False
    """Units fetch for themselves what is in their theatre, if no lift brings it."""

    def __post_init__(self) -> None:
        self.world = self.traffic.world
        self.front = cities_in(self.world, self.theatre)
        self.sources = self._sources()
        self._tried: tuple[int, Traffic, Drawn] | None = None

    def _is_beachhead(self, place: str) -> bool:
        """Supply landed on another nation's coast feeds the units that landed there."""
        nation = self.traffic.nation
        if place in self.traffic.map.passable or place not in self.front:
            return False
        return any(unit.place == place for unit in self.world.of(Unit, nation))

    def _sources(self) -> list[Supply]:
        """Those that need no lift come first, and then the nearest."""
        world, nation, land = self.world, self.traffic.nation, self.traffic.map
        foes, ranked = enemies(world, nation), []
        for pile in world.of(Supply, nation):
            named = not self.stockpiles or pile.place in self.stockpiles
            if not named or pile.amount < 1:
                continue
            if self._is_beachhead(pile.place):
                ranked.append((0, False, -pile.amount, pile.key))
            elif world.get(City, pile.place).nation in foes:
                continue
            elif pile.place in self.front:
                ranked.append((0, pile.place in land.railways, -pile.amount, pile.key))
            elif route := nearest(land.routes(pile.place, rail=False), self.front):
                ranked.append((route.length, True, -pile.amount, pile.key))
        return [world.get(Supply, key) for *_, key in sorted(ranked)]

    def most(self, wanted: int) -> Drawn:
        """What could be drawn, with nothing booked."""
        trial = self.traffic.trial()
        drawn = self._draw(trial, wanted)
        self._tried = wanted, trial, drawn
        return drawn

    def draw(self, wanted: int) -> Drawn:
        """Book the lift. The caller takes the supply from the stockpiles."""
        tried, self._tried = self._tried, None
        if tried is None or tried[0] != wanted:
            return self._draw(self.traffic, wanted)
        self.traffic.adopt(tried[1])
        return tried[2]

    def _draw(self, traffic: Traffic, wanted: int) -> Drawn:
        drawn, each = Drawn(), book(self.world).supply_weight
        for pile in self.sources:
            if not (asked := min(wanted - drawn.units, floor(pile.amount))):
                break
            local, units = pile.place in self.front, asked
            on_railway = pile.place in traffic.map.railways and not self._is_beachhead(pile.place)
            if each and (not local or on_railway):
                units = self._by_rail(traffic, drawn, pile.place, asked)
                units += self._by_road(traffic, drawn, pile.place, asked - units)
            if local and self.foraging:
                units = asked
            if units:
                drawn.piles.append((pile, units))
        return drawn

    def _by_rail(self, traffic: Traffic, drawn: Drawn, place: str, asked: int) -> int:
        world, month, figures = self.world, whole_month(self.world), book(self.world)
        each, name, local = figures.supply_weight, world.name(City, place), place in self.front
        if not nearest(traffic.map.routes(place, rail=True), self.front):
            drawn.limits[f"No uncut railway runs from {name} to the theatre."] = None
            return 0
        trains, lines = traffic.carriers(Category.RAIL, place), traffic.lines_from(place)
        line_room = (
            traffic.room(lines, month)
            if local
            else traffic.trial().rail_supply(place, self.front, month, asked * each)
        )
        limits = {
            "There is no more rail transport on the network.": traffic.room(trains, month),
            f"The railways from {name} are full, at {figures.railway_capacity:,} a turn each.": (
                line_room
            ),
        }
        if self.most_rail is not None:
            assigned = self.most_rail * month.slots - drawn.by_rail
            limits[f"Only {self.most_rail:,} rail transport is assigned."] = assigned
        reason = min(limits, key=limits.__getitem__)
        if (units := min(asked, limits[reason] // each)) < asked:
            drawn.limits[reason] = None
        weight = units * each
        if local:
            traffic.take(lines, month, weight)
        else:
            traffic.rail_supply(place, self.front, month, weight)
        # Whole points are tied up, so the odd part of the last one is not free for other loads.
        before, drawn.by_rail = self.rail_points(drawn), drawn.by_rail + weight
        traffic.take(trains, month, (self.rail_points(drawn) - before) * month.slots)
        return units

    def _by_road(self, traffic: Traffic, drawn: Drawn, place: str, asked: int) -> int:
        if not asked:
            return 0
        month, each = whole_month(self.world), book(self.world).supply_weight
        trucks = traffic.carriers(TRUCK, place)
        units = min(asked, traffic.room(trucks, month) // each)
        traffic.take(trucks, month, units * each)
        drawn.by_road += units * each
        return units

    def rail_points(self, drawn: Drawn) -> int:
        return ceil(Fraction(drawn.by_rail, book(self.world).month_turns))

    def shortfall(self, needed: int, drawn: Drawn) -> Refusal:
        held = sum(floor(pile.amount) for pile in self.sources)
        if drawn.units < held:
            reason = f"It takes {needed:,} supply, and lift can bring {drawn.units:,}."
            return Refusal(" ".join([reason, *list(drawn.limits)[:2]]), RAIL_LIFT)
        theatre = self.world.name(Theatre, self.theatre)
        where = "the stockpiles named" if self.stockpiles else "stockpiles"
        return Refusal(
            f"It takes {needed:,} supply, and {where} in {theatre} or linked to it over land "
            f"hold {figure(held)}.",
            "supply-release",
        )
