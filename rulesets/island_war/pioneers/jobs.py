"""Setting units to a job, taking them off it, and a turn's work."""

from collections import defaultdict
from collections.abc import Iterable

from campaign.engine.inputs import Many, Maybe, OneOf, Pick, Ranked, Shortlist
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from rulesets.island_war.choices import any_sector, sector_of
from rulesets.island_war.forces.roster import require_free
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Activity, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.works import ON_LINKS, Job, Span, Task
from rulesets.island_war.pioneers import output, repairs, trades
from rulesets.island_war.territory import links

TRADES: dict[str, type[trades.Trade]] = {
    Task.FORTIFY: output.Fortifying,
    Task.BRIDGE: trades.BridgeBuilding,
    Task.PONTOON: trades.PontoonLaying,
    Task.ASSAULT_BOATS: output.BoatBuilding,
    Task.RAIL: trades.RailLaying,
    Task.ROAD: trades.RoadMaking,
    Task.AIRFIELD: trades.AirfieldBuilding,
    Task.ENLARGE: trades.Enlarging,
    Task.DOCK: trades.DockBuilding,
    Task.REPAIR: repairs.Repairing,
}


def trade_of(world: World, job: Job) -> trades.Trade:
    return TRADES[job.task](world, job)


def crews(world: World) -> defaultdict[str, list[Unit]]:
    """By job."""
    found = defaultdict(list)
    for unit in world.all(Unit):
        if unit.job:
            found[unit.job].append(unit)
    return found


def _release(units: Iterable[Unit]) -> None:
    for unit in units:
        unit.job = ""


def close(turn: Turn, job: Job) -> None:
    _release(crews(turn)[job.key])
    turn.remove(job)


def _skills(world: World, nation: str, unit: Unit) -> str:
    where, squads = world.name(Sector, unit.place), Strength(world, [unit]).pioneer_squads
    return f"{where}, {counted(squads, 'pioneer squad')}" if squads else where


class Builders(Pick[Unit]):
    def options(self, world: World, nation: str) -> dict[str, str]:
        """Pioneers come first."""
        labels = super().options(world, nation)
        skilled = (key for key in labels if Strength(world, [world.get(Unit, key)]).pioneer_squads)
        return {key: labels[key] for key in skilled} | labels


def _neighbours(world: World, nation: str) -> dict[str, dict[str, str]]:
    return {
        unit.key: dict.fromkeys(links(world)[unit.place], "") for unit in world.of(Unit, nation)
    }


class Build(Order):
    """Set units to work in the sector where they stand, which you must hold. They work every turn,
    and do nothing else, until the job is done or you stop them. Give the same job again to add
    units to it. What they build is usable from the turn after it is finished."""

    title = "Build or repair"
    rule = "fortification-work"
    wording = ("Set {units} to work: ", "{bridge} ", "{job}", ", towards {towards}")

    job = OneOf("Job", Task)
    units = Ranked(
        Builders("Units", Unit, detail=_skills, help="Pioneers. Any company can lay a pontoon.")
    )
    towards = Maybe(
        any_sector(
            "Towards",
            help="The far end of a bridge, pontoon, road or railway.",
            shortlist=Shortlist("units", "Next to the units", _neighbours),
        )
    )
    bridge = Maybe(OneOf("Weight of bridge", Span))

    def check(self, world: World) -> None:
        if self.job in ON_LINKS and not self.towards:
            raise Refusal("Say which neighbouring sector it leads to.", field="towards")
        if self.towards and self.job not in (*ON_LINKS, Task.REPAIR):
            raise Refusal(
                "This job is done where the units stand. Leave it empty.", field="towards"
            )
        if self.job == Task.BRIDGE and not self.bridge:
            raise Refusal("Choose a light, medium or heavy bridge.", field="bridge")
        if self.job != Task.BRIDGE and self.bridge:
            raise Refusal("This is for a new bridge only.", field="bridge")

    def carry_out(self, turn: Turn) -> None:
        turn.follow(TRADES[self.job].rule)
        job = self._plan(turn)
        trade, begun = trade_of(turn, job), turn.find(Job, job.key)
        trade.survey()
        fresh = [unit for unit in self.units if unit.job != job.key]
        require_free(turn, fresh, moving=False)
        crew = Strength(turn, [*crews(turn)[job.key], *fresh])
        if not trade.pace(crew):
            has = counted(crew.pioneer_squads, "pioneer squad")
            raise Refusal(f"This job needs {trade.least}. These units have {has}.")
        job.needed = begun.needed if begun and begun.bridge == job.bridge else trade.estimate(turn)
        if begun:
            job.done = begun.done
            turn.remove(begun)
        turn.add(job)
        for unit in fresh:
            unit.job = job.key
        _advise(turn, trade, crew)

    def _plan(self, turn: Turn) -> Job:
        sector = sector_of(turn, self.units)
        where, near = sector.label(turn), links(turn)[sector.key]
        if sector.nation != self.nation:
            raise Refusal(f"You do not hold {where}, so you cannot build there.")
        if self.towards and self.towards.key not in near:
            choices = listed((turn.name(Sector, key) for key in near), "or")
            raise Refusal(f"{self.towards.label(turn)} is not next to {where}. Choose {choices}.")
        job = Job.make(
            nation=self.nation,
            task=self.job,
            place=sector.key,
            towards=self.towards.key if self.towards else "",
            bridge=self.bridge or "",
        )
        job.key = job.own_key()
        return job


def _advise(turn: Turn, trade: trades.Trade, crew: Strength) -> None:
    if turns := trade.turns_left(crew):
        trade.job.due, last = turn.now + turns, turn.date(turn.now + turns - 1)
        turn.note(f"{counted(turns, 'turn')} to finish it, at the end of {last}.")
    if trade.squads(crew) < crew.pioneer_squads:
        turn.warn(f"Only {trade.squads(crew)} of its {crew.pioneer_squads} pioneer squads count.")
    if trade.job.task in (Task.RAIL, Task.ROAD) and trade.link.river and not trade.link.bridged:
        turn.warn("It crosses a river. The bridge is a job of its own.")


def _idle(world: World, nation: str, unit: Unit) -> Refusal | None:
    return None if world.find(Job, unit.job) else Refusal(f"{unit.label(world)} is on no job.")


class StopWork(Order):
    """Take units off their jobs. They can move, or start another, in this same turn. What they have
    done is kept for as long as you hold the sector."""

    title = "Stop work"
    rule = "fortification-work"
    wording = ("Take {units} off work",)

    units = Many(Pick("Units", Unit, _idle, detail=lambda world, _, u: world.name(Job, u.job)))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Job, nation))

    def carry_out(self, turn: Turn) -> None:
        turn.follow(TRADES[turn.get(Job, self.units[0].job).task].rule)
        _release(self.units)


def keep_working(turn: Turn) -> None:
    for unit in turn.all(Unit):
        if (job := turn.find(Job, unit.job)) and job.place == unit.place:
            unit.activity = Activity.BUILDING.value
        else:
            unit.job = ""


def _work(turn: Turn, trade: trades.Trade, crew: Strength) -> None:
    job = trade.job
    try:
        needed = trade.survey()
    except Refusal as refusal:
        turn.tell([job.nation], f"{job.label(turn)} is given up. {refusal.reason}")
        close(turn, job)
        return
    job.needed = job.needed or needed
    if pace := trade.pace(crew):
        if trade.work(turn, pace):
            close(turn, job)
    elif crew.units:
        turn.tell([job.nation], f"{job.label(turn)} stands still. It needs {trade.least}.")
    elif not job.done:
        turn.remove(job)
    left = trade.turns_left(crew)
    job.due = left and turn.now + 1 + left


def advance(turn: Turn) -> None:
    """The battles are over, so only those who have come through them count."""
    at_work = crews(turn)
    for job in turn.all(Job):
        trade = trade_of(turn, job)
        rule(trade.rule)(_work)(turn, trade, Strength(turn, at_work[job.key]))
