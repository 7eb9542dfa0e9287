"""What each step costs a force. All of it follows from the public map and the team's own books."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush

from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import (
    SETTLEMENTS,
    SNOWS,
    Link,
    River,
    Road,
    Sector,
    Terrain,
    Weather,
)
from rulesets.island_war.models.works import AssaultBoats, Pontoon
from rulesets.island_war.movement.mobility import Mobility
from rulesets.island_war.settings import book
from rulesets.island_war.territory import at_peace, links, require_open

BROKEN = (Terrain.ROUGH, Terrain.SWAMP)


@dataclass(frozen=True)
class Leg:
    to: str
    cost: Number
    needs: Number = 0
    """The MP that must be in hand."""
    always: bool = False
    """A force that has spent nothing may take it, whatever it costs."""
    first_only: bool = False
    bogs: bool = False
    """Its weather immobilises the force, which ends the move."""
    boats: tuple[str, int] | None = None
    """The assault boats that it uses up, and the sector that they come from."""

    def take(self, world: World, spent: Number, allowance: int) -> Number:
        """The MP spent by the end of this step, or a refusal."""
        left = allowance - spent
        if left > 0 and (not spent if self.first_only else left >= self.needs):
            return min(allowance, spent + self.cost)
        if self.always and not spent:
            return allowance
        name = world.name(Sector, self.to)
        if self.first_only:
            reason = f"With no road, {name} can be entered only as a first step, for all MP."
            raise Refusal(reason, "rough-and-swamp")
        short = f"needs {figure(self.needs)} MP in hand, and {figure(left, 2)} are left"
        if self.bogs:
            raise Refusal(f"Entering the weather in {name} {short}.", "weather-immobilisation")
        rule = "half-cost-entry" if spent else "minimum-move"
        raise Refusal(f"{name} costs {figure(self.cost)} MP, so it {short}.", rule)


class Ground:
    """The map as it is for some units that stand together."""

    def __init__(self, world: World, units: Sequence[Unit], boats: Counter[str] | None = None):
        """`boats` has the assault boats that are already spoken for, if it may use any."""
        self.world, self.figures, self.mobility = world, book(world), Mobility(world, units)
        self.nation, self.start, self.boats = units[0].nation, units[0].place, boats
        self.allowance = self.mobility.allowance

    @cached_property
    def _shut(self) -> set[str]:
        return at_peace(self.world, self.nation)

    def leg(self, here: str, there: str) -> Leg:
        """Raises a refusal if no number of MP would do."""
        world, mobility = self.world, self.mobility
        left, sector = world.get(Sector, here), world.get(Sector, there)
        if (between := links(world)[here].get(there)) is None:
            near = ", ".join(world.name(Sector, key) for key in links(world)[here]) or "nothing"
            reason = f"{sector.label(world)} is not next to {left.label(world)}, which has {near}."
            raise Refusal(reason, "terrain-cost")
        if sector.nation != self.nation and sector.nation in self._shut:
            require_open(world, self.nation, sector)
        link = world.peek(Link)[between]
        highway = link.road == Road.HIGHWAY and not link.closed
        if not highway and (stuck := mobility.stuck_in(left.weather)):
            weather = Weather(left.weather).label
            reason = (
                f"{weather} holds {stuck} in {left.label(world)}, but for a highway or a train."
            )
            raise Refusal(reason, "weather-immobilisation")
        river, boats = self._crossing(link, left, sector)
        weather = Weather.CLEAR if highway else sector.weather
        bogs, broken = bool(mobility.stuck_in(weather)), sector.terrain in BROKEN
        if broken and not link.road:
            if not mobility.takes_rough:
                guns = f"guns up to {figure(self.figures.medium_gun)} mm"
                reason = f"With no road, only foot troops and {guns} enter {sector.label(world)}."
                raise Refusal(reason, "rough-and-swamp")
            return Leg(there, self.allowance, first_only=True, bogs=bogs, boats=boats)
        terrain = self.figures.rough_road if broken else self.figures.terrain_costs[sector.terrain]
        cost = terrain + mobility.slowed_by(weather, terrain) + river
        needs = self.figures.bogging_entry if bogs else cost * self.figures.entry_share
        return Leg(there, cost, needs, not (broken or weather in SNOWS), bogs=bogs, boats=boats)

    def _crossing(
        self, link: Link, left: Sector, sector: Sector
    ) -> tuple[Number, tuple[str, int] | None]:
        if not link.river:
            return 0, None
        mobility, ford = self.mobility, self.figures.ford
        if link.river == River.MINOR and sector.terrain in SETTLEMENTS:
            return ford if sector.contested else 0, None
        bears = self.figures.bridge_tons.get(link.bridge, mobility.tons)
        pontoons = (
            f"{self.nation}:{link.start}:{link.end}",
            f"{self.nation}:{link.end}:{link.start}",
        )
        pontoon = any(self.world.find(Pontoon, key) for key in pontoons)
        if (link.bridged and mobility.tons <= bears) or (pontoon and mobility.on_foot):
            return 0, None
        into = f"river into {sector.label(self.world)}"
        if link.river == River.MINOR:
            if mobility.amphibious:
                return 0, None
            if sector.weather == Weather.HEAVY_RAIN:
                raise Refusal(f"The {into} cannot be forded in heavy rain.", "minor-river")
            return ford, None
        if mobility.on_foot:
            return 0, self._boats(left.key, into)
        if link.bridged:
            weight = f"bears {bears} tons, and this force has {figure(mobility.tons)}"
            raise Refusal(f"The {link.bridge} bridge over the {into} {weight}.", "major-river")
        reason = f"The major {into} has no bridge. Pontoons and boats take only foot troops."
        raise Refusal(reason, "major-river")

    def _boats(self, bank: str, into: str) -> tuple[str, int]:
        wanted = self.mobility.boats
        for place in (bank, self.start) if self.boats is not None else ():
            stock = AssaultBoats.of(self.world, self.nation, place).amount
            if self.boats is not None and stock - self.boats[place] >= wanted:
                return place, wanted
        boats = f"{counted(wanted, 'assault boat')}, ready on the bank or where the force starts"
        ordered = "" if self.boats is not None else ", and an order to use them"
        reason = f"The major {into} needs a bridge, a pontoon or {boats}{ordered}."
        raise Refusal(reason, "major-river")

    def reach(self) -> dict[str, tuple[Number, tuple[str, ...]]]:
        """Each sector that it can march to, with the least MP that takes and the way there."""
        found: dict[str, tuple[Number, tuple[str, ...]]] = {}
        waiting: list[tuple[Number, bool, tuple[str, ...]]] = [(0, False, (self.start,))]
        passed = set()  # A dearer way in, by a highway, may go on where the cheapest bogs down.
        while waiting:
            spent, ended, stops = heappop(waiting)
            found.setdefault(here := stops[-1], (spent, stops))
            if ended or here in passed:
                continue
            passed.add(here)
            for there in () if spent == self.allowance else links(self.world)[here]:
                try:
                    if there not in passed:
                        leg = self.leg(here, there)
                        after = leg.take(self.world, spent, self.allowance)
                        heappush(waiting, (after, leg.bogs, (*stops, there)))
                except Refusal:
                    continue
        del found[self.start]
        return found
