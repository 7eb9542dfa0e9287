"""Going by rail."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure
from military.routes import Route, both_ways, shortest
from rulesets.island_war.choices import any_sector, near_the_force
from rulesets.island_war.forces.roster import detach, require_free
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Activity, Unit
from rulesets.island_war.models.map import SETTLEMENTS, Link, Sector, Terrain
from rulesets.island_war.models.price_list import GUNS, ON_FOOT, VEHICLES, Sort
from rulesets.island_war.movement.ground import Ground
from rulesets.island_war.movement.marches import ForceOrder, Path, filled_in, onward, walk
from rulesets.island_war.movement.plans import Plan, Wait, file_plan
from rulesets.island_war.settings import book
from rulesets.island_war.territory import friends

STATIONS = (*SETTLEMENTS, Terrain.BASE)


@dataclass(frozen=True)
class Load:
    vehicles: int = 0
    others: int = 0
    """Platoons and guns."""

    @classmethod
    def of(cls, strength: Strength) -> "Load":
        troops = max(ceil(strength.platoons), bool(strength.count(*ON_FOOT, Sort.MOTORCYCLE)))
        return cls(strength.vehicles, strength.guns + troops)

    def __add__(self, other: "Load") -> "Load":
        return Load(self.vehicles + other.vehicles, self.others + other.others)

    @property
    def places(self) -> int:
        return self.vehicles + self.others

    def limit(self, world: World) -> int:
        figures = book(world)
        mixed = figures.rail_battalions * figures.battalion_platoons
        return mixed if self.others else figures.rail_vehicles


class Trains(dict[str, Load]):
    """What each nation has loaded this turn."""


def _track(every: Collection[Link]) -> list[tuple[str, str]]:
    return [(link.start, link.end) for link in every if link.takes_trains]


class Railway:
    """The working track through the uncontested sectors of a nation and its friends."""

    def __init__(self, world: World, nation: str) -> None:
        ours, self.world = friends(world, nation), world
        self.open = {s.key for s in world.all(Sector) if s.nation in ours and not s.contested}
        track = world.derive(Link, _track)
        self.ways = both_ways((*ends, 1) for ends in track if self.open.issuperset(ends))

    def serves(self, place: str, strength: Strength) -> bool:
        heavy = strength.count(*VEHICLES, *GUNS)
        return not heavy or self.world.get(Sector, place).terrain in STATIONS

    def rides(self, start: str, units: Sequence[Unit]) -> list[Route]:
        """All that a force can make if it boards without marching."""
        strength, most = Strength(self.world, units), book(self.world).rail_links
        load = Load.of(strength)
        if load.places > load.limit(self.world) or not self.serves(start, strength):
            return []
        routes = shortest(self.ways, start, self.open).values()
        return [one for one in routes if 0 < one.length <= most and self.serves(one.end, strength)]


class GoByRail(ForceOrder):
    """Take the shortest working track through uncontested friendly sectors. A march to the train
    shortens the ride, and the ride ends the move. Lines load in their order."""

    title = "Go by rail"
    rule = "rail-distance"
    wording = ("Send {force}", " (only {units})", " by rail to {sector}", ", marching to {path}")

    sector = any_sector("To")
    path = Path(near_the_force("Path to the train"), required=False)

    def carry_out(self, turn: Turn) -> None:
        units = self.chosen(turn)
        require_free(turn, units)
        ground, strength = Ground(turn, units), Strength(turn, units)
        march = walk(turn, ground, filled_in(turn, ground, onward(self.force, self.path)), Wait())
        if march.stopped:
            raise Refusal(f"It cannot reach the train. {march.stopped.reason}", march.stopped.rule)
        left = 0 if march.legs and march.legs[-1].bogs else ground.allowance - march.spent
        most = floor(book(turn).rail_links * Fraction(left, ground.allowance))
        start = march.legs[-1].to if march.legs else self.force.place
        railway = Railway(turn, self.nation)
        stops, short = self._ride(railway, start, most, strength)
        trains, load = turn.scratch(Trains), Load.of(strength)
        before = trains.get(self.nation, Load())
        if (total := before + load).places > (limit := total.limit(turn)):
            taken = f"{before.places} of {limit} are taken by earlier lines"
            if before.places > limit:
                taken = f"earlier lines take {before.places}. "
                taken += f"With troops or guns the trains have {limit}"
            raise Refusal(
                f"It needs {counted(load.places, 'place')}, and {taken}.", "rail-capacity"
            )
        trains[self.nation] = total
        if short:
            turn.cut(f"It gets off in {turn.name(Sector, stops[-1])}. {short}")
        turn.note(
            f"{counted(len(stops) - 1, 'link')}, with {total.places} of {limit} places taken."
        )
        force = detach(turn, self.key, units, Activity.RIDING)
        plan = Plan(force, ground.allowance, march.legs, carried_to=stops[-1], track=stops[1:-1])
        plan.halts = [place for place in plan.track if railway.serves(place, strength)]
        file_plan(turn, self.key, plan)

    def _ride(
        self, railway: Railway, start: str, most: int, strength: Strength
    ) -> tuple[Sequence[str], str]:
        """The sectors that it rides through, and why it ends short, if it does."""
        name = railway.world.name(Sector, start)
        route = shortest(railway.ways, start, railway.open).get(self.sector.key)
        if route is None or not route.length:
            ends = f"from {name} to {self.sector.label(railway.world)}"
            raise Refusal(f"No working track leads {ends} through uncontested friendly sectors.")
        stations = "Guns and vehicles get on and off only at a village or larger, or a base"
        if not railway.serves(start, strength):
            raise Refusal(f"{stations}, which {name} is not.")
        stops = list(route.stops[: most + 1])
        reasons = [f"Its MP allow {figure(most)} of {route.length} links."] * (route.length > most)
        reasons += [f"{stations}."] * (not railway.serves(stops[-1], strength))
        while not railway.serves(stops[-1], strength):
            stops.pop()
        if len(stops) == 1:
            raise Refusal(" ".join(reasons))
        return stops, " ".join(reasons)
