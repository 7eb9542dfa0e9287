"""New track, bridges and double track, one hexside at a time."""

from django.db import models

from campaign.engine.inputs import Maybe, OneOf, Pick, Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import listed
from economy.models import Supply
from economy.paying import FromAccount, pay_in_full
from rulesets.weltkrieg.calendar import month_of, number_of
from rulesets.weltkrieg.choices import WarOrder, own_on_map
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns
from rulesets.weltkrieg.engineering import works
from rulesets.weltkrieg.hexes import Hexes, same_hex
from rulesets.weltkrieg.models.forces import Arm, Unit
from rulesets.weltkrieg.models.map import Railway, Site
from rulesets.weltkrieg.models.works import AT_PORTS, Job, Task, Track, Work
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.territory import friendly_sites


class RailTask(models.TextChoices):
    TRACK = "track", "New track"
    BRIDGE = "bridge", "Bridge alone"
    DOUBLE = "double", "Double track"


class Terrain(models.TextChoices):
    CLEAR = "clear"
    BROKEN = "broken"
    DESERT = "desert"
    WOODS = "woods", "Woods or forest"
    SUBURBAN = "suburban"
    OTHER = "other", "Any other"


class River(models.TextChoices):
    MINOR = "minor", "Minor river"
    MAJOR = "major", "Major river"


def an_hq(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.arm != Arm.HQ:
        return Refusal(f"{unit.label(world)} is not an HQ.")
    return own_on_map(world, nation, unit)


def supply_at(world: World, nation: str, hq: Unit) -> str:
    held = Supply.of(world, nation, hq.place).amount
    return f"{world.mention(Site, hq.place)}, {held} supply"


def _pay(turn: Turn, work: Work, hq: Unit) -> None:
    store = Supply.of(turn, work.nation, hq.place)
    price = FromAccount(turn, book(turn).rail_supply, works.RULES[work.task], store)
    pay_in_full(work.label(turn), [price])
    work.unpaid = ""


class ConfirmLine(Question):
    """The app does not know the hexes between two sites. Once this work is done it will trace
    resources, networks and sustainment along the whole line."""

    rule = "rail-build-limits"

    completes = Tick("This hexside completes the line")


class RailWork(WarOrder):
    """One hexside of work for {rail_supply:supply point}. It takes {rail_turns:turn}, times
    {rail_factors[clear]} in the clear, {rail_factors[broken]} in broken ground,
    {rail_factors[desert]} in desert, {rail_factors[woods]} in woods and {rail_factors[suburban]} in
    suburbs. New track over a minor river first needs a bridge, at the same price again. The
    engineer stands in the hex being reached, and all is lost if it leaves."""

    title = "Rail work"
    rule = "rail-build-limits"
    wording = (
        "Turn {turn}: {engineer} builds {task} from {start} to {end} ({terrain}",
        ", {river}",
        ")",
        ", completing the line to {completes}",
    )

    engineer = Pick("Engineer", Unit, works.an_engineer, detail=works.whereabouts)
    task = OneOf("Work", RailTask, default="track")
    start = Hexes("From hex", help="One that has track, such as 6-5 2413.")
    end = Hexes("To hex")
    terrain = OneOf("Terrain of the hexside", Terrain, default="clear")
    hq = Pick("HQ that pays", Unit, an_hq, detail=supply_at)
    turn = TurnOfMonth()
    river = Maybe(OneOf("River on the hexside", River))
    completes = Maybe(
        Pick(
            "Completes the line to",
            Site,
            help="If this is the last hexside between the engineer's site and another.",
        )
    )

    def check(self, world: World) -> None:
        super().check(world)
        if not self.start[0].touches(self.end[0]):
            reason = f"A line grows one hex at a time, and this is not next to {self.start[0]}."
            raise Refusal(reason, field="end")
        if self.task == Task.BRIDGE and not self.river:
            raise Refusal("A bridge needs a river to cross.", "rail-bridge", field="river")

    def _here(self, job: Job, task: str) -> bool:
        """Whether a job is of this kind and on this hexside, in either direction."""
        ours = f"{self.start[0]}, {self.end[0]}"
        return job.task == task and same_hex(job.start, ours) and same_hex(job.end, ours)

    def _begun(self, turn: Turn, task: str) -> bool:
        jobs = (*turn.all(Track), *works.in_hand(turn, self.nation))
        return any(self._here(job, task) for job in jobs)

    def _check_ground(self, turn: Turn) -> None:
        engineer, ends = self.engineer, f"{self.start[0]}, {self.end[0]}"
        if self.terrain == Terrain.OTHER:
            allowed = listed(book(turn).rail_factors, "or")
            raise Refusal(f"Track may cross only {allowed} hexsides.")
        if self.river == River.MAJOR and self.task != Task.DOUBLE:
            raise Refusal("A major river cannot be bridged.", "rail-bridge")
        if engineer.place not in friendly_sites(turn, self.nation):
            raise Refusal(f"{engineer.label(turn)} must be at or near a site that your side holds.")
        if engineer.hex and not same_hex(engineer.hex, ends):
            where = f"{engineer.label(turn)} is in {engineer.hex}, not in {self.end[0]}."
            raise Refusal(f"{where} If it has moved, ask the GM to report that.")
        if self.completes and self.completes.key == engineer.place:
            raise Refusal(f"The line starts at {self.completes.name}. Name its other end.")
        line = self.completes and Railway.between(turn, engineer.place, self.completes.key)
        if self.completes and self.task == Task.DOUBLE and not line:
            start = turn.name(Site, engineer.place)
            raise Refusal(f"No line runs from {start} to {self.completes.name} to be doubled.")

    def _check_line(self, turn: Turn, when: int) -> None:
        if self._begun(turn, self.task):
            raise Refusal("That is already built, or in hand.")
        for work in works.in_hand(turn, self.nation):
            waited_for = same_hex(work.end, str(self.start[0])) or self._here(work, Task.TRACK)
            feeds = work.task == Task.TRACK and waited_for
            if work.ends >= when and (feeds or self._here(work, Task.BRIDGE)):
                ready = board_turns(turn).date(board_turns(turn).after(work.ends, 1))
                raise Refusal(f"{work.label(turn)} must be finished first. Start on {ready}.")

    def _confirm_line(self, turn: Turn, far: Site) -> None:
        ends = f"{turn.name(Site, self.engineer.place)} to {far.name}"
        facts = {"Line": ends, "Hexside": f"{self.start[0]} to {self.end[0]}"}
        text = f"Does the work of {self.engineer.name} complete the line from {ends}?"
        turn.doubt("The GM has yet to confirm that it completes the line.")
        answer = turn.ask(ConfirmLine, self.nation, self.key, text, facts, {"completes": True})
        if answer and not answer.completes:
            raise Refusal(f"The GM rules that this does not complete the line to {far.name}.")

    def carry_out(self, turn: Turn) -> None:
        clock, figures = board_turns(turn), book(turn)
        when = clock.at(self.turn)
        self._check_ground(turn)
        self._check_line(turn, when)
        works.check_free(turn, self.engineer, when)
        if self.completes and self.task == Task.TRACK:
            self._confirm_line(turn, self.completes)
        tasks = [self.task]
        if self.task == Task.TRACK and self.river and not self._begun(turn, Task.BRIDGE):
            tasks.insert(0, Task.BRIDGE.value)
        factor = figures.rail_factors[self.terrain]
        turns = figures.rail_turns * factor
        for task in tasks:
            work = Work.make(
                key=f"{self.key}-{task}",
                nation=self.nation,
                task=task,
                engineer=self.engineer.key,
                place=self.engineer.place,
                start=str(self.start[0]),
                end=str(self.end[0]),
                starts=when,
                ends=clock.last_of(when, turns),
                completes=self.completes.key if self.completes and task != Task.BRIDGE else "",
                unpaid=self.hq.key,
            )
            if task == tasks[0]:
                _pay(turn, work, self.hq)
            turn.add(work)
            paid = "when it starts" if work.unpaid else f"by {self.hq.name}"
            turn.note(
                f"{Task(task).label}: {figures.rail_turns} × {factor} = {turns} turns, done at the "
                f"end of {clock.date(work.ends)}. Its {figures.rail_supply} supply is paid {paid}."
            )
            when = clock.after(work.ends, 1)
        self.engineer.hex = str(self.end[0])
        turn.follow(works.RULES[self.task])


def work_on_railways(turn: Turn) -> None:
    """Pay for track whose bridge is done, and say what this month will finish."""
    for work in turn.all(Work):
        if work.task in AT_PORTS or not (turn.knows(work.nation) and turn.find(Work, work.key)):
            continue
        hq = turn.find(Unit, work.unpaid)
        if work.unpaid and (month_of(work.starts) <= turn.now or not (hq and hq.on_map)):
            try:
                if not (hq and hq.on_map):
                    raise Refusal("The HQ that was to pay is no longer on the map.")
                _pay(turn, work, hq)
            except Refusal as refusal:
                works.announce(turn, work, f"not begun. {refusal.reason}")
                works.abandon(turn, work)
                continue
        if month_of(work.ends) == turn.now:
            done = f"done at the end of turn {number_of(work.ends)}, and usable the turn after."
            works.announce(turn, work, done)
