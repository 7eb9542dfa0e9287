"""What each kind of job needs, how fast it goes, and what it leaves."""

from math import ceil
from typing import ClassVar

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.map import Bridge, Link, Road, Sector, Terrain
from rulesets.island_war.models.works import Airfield, Dock, Job, Pontoon
from rulesets.island_war.settings import book
from rulesets.island_war.territory import friends, links, links_from


class Trade:
    """A job that is counted in the turns of whole pioneer companies."""

    rule: ClassVar[str]

    def __init__(self, world: World, job: Job) -> None:
        self.world, self.job, self.figures = world, job, book(world)
        self.sector = world.get(Sector, job.place)
        self.where = self.sector.label(world)
        self.site = f"{job.nation}:{job.place}"
        """The key of the nation's works there."""
        self.company = self.figures.platoon_squads * self.figures.company_platoons

    @property
    def link(self) -> Link:
        return self.world.get(Link, links(self.world)[self.job.place][self.job.towards])

    def survey(self) -> int:
        """The company-turns that it takes. It is refused if it cannot be done, or need not be."""
        raise NotImplementedError

    def estimate(self, turn: Turn) -> int:
        """The same, as the job is first ordered."""
        return self.survey()

    @property
    def most_squads(self) -> int | None:
        return self.company * self.figures.most_companies

    @property
    def least(self) -> str:
        return f"a whole company of {self.company} pioneer squads"

    def squads(self, crew: Strength) -> int:
        """Those that there is room for."""
        return min(crew.pioneer_squads, self.most_squads or crew.pioneer_squads)

    def pace(self, crew: Strength) -> int:
        return self.squads(crew) // self.company

    def progress(self) -> tuple[int, int]:
        """What is done, and what is needed. A job with no end needs 0."""
        return self.job.done, self.job.needed

    def turns_left(self, crew: Strength) -> int | None:
        (done, needed), pace = self.progress(), self.pace(crew)
        return max(1, -((done - needed) // pace)) if pace and needed else None

    def work(self, turn: Turn, pace: int) -> bool:
        """Put in a turn's work, and say whether that ends it."""
        job = self.job
        job.done += pace
        if job.done >= job.needed:
            turn.tell(self.finish(turn), f"{job.label(turn)}: finished.")
        return job.done >= job.needed

    def finish(self, turn: Turn) -> list[str] | None:
        """Put it on the map, and say who can see it."""
        raise NotImplementedError

    def require_river(self) -> None:
        if not self.link.river:
            far = self.world.name(Sector, self.job.towards)
            raise Refusal(f"No river runs between {self.where} and {far}.")


class BridgeBuilding(Trade):
    rule = "bridge-building"

    def survey(self) -> int:
        self.require_river()
        link, order = self.link, Bridge.values
        if link.bridged and order.index(link.bridge) >= order.index(self.job.bridge):
            raise Refusal(f"A {link.bridge} bridge already stands there.")
        return self.figures.bridge_work[self.job.bridge]

    def finish(self, turn: Turn) -> None:
        self.link.bridge, self.link.fallen = self.job.bridge, ""


class PontoonLaying(Trade):
    rule = "bridge-building"

    def survey(self) -> int:
        self.require_river()
        job = self.job
        ends = {job.place, job.towards}
        if any({one.place, one.across} == ends for one in self.world.of(Pontoon, job.nation)):
            raise Refusal("You already have a pontoon there.")
        return self.figures.pontoon_turns

    @property
    def most_squads(self) -> None:
        return None

    @property
    def least(self) -> str:
        return f"any company, or {counted(self.figures.platoon_squads, 'pioneer squad')}"

    def pace(self, crew: Strength) -> int:
        return int(crew.companies > 0 or crew.pioneer_squads >= self.figures.platoon_squads)

    def finish(self, turn: Turn) -> list[str]:
        job = self.job
        turn.add(Pontoon.make(nation=job.nation, place=job.place, across=job.towards))
        return [job.nation]


class RailLaying(Trade):
    rule = "road-and-rail-building"
    way = "railway"

    @property
    def most_squads(self) -> int:
        return self.company

    @staticmethod
    def runs_along(link: Link) -> bool:
        return link.rail

    def survey(self) -> int:
        """It takes the time of the worse of the sectors that it opens up."""
        world, job = self.world, self.job
        far = world.get(Sector, job.towards)
        if self.runs_along(self.link):
            raise Refusal(f"A {self.way} already runs from {self.where} to {far.label(world)}.")
        if far.nation not in friends(world, job.nation):
            raise Refusal(f"{far.label(world)} is not friendly ground. Take it first.")
        ends = (self.sector, far)
        bare = [end for end in ends if not any(map(self.runs_along, links_from(world, end.key)))]
        return max(self.figures.rail_turns[end.terrain] for end in bare or [self.sector])

    def lay(self) -> None:
        self.link.rail = True

    def finish(self, turn: Turn) -> None:
        self.lay()
        if self.link.river:
            # Left empty, it would be filled in with the bridge that such a way starts with.
            self.link.bridge = self.link.bridge or Bridge.DOWN.value


class RoadMaking(RailLaying):
    way = "road"

    @staticmethod
    def runs_along(link: Link) -> bool:
        return bool(link.road)

    def survey(self) -> int:
        return max(1, ceil(super().survey() * self.figures.road_share))

    def lay(self) -> None:
        self.link.road = Road.DIRT.value


class AirfieldBuilding(Trade):
    rule = "airfield-and-dock-building"

    def survey(self) -> int:
        if self.sector.terrain not in (ground := self.figures.airfield_ground):
            raise Refusal(f"An airfield needs {listed(ground, 'or')}, which {self.where} is not.")
        if self.world.find(Airfield, self.site):
            raise Refusal(f"{self.where} already has an airfield. Enlarge or repair that.")
        return self.figures.airfield_work

    def finish(self, turn: Turn) -> list[str]:
        job, size = self.job, self.figures.built_airfield
        turn.add(Airfield.make(nation=job.nation, place=job.place, capacity=size))
        return [job.nation]


class Enlarging(Trade):
    rule = "airfield-and-dock-building"

    def survey(self) -> int:
        field, most = self.world.find(Airfield, self.site), self.figures.enlarged_airfield
        if field is None:
            raise Refusal(f"Pioneers have finished no airfield in {self.where}. Build one first.")
        if field.capacity >= most:
            raise Refusal(f"Pioneers can make an airfield no larger than {most} aircraft.")
        return self.figures.enlarging_work

    def finish(self, turn: Turn) -> list[str]:
        turn.get(Airfield, self.site).capacity = self.figures.enlarged_airfield
        return [self.job.nation]


class DockBuilding(Trade):
    rule = "airfield-and-dock-building"

    def survey(self) -> int:
        if self.sector.terrain == Terrain.PORT:
            raise Refusal(f"{self.where} is a port, which does all that a dock would.")
        if not self.sector.coast:
            raise Refusal(f"A dock needs a coast, which {self.where} has not.")
        if self.world.find(Dock, self.site):
            raise Refusal(f"{self.where} already has a dock.")
        return self.figures.dock_work

    def finish(self, turn: Turn) -> list[str]:
        turn.add(Dock.make(nation=self.job.nation, place=self.job.place))
        return [self.job.nation]
