"""`movement-timeline`: all sides move on one clock, from time 0 to time 1."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from rulesets.island_war.forces.roster import by_force, put
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.works import AssaultBoats
from rulesets.island_war.movement.commandos import are_commandos
from rulesets.island_war.movement.meetings import Meetings, Mover
from rulesets.island_war.movement.plans import Cue, Plan, Plans
from rulesets.island_war.settings import book


def new_turn(turn: Turn) -> None:
    for unit in turn.all(Unit):
        unit.activity = ""


class Clock:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.time, plans = turn, Fraction(0), turn.scratch(Plans)
        self.movers: dict[str, Mover] = {}
        self.parts: dict[str, list[Mover]] = {}
        for key, units in by_force(turn).items():
            force = turn.get(Force, key)
            self.movers[key] = Mover(plans.get(key) or Plan(force), units, done=key not in plans)
        self.meetings = turn.scratch(Meetings)
        self.meetings.begin(turn, [m for m in self.movers.values() if not are_commandos(m.units)])

    def run(self) -> None:
        going = [mover for mover in self.movers.values() if not mover.done]
        while going := [mover for mover in going if not mover.done]:
            # One force coming to a stop may be the cue for another.
            while sum(self._set_out(mover) for mover in going if mover.due is None):
                going = [mover for mover in going if not mover.done]
            if not (times := [mover.due for mover in going if mover.due is not None]):
                break
            self.time = min(times)
            self._arrive([mover for mover in going if mover.due == self.time])
        for mover in going:
            awaited = self.turn.mention(Force, mover.plan.wait.force)
            self._halt(mover, f"It waited all turn for {awaited}.", "wait-and-immediate-attack")

    def _cued(self, mover: Mover) -> bool:
        """A force that its orders have parted has left once any part has, and arrived once all
        have. Parts that wait for it themselves do not count."""
        wait = mover.plan.wait
        if not wait.force:
            return True
        began = self.turn.before.find(Force, wait.force)
        parts = [one for one in self._parts(wait.force) if one.plan.wait.force != wait.force]
        if wait.cue == Cue.LEFT and parts:
            return any(one.came_from or (began and one.place != began.place) for one in parts)
        return all(one.there for one in parts)

    def _parts(self, force: str) -> list[Mover]:
        if force not in self.parts:
            began = (unit for unit in self.turn.before.all(Unit) if unit.force == force)
            now = filter(None, (self.turn.find(Unit, unit.key) for unit in began))
            keys = {force, *(unit.force for unit in now)}
            self.parts[force] = [self.movers[key] for key in sorted(keys) if key in self.movers]
        return self.parts[force]

    def _set_out(self, mover: Mover) -> bool:
        """Work out when its next action ends, and say whether it has now finished instead."""
        plan = mover.plan
        if mover.legs_done < len(plan.legs):
            if mover.legs_done == plan.wait.before:
                if not self._cued(mover):
                    return False
                waited = max(mover.spent + plan.wait.points, self.time * plan.allowance)
                mover.spent = min(waited, plan.allowance)
            try:
                leg = plan.legs[mover.legs_done]
                mover.begin(leg.to, leg.take(self.turn, mover.spent, plan.allowance))
            except Refusal as short:
                self._halt(mover, f"After its wait: {short.reason}", "wait-and-immediate-attack")
        elif plan.carried_to:
            mover.begin(plan.carried_to, plan.allowance)
        elif plan.entrench and (dug := mover.spent + book(self.turn).entrenching) <= plan.allowance:
            mover.begin("", dug)
        else:
            mover.done = True
        return mover.done

    def _halt(self, mover: Mover, why: str, rule: str) -> None:
        mover.done, where = True, self.turn.name(Sector, mover.place)
        self.turn.tell([mover.nation], f"{mover.force.name} stays in {where}. {why}", rule)

    def _stop_short(self, train: Mover) -> None:
        """The ride is one step, so the enemy bars it wherever he is on the line as it ends."""
        plan = train.plan
        clear = list(takewhile(lambda key: not self.meetings.facing(train, key), plan.track))
        if len(clear) == len(plan.track):
            return
        why = f"The enemy is on the line in {self.turn.name(Sector, plan.track[len(clear)])}."
        while clear and clear[-1] not in plan.halts:
            clear.pop()
        if not clear:
            self._halt(train, why, "rail-distance")
            return
        train.next_stop = plan.carried_to = clear.pop()
        plan.track, where = clear, self.turn.name(Sector, plan.carried_to)
        text = f"{train.force.name} gets off its train in {where}. {why}"
        self.turn.tell([train.nation], text, "rail-distance")

    def _arrive(self, movers: Sequence[Mover]) -> None:
        for mover in movers:
            if mover.plan.track and mover.legs_done == len(mover.plan.legs):
                self._stop_short(mover)
        arrived = []
        for mover in self.meetings.settle_ties(movers, self.time):
            force, plan = mover.force, mover.plan
            mover.spent, mover.due = mover.spent_by_then, None
            if not mover.next_stop:
                force.entrenched = mover.done = True
                continue
            mover.came_from, mover.arrived = force.place, self.time
            put(force, mover.units, mover.next_stop)
            arrived.append(mover)
            if mover.legs_done == len(plan.legs):
                self._set_down(mover)
                continue
            if boats := plan.legs[mover.legs_done].boats:
                stock = AssaultBoats.of(self.turn, force.nation, boats[0])
                self.turn.post(stock, -boats[1], f"Used by {force.name}", "major-river")
            mover.legs_done += 1
        self.meetings.meet(arrived, self.time)

    def _set_down(self, mover: Mover) -> None:
        mover.done, track = True, mover.plan.track
        if mover.plan.landing:
            mover.came_from = ""
            for unit in mover.units:
                unit.landed, unit.landed_by = self.turn.now, mover.plan.landing
        elif track:
            mover.came_from = track[-1]


@rule("movement-timeline")
def run_clock(turn: Turn) -> None:
    Clock(turn).run()
