"""Engineers in port: repair and demolition."""

from fractions import Fraction
from math import ceil

from django.db import models

from campaign.engine.inputs import Count, Maybe, OneOf, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.weltkrieg.calendar import number_of
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns
from rulesets.weltkrieg.engineering import works
from rulesets.weltkrieg.engineering.ports import capacity, level_for, marker, rated
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Port
from rulesets.weltkrieg.models.works import AT_PORTS, PortChange, Task, Work
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import books_open_to
from rulesets.weltkrieg.territory import friendly_sites

LONGEST = 999


class PortTask(models.TextChoices):
    REPAIR = "repair"
    DEMOLITION = "demolition"


def _turns_to(world: World, now: int, level: int) -> int:
    figures = book(world)
    return ceil(Fraction(rated(world, level) - now, figures.repair_step)) * figures.repair_turns


class PortWork(WarOrder):
    """The engineer works on the port where it stands. Repair restores {repair_step} capacity for
    every {repair_turns:full turn}. Demolition rolls a die each turn, and takes off a level if it
    beats the port's."""

    title = "Port work"
    rule = "port-repair"
    wording = ("Turn {turn}: {engineer} starts port {task}", ", for {turns} turns")

    engineer = Pick("Engineer", Unit, works.an_engineer, detail=works.whereabouts)
    task = OneOf("Work", PortTask, default="repair")
    turn = TurnOfMonth()
    turns = Maybe(
        Count("Turns", most=LONGEST, help="Otherwise repair is finished, and demolition lasts one.")
    )

    def _repair_time(self, turn: Turn, port: Port, when: int) -> int:
        now, clock = capacity(turn, port, when), board_turns(turn)
        if now >= rated(turn, port.printed):
            raise Refusal(f"{port.label(turn)} is already at its printed level, {port.printed}.")
        for work in turn.all(Work):
            if (work.task, work.place) == (Task.REPAIR, port.key) and work.ends >= when:
                until = f"{port.label(turn)} is under repair until {clock.date(work.ends)}."
                raise Refusal(f"{until} A second engineer adds nothing.")
        turns = min(self.turns or LONGEST, _turns_to(turn, now, port.printed))
        for level in range(level_for(turn, now) + 1, port.printed + 1):
            if (needed := _turns_to(turn, now, level)) <= turns:
                usable = clock.date(clock.after(when, needed))
                turn.note(f"Level {level} after {needed} turns, usable from {usable}.")
        return turns

    def carry_out(self, turn: Turn) -> None:
        turn.follow(works.RULES[self.task])
        clock, engineer = board_turns(turn), self.engineer
        when, port = clock.at(self.turn), turn.find(Port, engineer.place)
        if not port or engineer.hexes or port.key not in friendly_sites(turn, self.nation):
            raise Refusal(f"{engineer.label(turn)} must stand in a port that your side holds.")
        works.check_free(turn, engineer, when)
        if self.task == Task.REPAIR:
            turns = self._repair_time(turn, port, when)
        elif capacity(turn, port, when):
            turns = self.turns or 1
        else:
            raise Refusal(f"{port.label(turn)} is already inoperative.")
        work = Work.make(key=self.key, nation=self.nation, task=self.task, engineer=engineer.key)
        work.place, work.starts, work.ends = port.key, when, clock.last_of(when, turns)
        turn.add(work)
        turn.note(f"It works on {port.label(turn)} until the end of {clock.date(work.ends)}.")


def _record(turn: Turn, work: Work, when: int, new: int) -> None:
    change = PortChange.make(port=work.place, when=when, engineer=work.engineer, capacity=new)
    change.nation, change.begun = work.nation, work.starts
    turn.add(change)
    port, level = turn.get(Port, work.place), level_for(turn, new)
    turn.tell(
        books_open_to(turn, work.nation),
        f"Turn {number_of(when)}: engineers leave {port.label(turn)} at level {level} "
        f"({marker(port.printed, level)}), with capacity {new} from the next turn.",
    )


@rule("port-repair")
def _repair(turn: Turn, work: Work, when: int, now: int) -> None:
    figures, whole = book(turn), rated(turn, turn.get(Port, work.place).printed)
    if (
        now < whole
        and not (board_turns(turn).between(work.starts, when) + 1) % figures.repair_turns
    ):
        _record(turn, work, when, min(whole, now + figures.repair_step))


@rule("port-demolition")
def _demolish(turn: Turn, work: Work, when: int, now: int) -> None:
    if not (level := level_for(turn, now)):
        return
    name, engineer = turn.name(Port, work.place), turn.name(Unit, work.engineer)
    label = f"Demolition of {name} by {engineer}, turn {number_of(when)}"
    dice = turn.roll(f"{work.engineer}:{when}", label, 1, 6, secret=not book(turn).open_books)
    if dice is None:
        turn.doubt(f"What is left of the port of {name} hangs on the dice.")
    elif dice[0] > level:
        _record(turn, work, when, rated(turn, level - 1))
    else:
        failed = f"on turn {number_of(when)} a {dice[0]} does not beat level {level}."
        works.announce(turn, work, failed)


def work_on_ports(turn: Turn) -> None:
    # In the order of the changes' keys, so that the last one of a turn is the one that stands.
    jobs = sorted((w for w in turn.all(Work) if w.task in AT_PORTS), key=lambda w: w.engineer)
    for when in board_turns(turn).month:
        for work in jobs:
            if work.starts <= when <= work.ends and (port := turn.find(Port, work.place)):
                apply = _repair if work.task == Task.REPAIR else _demolish
                apply(turn, work, when, capacity(turn, port, when + 1))
