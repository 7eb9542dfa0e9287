"""Orders to march, attack and dig in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from campaign.engine.inputs import Count, Hundredths, Many, Maybe, OneOf, Prose, Ranked, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from rulesets.island_war.choices import any_sector, near_the_force, own_force, own_unit
from rulesets.island_war.forces.roster import detach, require_free, require_whole, units_of
from rulesets.island_war.models.forces import Activity, Force, Unit
from rulesets.island_war.models.map import Sector, Weather
from rulesets.island_war.movement.ground import Ground, Leg
from rulesets.island_war.movement.plans import Courses, Cue, Intent, Plan, Plans, Wait, file_plan
from rulesets.island_war.settings import book
from rulesets.island_war.territory import links

MOST_MP = 20


class BoatsTaken(dict[str, Counter[str]]):
    """By nation and sector, the assault boats that earlier lines count on."""


@dataclass
class March:
    """As much of a path as a force can take."""

    legs: list[Leg] = field(default_factory=list)
    spent: Number = 0
    stopped: Refusal | None = None


def walk(world: World, ground: Ground, path: Sequence[Sector], wait: Wait) -> March:
    march, here = March(), ground.start
    for index, sector in enumerate(path):
        spent = march.spent + (wait.points if index == wait.before else 0)
        try:
            if march.legs and march.legs[-1].bogs:
                last = world.get(Sector, here)
                reason = f"{Weather(last.weather).label} ends the move in {last.label(world)}."
                raise Refusal(reason, "weather-immobilisation")
            leg = ground.leg(here, sector.key)
            march.spent = leg.take(world, min(spent, ground.allowance), ground.allowance)
        except Refusal as refusal:
            march.stopped = refusal
            break
        if leg.boats and ground.boats is not None:
            ground.boats[leg.boats[0]] += leg.boats[1]
        march.legs.append(leg)
        here = sector.key
    return march


def onward(force: Force, path: Sequence[Sector]) -> Sequence[Sector]:
    """A path may be written with the sector that it starts from, or without."""
    return path[1:] if path and path[0].key == force.place else path


def filled_in(turn: Turn, ground: Ground, path: Sequence[Sector]) -> Sequence[Sector]:
    """A goal alone stands for the cheapest way there, if the force can reach it this turn."""
    if len(path) != 1 or path[0].key in links(turn)[ground.start]:
        return path
    if not (found := ground.reach().get(path[0].key)):
        return path
    way = [turn.get(Sector, key) for key in found[1][1:]]
    turn.note(f"By way of {listed(sector.label(turn) for sector in way[:-1])}.")
    return way


class Path(Ranked[Sector]):
    def show(self, world: World, stored: list[str]) -> str:
        return ", then ".join(self.inner.show(world, key) for key in stored)


class ForceOrder(Order):
    leading = ("force",)
    force = own_force()
    units = Many(
        own_unit("Only these units", help="They become a new force."),
        required=False,
        within="force",
    )

    def chosen(self, world: World) -> list[Unit]:
        for unit in self.units:
            if unit.force != self.force.key:
                reason = f"{unit.label(world)} is not in {self.force.name}."
                raise Refusal(reason, field="units")
        return self.units or units_of(world, self.force)

    def set_apart(self, turn: Turn, units: Sequence[Unit], activity: Activity) -> Force:
        """Give units a part of their own. If their force is to move, they keep pace with it."""
        plans = turn.scratch(Plans)
        require_whole(turn, units)
        if not (plan := plans.get(self.force.key)):
            require_free(turn, units, moving=False)
        force = detach(turn, self.key, units, activity)
        if plan and force is not self.force:
            legs = [replace(leg, boats=None) for leg in plan.legs]
            plans[force.key] = replace(plan, force=force, legs=legs)
        return force


class Attacking(ForceOrder):
    immediate = Tick(
        "Attack at once",
        reads="attacking at once",
        help="The battle is fought on arrival. Later arrivals on either side miss it.",
    )
    briefing = Tick("Decide after a recon briefing", reads="deciding after recon")
    call_off = Maybe(Count("Call off if recon reckons the enemy above, points"))
    notes = Maybe(Prose("Notes for the GM"))

    attachment = "Map of the plan"
    INTENT = (", {immediate}", ", {briefing}", ", calling off above {call_off} points")

    @property
    def intent(self) -> Intent:
        return Intent(self.immediate, self.call_off or 0, self.briefing, self.notes or "")


class Move(Attacking):
    """March to a goal, or by a path of neighbouring sectors. The force stops and fights where it
    meets the enemy. A path that it cannot finish is cut at the step that fails."""

    title = "Move or attack"
    rule = "terrain-cost"
    wording = (
        "Move {force}",
        " (only {units})",
        " to {path}",
        ", waiting {wait} MP",
        ", waiting for {wait_for}",
        " in {wait_in}",
        ", {boats}",
        *Attacking.INTENT,
        ", {entrench}",
    )

    path = Path(near_the_force("Path", help="Each step, or the goal alone for the cheapest way."))
    entrench = Tick("Entrench at the end", reads="and entrench")
    boats = Tick("Cross major rivers in assault boats", reads="in assault boats")
    wait = Maybe(Hundredths("Wait, MP", MOST_MP))
    wait_for = Maybe(own_force("Wait for", only_mentions=True))
    until = Maybe(OneOf("Until that force", Cue, help="If empty, until it has arrived."))
    wait_in = Maybe(any_sector("Wait in", help="A sector of the path. If empty, where it starts."))

    def check(self, world: World) -> None:
        if self.wait_for is self.force and not self.units:
            raise Refusal("A force cannot wait for itself.", field="wait_for")
        if self.wait_in and not (self.wait or self.wait_for):
            raise Refusal("Say how long to wait there, or for whom.", field="wait")
        if self.wait_in and self.wait_in.key not in self._starts:
            raise Refusal("Wait in a sector of the path, before its last.", field="wait_in")

    @property
    def _starts(self) -> list[str]:
        return [self.force.place, *(sector.key for sector in onward(self.force, self.path)[:-1])]

    def carry_out(self, turn: Turn) -> None:
        units, path = self.chosen(turn), onward(self.force, self.path)
        require_free(turn, units)
        if not path:
            raise Refusal(f"{self.force.name} is there already. Name the next sector.")
        wait = Wait(
            self._starts.index(self.wait_in.key) if self.wait_in else 0,
            self.wait or 0,
            self.wait_for.key if self.wait_for else "",
            self.until or Cue.ARRIVED,
        )
        taken = turn.scratch(BoatsTaken).setdefault(self.nation, Counter())
        ground = Ground(turn, units, taken if self.boats else None)
        march = walk(turn, ground, filled_in(turn, ground, path), wait)
        if stop := march.stopped:
            if not march.legs:
                raise stop
            turn.cut(
                f"It stops in {turn.name(Sector, march.legs[-1].to)}. {stop.reason}", stop.rule
            )
        cost = book(turn).entrenching
        digs = self.entrench and ground.allowance - march.spent >= cost
        if self.entrench and not digs:
            turn.cut(f"It cannot entrench, which takes a full {figure(cost)} MP.")
        turn.note(f"{figure(march.spent + digs * cost, 2)} of {ground.allowance} MP.")
        if self.wait_for:
            turn.note("The wait is spent as the clock runs, and may cut the move short.")
        force = detach(turn, self.key, units, Activity.MARCHING)
        plan = Plan(force, ground.allowance, march.legs, wait, digs, intent=self.intent)
        file_plan(turn, self.key, plan)


class Entrench(ForceOrder):
    """Dig in where the force stands. It stays entrenched until it moves."""

    title = "Entrench"
    rule = "terrain-cost"
    wording = ("Entrench {force}", " (only {units})")

    def carry_out(self, turn: Turn) -> None:
        units = self.chosen(turn)
        require_free(turn, units, moving=False)
        require_whole(turn, units)
        if self.force.entrenched:
            raise Refusal(f"{self.force.name} is entrenched already.")
        force = detach(turn, self.key, units, Activity.ENTRENCHING)
        turn.scratch(Plans)[force.key] = Plan(force, Ground(turn, units).allowance, entrench=True)


class RenewAttack(Attacking):
    """Attack in the contested sector where the force stands. Enemies who begin a turn together
    fight only if one of them orders this, or more troops come in. An attack at once also stops
    the enemy from marching away."""

    title = "Renew an attack"
    rule = "wait-and-immediate-attack"
    wording = ("Attack with {force}", " (only {units})", " where it stands", *Attacking.INTENT)

    def carry_out(self, turn: Turn) -> None:
        units, sector = self.chosen(turn), turn.get(Sector, self.force.place)
        require_free(turn, units, moving=False)
        require_whole(turn, units)
        if not sector.contested:
            raise Refusal(
                f"{sector.label(turn)} is not contested. To attack elsewhere, move there."
            )
        force = detach(turn, self.key, units, Activity.FIGHTING)
        plan = Plan(force, Ground(turn, units).allowance, intent=self.intent, renews=True)
        turn.scratch(Plans)[force.key] = plan


class Breakthrough(ForceOrder):
    """Keep a force, or some of its units, out of the battle at the end of its move. If the rest
    win, it goes on into a neighbouring sector. Give it a move on another line."""

    title = "Set aside to break through"
    rule = "breakthrough"
    wording = ("Set {force}", " (only {units})", " aside to break through to {sector}")

    sector = near_the_force("On to")

    def carry_out(self, turn: Turn) -> None:
        units, plan = self.chosen(turn), turn.scratch(Plans).get(self.force.key)
        if plan is None or not (plan.legs or plan.renews) or plan.carried_to:
            raise Refusal(f"{self.force.name} has no order to attack. Give it one.")
        if plan.onward or any(unit.activity == Activity.SCOUTING for unit in units):
            raise Refusal(f"Another line has {self.force.name} scout or break through.")
        Ground(turn, units).leg(plan.stops[-1], self.sector.key)
        force = self.set_apart(turn, units, Activity.MARCHING)
        turn.scratch(Plans)[force.key].onward = self.sector.key
        turn.scratch(Courses)[self.key] = [plan.stops[-1], self.sector.key]
