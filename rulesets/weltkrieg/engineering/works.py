"""What all engineers' work shares: taking it on, giving it up, and the board report's verdict."""

from operator import attrgetter

from campaign.engine.inputs import Pick, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import Nation, Place
from rulesets.weltkrieg.calendar import month_of, number_of
from rulesets.weltkrieg.choices import WarOrder, own_on_map
from rulesets.weltkrieg.clocks import board_turns
from rulesets.weltkrieg.engineering.ports import settle, stopped_on
from rulesets.weltkrieg.hexes import same_hex
from rulesets.weltkrieg.models.forces import Arm, Unit
from rulesets.weltkrieg.models.map import Railway
from rulesets.weltkrieg.models.works import AT_PORTS, PortChange, Task, Track, Work
from rulesets.weltkrieg.sides import books_open_to, friends

RULES: dict[str, str] = {
    Task.TRACK: "rail-build-time",
    Task.BRIDGE: "rail-bridge",
    Task.DOUBLE: "rail-double-track",
    Task.REPAIR: "port-repair",
    Task.DEMOLITION: "port-demolition",
}


def an_engineer(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.arm != Arm.ENGINEER:
        return Refusal(f"{unit.label(world)} is not an engineer.")
    return own_on_map(world, nation, unit)


def whereabouts(world: World, nation: str, unit: Unit) -> str:
    place = world.mention(Place, unit.place)
    return place if unit.nation == nation else f"of {world.name(Nation, unit.nation)}, at {place}"


def in_hand(world: World, nation: str) -> list[Work]:
    """Its side's. The enemy's work is secret, so nothing may turn on it."""
    side = friends(world, nation)
    return [work for work in world.all(Work) if work.nation in side]


def check_free(world: World, unit: Unit, when: int) -> None:
    if busy := [
        work for work in world.all(Work) if work.engineer == unit.key and work.ends >= when
    ]:
        until = board_turns(world).date(max(work.ends for work in busy))
        reason = f"{unit.label(world)} is at work until {until}. Start later, or cancel that work."
        raise Refusal(reason)


def announce(turn: Turn, work: Work, text: str) -> None:
    turn.tell(books_open_to(turn, work.nation), f"{work.label(turn)}: {text}", RULES[work.task])


def abandon(turn: Turn, work: Work) -> None:
    """Drop it, and the later work that was to build on it."""
    turn.remove(work)
    for later in in_hand(turn, work.nation):
        crosses = work.task == Task.BRIDGE and (later.start, later.end) == (work.start, work.end)
        goes_on = work.task == Task.TRACK and same_hex(later.start, work.end)
        if (crosses or goes_on) and later.starts > work.ends and turn.find(Work, later.key):
            announce(turn, later, "dropped, since the work that it was to follow is not done.")
            abandon(turn, later)


def _finish(turn: Turn, work: Work) -> None:
    track = Track.make(task=work.task, place=work.place, start=work.start, end=work.end)
    if not turn.find(Track, track.own_key()):
        turn.add(track)
    if not work.completes:
        return
    line = Railway.between(turn, work.place, work.completes)
    if work.task == Task.DOUBLE and line:
        line.double = True
    elif work.task == Task.TRACK and line:
        line.cut = False
    elif work.task == Task.TRACK:
        turn.add(Railway.make(start=work.place, end=work.completes))
    ends = f"{turn.name(Place, work.place)} to {turn.name(Place, work.completes)}"
    state = "now double track" if work.task == Task.DOUBLE else "open, as single track"
    turn.tell(None, f"The line from {ends} is {state}.", RULES[work.task])


def review_last_month(turn: Turn) -> None:
    """Keep what was done before each engineer was stopped, and drop the rest."""
    stopped: dict[str, int] = {}
    for work in sorted(turn.all(Work), key=attrgetter("starts")):
        if not turn.find(Work, work.key):
            continue
        engineer = turn.find(Unit, work.engineer)
        when = stopped.get(work.engineer) or stopped_on(
            turn, work.engineer, work.place, work.starts
        )
        over = month_of(work.ends) < turn.now
        if not (when or over or (engineer and engineer.on_map and engineer.place == work.place)):
            when = board_turns(turn).at(1)
        if when and when <= work.ends:
            stopped[work.engineer] = when
            lost = "Any part step is lost" if work.task in AT_PORTS else "Its progress is lost"
            spent = "" if work.task in AT_PORTS or work.unpaid else ", with its supply"
            announce(turn, work, f"broken off on turn {number_of(when)}. {lost}{spent}.")
            abandon(turn, work)
        elif over:
            if work.task not in AT_PORTS:
                _finish(turn, work)
            turn.remove(work)
    for change in sorted(turn.all(PortChange), key=attrgetter("when")):
        when = stopped_on(turn, change.engineer, change.port, change.begun)
        if not when or change.when < when:
            settle(turn, change)
        turn.remove(change)


class CancelWork(WarOrder):
    """Frees the engineer from the start of this month. Supply and progress are lost, but not a
    finished bridge or a finished step of repair."""

    title = "Cancel work"
    rule = "rail-build-time"
    wording = ("Cancel: {work}",)

    work = Pick("Work", Work, not_owned)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Work, nation))

    def carry_out(self, turn: Turn) -> None:
        turn.follow(RULES[self.work.task])
        abandon(turn, self.work)
