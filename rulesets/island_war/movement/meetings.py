"""Where enemies meet as the clock runs, and whom that stops."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.db import models

from campaign.engine.inputs import OneOf, Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn
from campaign.figures import Number, figure, listed
from campaign.models import GM
from diplomacy.wars import enemies
from rulesets.island_war import sightings
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.intelligence import Source
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.movement.plans import Plan

BEFORE = Fraction(-1)
"""When a force arrived that began the turn where it is."""


@dataclass(eq=False)
class Mover:
    """A force on the clock. Until a step ends it is in the sector that it is leaving."""

    plan: Plan
    units: list[Unit]
    done: bool = False
    barred: bool = False
    """The enemy has stopped it short of its goal."""
    legs_done: int = 0
    spent: Number = 0
    came_from: str = ""
    arrived: Fraction = BEFORE
    next_stop: str = ""
    spent_by_then: Number = 0
    due: Fraction | None = None

    @property
    def force(self) -> Force:
        return self.plan.force

    @property
    def nation(self) -> str:
        return self.force.nation

    @property
    def place(self) -> str:
        return self.force.place

    @property
    def there(self) -> bool:
        """Whether it goes no further."""
        return self.done or self.at_its_goal

    @property
    def at_its_goal(self) -> bool:
        plan = self.plan
        return self.legs_done == len(plan.legs) and plan.carried_to in ("", self.place)

    def begin(self, stop: str, spent: Number) -> None:
        self.next_stop, self.spent_by_then = stop, spent
        self.due = Fraction(spent, self.plan.allowance)

    def stop(self, time: Fraction) -> None:
        if not self.done:
            self.done, self.due, self.barred = True, None, not self.at_its_goal
            self.spent = time * self.plan.allowance


class Where(models.TextChoices):
    LOWER = "lower", "The lower-numbered sector"
    HIGHER = "higher", "The higher-numbered sector"


class HeadOn(Question):
    """Each is entering the sector that the other leaves, at the same moment. The suggestion is
    from a die: on 1 to 3 they meet in the lower-numbered sector."""

    rule = "movement-timeline"

    where = OneOf("They meet in", Where)


class SmallContact(Question):
    """It takes a company to bar the way. The smaller force stops in any case, and fights whoever
    is still there at the end of the turn."""

    rule = "movement-timeline"

    go_on = Tick("The larger side may go on")


class Meetings:
    def begin(self, turn: Turn, movers: Sequence[Mover]) -> None:
        self.turn, self.movers = turn, movers
        self.hostile = {nation: enemies(turn, nation) for nation in turn.rows(Nation)}
        self._take_places()
        self.contacts: set[str] = set()
        """The sectors in which there is a battle, if both sides are still there at the end."""
        self.fought_at: dict[str, Fraction] = {}
        """The time of each immediate attack."""
        for mover in movers:
            if mover.plan.renews and self.facing(mover):
                self.contacts.add(mover.place)
                if mover.plan.intent.immediate:
                    self.meet([mover], Fraction(0))

    def _take_places(self) -> None:
        self.standing: dict[str, list[Mover]] = {}
        for mover in self.movers:
            self.standing.setdefault(mover.plan.force.place, []).append(mover)

    def _can_meet(self, mover: Mover) -> bool:
        return mover in self.standing.get(mover.place, ())

    def facing(self, mover: Mover, place: str = "") -> list[Mover]:
        """Its enemies in a sector, or where it stands."""
        foes = self.hostile[mover.nation]
        return [one for one in self.standing.get(place or mover.place, ()) if one.nation in foes]

    def _foes(self, movers: Sequence[Mover], of: Sequence[Mover]) -> list[Mover]:
        return [one for one in movers if any(m.nation in self.hostile[one.nation] for m in of)]

    def _names(self, movers: Sequence[Mover]) -> str:
        return listed(f"{m.force.name} ({self.turn.name(Nation, m.nation)})" for m in movers)

    def _strength(self, movers: Sequence[Mover]) -> Strength:
        return Strength(self.turn, (unit for mover in movers for unit in mover.units))

    def settle_ties(self, movers: Sequence[Mover], time: Fraction) -> list[Mover]:
        """Those whose action ends now, less any that a head-on meeting keeps where they are."""
        steps: dict[tuple[str, str], list[Mover]] = {}
        for mover in movers:
            if self._can_meet(mover) and mover.legs_done < len(mover.plan.legs):
                steps.setdefault((mover.place, mover.next_stop), []).append(mover)
        for (low, high), going in steps.items():
            opposed = steps.get((high, low), [])
            rising, falling = self._foes(going, opposed), self._foes(opposed, going)
            lower, higher = (self.turn.get(Sector, key) for key in (low, high))
            if (lower.number, low) < (higher.number, high) and rising:
                kept = rising if self._ask_where(lower, higher, rising, falling, time) else falling
                for mover in kept:
                    mover.stop(time)
        return [mover for mover in movers if not mover.done]

    def _ask_where(
        self, low: Sector, high: Sector, up: Sequence[Mover], down: Sequence[Mover], time: Fraction
    ) -> bool:
        turn, subject = self.turn, f"{low.key}:{high.key}:{time}"
        between = f"between {low.label(turn)} and {high.label(turn)}"
        (die,) = turn.roll(subject, f"Head-on meeting {between}", 1, 6, secret=True) or [1]
        facts = {f"From {low}": self._names(up), f"From {high}": self._names(down), "Die": str(die)}
        suggestion = {"where": (Where.LOWER if die <= 3 else Where.HIGHER).value}
        text = f"Enemies meet head-on {between}. In which?"
        ruled = turn.ask(HeadOn, GM, subject, text, facts, suggestion)
        return not ruled or ruled.where == Where.LOWER

    def meet(self, arrived: Sequence[Mover], time: Fraction) -> None:
        self._take_places()
        met = set()
        for mover in arrived:
            if self._can_meet(mover) and mover.place not in met and (theirs := self.facing(mover)):
                met.add(place := mover.place)
                self.contacts.add(place)
                ours = self.facing(theirs[0])
                if any(m.plan.intent.immediate for m in arrived if m in ours or m in theirs):
                    self.fought_at.setdefault(place, time)
                passing = () if place in self.fought_at else self._passing(ours, theirs, time)
                for one in (*ours, *theirs):
                    # One that was there first may go on digging in until the battle.
                    digs_on = one.there and one not in arrived and place not in self.fought_at
                    if not (digs_on or one in passing):
                        one.stop(time)

    def _passing(self, ours: list[Mover], theirs: list[Mover], time: Fraction) -> Sequence[Mover]:
        """Those that go on past less than a company."""
        sides = [(self._strength(side), side) for side in (ours, theirs)]
        sides.sort(key=lambda side: (side[0].companies > 0, side[0].points))
        (weak, smaller), (strong, larger) = sides
        if weak.companies or not (going := [mover for mover in larger if not mover.there]):
            return ()
        turn, place = self.turn, ours[0].place
        facts = {
            "Larger": f"{self._names(larger)}: {strong}, {figure(strong.points, 0)} points",
            "Smaller": f"{self._names(smaller)}: {weak}, {figure(weak.points, 0)} points",
        }
        text = f"Less than a company is in the way in {turn.name(Sector, place)}. Does it bar it?"
        ruled = turn.ask(SmallContact, GM, f"{place}:{time}", text, facts, {"go_on": True})
        if not (ruled and ruled.go_on):
            return ()
        for side, other, seen in (
            (going, smaller, "A small enemy force was passed."),
            (smaller, going, "A larger enemy force passed through."),
        ):
            for nation in sorted({mover.nation for mover in side}):
                sightings.report(turn, nation, place, Source.BATTLE, seen, other[0].nation)
        return going
