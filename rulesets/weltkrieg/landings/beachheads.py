"""Units ashore: their halved strength, refilling them, and taking them off again."""

from collections import defaultdict
from math import ceil, floor

from django.db import models

from campaign.engine.inputs import Count, Many, Maybe, OneOf, Pick, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import Nation
from rulesets.weltkrieg.board.changes import Upheavals
from rulesets.weltkrieg.calendar import month_of, number_of
from rulesets.weltkrieg.choices import WarOrder, ours_first
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns
from rulesets.weltkrieg.engineering.works import whereabouts
from rulesets.weltkrieg.landings.staging import LandingOrder, in_use, landers
from rulesets.weltkrieg.models.forces import Arm, Size, Unit, Whereabouts
from rulesets.weltkrieg.models.landings import Beachhead, Lander
from rulesets.weltkrieg.models.map import Port, Site
from rulesets.weltkrieg.production.exiles import own_rpl
from rulesets.weltkrieg.roster import weaken
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.transport import can_sail
from rulesets.weltkrieg.territory import friendly_sites

HALF, LEAVING = "beachhead-half-strength", "feint-and-withdrawal"


def _half(world: World, strength: int) -> int:
    figures = book(world)
    return (ceil if figures.beach_rounds_up else floor)(strength * figures.beach_share)


def over_the_beach(world: World, area: Beachhead, unit: Unit, strength: int) -> int:
    """How much of a strength a unit has in this beachhead."""
    small = unit.size == Size.BRIGADE and unit.full == 1
    if area.port_taken or small or unit.arm in (Arm.MARINE, Arm.DISMOUNTED):
        return strength
    return _half(world, strength)


def _reunite(unit: Unit, lander: Lander) -> None:
    if lander.ashore:
        unit.losses = max(0, unit.losses - lander.reserve)
    lander.reserve = 0


def _move(unit: Unit, place: str, hex: str = "") -> None:
    unit.status, unit.place, unit.hexes, unit.hex = Whereabouts.MAP, place, 0, hex


@rule(HALF)
def come_ashore(turn: Turn) -> None:
    """Last month's landings are shown only now, and before the report that gives their losses."""
    for lander in turn.all(Lander):
        unit, area = turn.find(Unit, lander.unit), turn.find(Beachhead, lander.beachhead)
        if unit and area and lander.lands and not lander.ashore:
            lander.ashore = area.ashore = True
            unit.losses += lander.reserve
            _move(unit, area.place, lander.hex)
            kept = f", leaving {lander.reserve} SP at the staging HQ" * bool(lander.reserve)
            when = board_turns(turn).date(lander.lands)
            turn.tell(None, f"{unit.label(turn)} landed in {lander.hex} on {when}{kept}.")


def _took_a_port(turn: Turn, area: Beachhead) -> bool:
    ports = (turn.find(Port, capture.site) for capture in turn.scratch(Upheavals).captures)
    near = [
        port for port in ports if port and (port.waters == area.waters or port.key == area.place)
    ]
    return any(port.key in friendly_sites(turn, area.nation) for port in near)


def _review(turn: Turn, area: Beachhead, lander: Lander) -> None:
    unit = turn.find(Unit, lander.unit)
    if unit and unit.status == Whereabouts.DEAD and lander.ashore and lander.reserve:
        return
    if not unit or unit.status == Whereabouts.DEAD or (unit.on_map and not lander.ashore):
        turn.remove(lander)
    elif lander.leaves and month_of(lander.leaves) < turn.now:
        _reunite(unit, lander)
        _move(unit, lander.bound or area.port)
        turn.remove(lander)
        back = f"{unit.label(turn)} has left the beach for {turn.name(Site, unit.place)}."
        turn.tell(None, back, LEAVING)
    elif lander.ashore and unit.place == area.port:
        _reunite(unit, lander)
        turn.remove(lander)
    elif area.port_taken and lander.reserve:
        _reunite(unit, lander)
        turn.tell(None, f"With a port taken, {unit.label(turn)} is no longer at half strength.")


@rule(HALF)
def review_beachheads(turn: Turn) -> None:
    for area in turn.all(Beachhead):
        area.port_taken = area.port_taken or (area.ashore and _took_a_port(turn, area))
        for lander in landers(turn, area):
            _review(turn, area, lander)
        if area.ashore and not in_use(turn, area):
            turn.remove(area)


@rule("landing-turn-limits")
def brief_landings(turn: Turn) -> None:
    for area in turn.all(Beachhead):
        force = [one for one in landers(turn, area) if one.lands and not one.ashore]
        for when in sorted({one.lands for one in force}):
            stacks = listed(
                f"{unit.name} with {unit.strength - one.reserve} SP in {one.hex}"
                for one in force
                if one.lands == when and (unit := turn.find(Unit, one.unit))
            )
            turn.tell(
                [area.nation],
                f"Turn {number_of(when)}: land {stacks}. That turn they may attack but not move. "
                "Any that cannot then trace to an HQ with a supply point is eliminated. The trace "
                "may cross the sea between two friendly ports, or go to an adjacent landing hex.",
            )


def _a_lander(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.nation == nation and not world.find(Lander, unit.key):
        return Refusal(f"{unit.label(world)} was not put over a beach.")
    return not_owned(world, nation, unit)


class RefillLandedUnit(WarOrder):
    """RPL at the staging area or the beach bring a landed unit back to {beach_share:%} of its
    strength. One that was wiped out ashore returns whole at the staging HQ, for RPL equal to that
    share."""

    title = "Refill a landed unit"
    rule = HALF
    wording = ("Refill {unit} from {rpl}", " by {points} SP")

    unit = Pick("Landed unit", Unit, _a_lander)
    rpl = Pick("RPL unit", Unit, own_rpl, detail=whereabouts)
    points = Maybe(Count("RPL points", help="Otherwise as many as it can take."))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(world.find(Lander, unit.key) for unit in world.of(Unit, nation))

    def carry_out(self, turn: Turn) -> None:
        unit, rpl, lander = self.unit, self.rpl, turn.get(Lander, self.unit.key)
        area = turn.get(Beachhead, lander.beachhead)
        if not lander.ashore:
            raise Refusal(f"{unit.label(turn)} has not landed yet.")
        if rpl.place not in (area.port, area.place):
            raise Refusal(
                f"{rpl.label(turn)} must be at {turn.name(Port, area.port)} or the beach."
            )
        if unit.status == Whereabouts.DEAD:
            if (points := _half(turn, unit.full)) > rpl.strength:
                raise Refusal(f"It needs {points} RPL points, and {rpl.name} has {rpl.strength}.")
            _move(unit, area.port)
            turn.remove(lander)
        else:
            most = over_the_beach(turn, area, unit, unit.full)
            if (room := most - unit.strength) <= 0:
                raise Refusal(f"{unit.label(turn)} can have no more than {most} SP ashore.")
            points = min(room, rpl.strength, self.points or room)
            if points < (self.points or room):
                limit = f"It can have {most} SP ashore, and {rpl.name} has {rpl.strength} points."
                turn.cut(f"Cut to {points}. {limit}")
            unit.losses -= points
        weaken(turn, rpl, points)
        place = turn.name(Site, unit.place)
        turn.tell(None, f"{unit.label(turn)} stands at {place}, for {points} RPL.")


class Leaving(models.TextChoices):
    WITHDRAWAL = "withdrawal"
    FEINT = "feint"


def _landed_first(world: World, nation: str, unit: Unit) -> int:
    return 3 if world.find(Lander, unit.key) else ours_first(world, nation, unit)


class LeaveBeachhead(LandingOrder):
    """A feint pulls out on the landing turn, between the enemy's movement and combat: order it for
    the month of the landing. A withdrawal takes {withdrawal_turns:turn}, in which every attack
    there by either side must be supplied. Neither spends lift."""

    title = "Leave a beachhead"
    rule = LEAVING
    wording = ("Take {units} off the beach: {kind}", ", to {destination}")

    kind = OneOf("How", Leaving, default="withdrawal")
    units = Many(Pick("Units", Unit, can_sail, detail=whereabouts, likely=_landed_first))
    turn = TurnOfMonth("Board turn on which a withdrawal starts")
    destination = Maybe(
        Pick(
            "To",
            Site,
            likely=ours_first,
            help="A friendly hex next to a feint. Otherwise the staging area.",
        )
    )

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Lander, nation)) or super().offered(world, nation)

    def _lander(self, turn: Turn, unit: Unit) -> Lander:
        lander, name = turn.find(Lander, unit.key), unit.label(turn)
        if not (lander and lander.lands and lander.nation == self.nation):
            raise Refusal(f"{name} is in no beachhead of yours this month.")
        if lander.leaves:
            raise Refusal(f"{name} is already leaving.")
        if self.kind == Leaving.FEINT and lander.ashore:
            raise Refusal(f"The turn on which {name} landed is past. Order a withdrawal.")
        if self.kind == Leaving.WITHDRAWAL and lander.lands >= board_turns(turn).at(self.turn):
            raise Refusal(f"{name} lands on turn {number_of(lander.lands)}. Start after that.")
        return lander

    def carry_out(self, turn: Turn) -> None:
        force, clock = [self._lander(turn, unit) for unit in self.units], board_turns(turn)
        feint, bound = self.kind == Leaving.FEINT, self.destination
        if bound and bound.key not in friendly_sites(turn, self.nation):
            raise Refusal(f"{bound.name} is not held by your side.")
        if bound and not feint and not turn.find(Port, bound.key):
            raise Refusal(f"A withdrawal goes by sea, and {bound.name} has no port.")
        last = clock.last_of(clock.at(self.turn), book(turn).withdrawal_turns)
        for lander in force:
            lander.leaves, lander.bound = (
                lander.lands if feint else last,
                bound.key if bound else "",
            )
        if feint:
            turn.note("They pull out on the landing turn, after the enemy moves and before combat.")
            return
        for lander in force:
            lander.leaving_unseen = True
        turn.note(f"They are gone by the end of {clock.date(last)}.")
        turn.tell([self.nation], f"Turn {self.turn}: {_withdrawal(turn, force)}")


def _withdrawal(turn: Turn, force: list[Lander]) -> str:
    units = listed(turn.name(Unit, lander.unit) for lander in force)
    return (
        f"{turn.name(Nation, force[0].nation)} is withdrawing {units}. Until the end of "
        f"{board_turns(turn).date(force[0].leaves)}, every attack there by either side must be "
        "supplied."
    )


@rule(LEAVING)
def show_withdrawals(turn: Turn) -> None:
    """Those that began last month, which has now been played."""
    forces = defaultdict(list)
    for lander in turn.all(Lander):
        if lander.leaving_unseen:
            lander.leaving_unseen = False
            forces[lander.beachhead, lander.leaves].append(lander)
    for force in forces.values():
        turn.tell(None, _withdrawal(turn, force))
