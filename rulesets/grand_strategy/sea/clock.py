"""The naval clock: it runs through the month by rounds, and stops when somebody must be heard."""

from collections import defaultdict
from collections.abc import Sequence

from campaign.engine.decisions import put_to
from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, figure, listed
from campaign.models import GM, Row
from military.battles import open_battles
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.economics.costs import pools
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import Duty
from rulesets.grand_strategy.models.sea import (
    AirAttack,
    AirMission,
    Bombardment,
    Mission,
    Passage,
    SeaClock,
    TaskForce,
)
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.air_attacks import AIR_SEA, find_air_attacks
from rulesets.grand_strategy.sea.batteries import fight_battery, find_duels, repair_batteries
from rulesets.grand_strategy.sea.encounters import fight_at_sea, find_battles
from rulesets.grand_strategy.sea.gunnery import Party, Round
from rulesets.grand_strategy.sea.hours import Hostilities, month_hours, when
from rulesets.grand_strategy.sea.stances import NavalRoundChoice, NavalStance
from rulesets.grand_strategy.sea.voyages import arrive, proceed
from rulesets.grand_strategy.settings import book

Fights = Sequence[tuple[Round, Sequence[Party]]]


class PutToPlayers(Question):
    """Normally the nations' standing stances decide a round. If you put it to the players, all
    that has happened so far is published, and the month waits for their choices."""

    rule = "naval-encounters"

    put = Tick("Put this round to the players")


def waits(world: World) -> bool:
    return bool(world.rows(SeaClock))


def _put_to_players(turn: Turn, fights: Fights) -> bool:
    put, ashore = False, defaultdict[str, list[str]](list)
    for round, parties in fights if book(turn).ask_naval_rounds else ():
        sides = (
            f"{party.name} ({turn.name(Nation, party.nation)}): {figure(party.size)} naval "
            f"units, {party.shipping(turn):,} shipping"
            for party in parties
        )
        facts = {"Time": when(round.hour), "Forces": "; ".join(sides)}
        text, subject = f"{round.title}: ask the players?", f"{round.key}-{round.hour}"
        ruled = turn.ask(PutToPlayers, GM, subject, text, facts, {"put": False})
        for party in parties if ruled and ruled.put else ():
            foes = listed(sorted({turn.name(Nation, foe.nation) for foe in party.foes}))
            put, text = True, f"{round.title} against {foes} waits for you, at {when(round.hour)}."
            if force := party.force:
                if force.estimate:
                    own, seen = counted(party.size, "naval unit"), figure(force.estimate)
                    text += f" You have {own}, and the enemy is put at {seen}."
                text += f" How does {force.name} fight it?"
                otherwise = "it follows your stance"
                put_to(turn, force.nation, NavalRoundChoice, text, otherwise, force=force.key)
            else:
                ashore[party.nation].append(text)
    for nation, texts in ashore.items():
        text = f"{' '.join(dict.fromkeys(texts))} How do your batteries fight?"
        put_to(turn, nation, NavalStance, text, "they fire on the enemy fleet, and keep firing")
    return put


def _engage(fights: Fights) -> set[str]:
    engaged = set()
    for round, parties in fights:
        for party in parties:
            if party.force:
                party.force.round = round.number
                engaged.add(party.force.key)
    return engaged


def _stop(turn: Turn, hour: int, *, put: bool) -> None:
    turn.add(SeaClock(key="clock", hour=hour, put=put))
    for force in turn.all(TaskForce):
        force.hour = hour


def _run_round(turn: Turn, wars: Hostilities, hour: int, *, asked: bool) -> bool:
    """Whether the clock may go on. Stopped, it runs the same round again from the top."""
    arrive(turn, hour)
    engaged: set[str] = set()
    battles: Fights = ()
    duels: Fights = ()
    if wars.days and not turn.forecast_for:
        repair_batteries(turn, hour)
        find_air_attacks(turn, wars, hour)
        if open_battles(turn, AIR_SEA):
            _stop(turn, hour, put=asked)
            return False
        engaged = _engage(battles := find_battles(turn, wars, hour))
        engaged |= _engage(duels := find_duels(turn, wars, hour, engaged))
        if not asked and _put_to_players(turn, [*battles, *duels]):
            _stop(turn, hour, put=True)
            return False
    for force in turn.all(TaskForce):
        if force.round and force.key not in engaged:
            forces.break_off(force)
    for round, parties in battles:
        fight_at_sea(turn, round, parties, wars)
    for round, parties in duels:
        fight_battery(turn, round, parties)
    proceed(turn, hour, engaged)
    return True


def _end_month(turn: Turn) -> None:
    end = month_hours(turn)
    arrive(turn, end, sailings=False)
    repair_batteries(turn, None)
    for force in turn.all(TaskForce):
        if force.pending and turn.find(TaskForce, force.key):
            forces.call_off(turn, force, "the month ended before its ships were free")
    for force in turn.all(TaskForce):
        force.hour = force.arrived = force.start = 0
        forces.log(turn, force, end, f"was still in {forces.where(turn, force.zone, force.port)}")
    for passage in turn.all(Passage):
        passage.quiet_until = max(0, passage.quiet_until - end)


@rule("naval-encounters")
def run_clock(turn: Turn) -> None:
    raids = any(one.kind == Mission.PORT_ATTACK for one in turn.rows(AirMission).values())
    if turn.forecast_for == GM or not (turn.rows(TaskForce) or raids or waits(turn)):
        return
    # A nation's forecast cannot see the clock, but its own forces have kept the time.
    start, put = max((force.hour for force in turn.all(TaskForce)), default=0), False
    for clock in turn.all(SeaClock):
        start, put = clock.hour, clock.put
        turn.remove(clock)
    wars = Hostilities(turn)
    if turn.forecast_for and turn.rows(TaskForce) and wars.involve(turn.forecast_for):
        turn.doubt("Your ships may meet the enemy.", *pools(turn, turn.forecast_for))
    for hour in range(start, month_hours(turn), book(turn).naval_round_hours):
        if not _run_round(turn, wars, hour, asked=put and hour == start):
            break
    else:
        rule("naval-movement")(_end_month)(turn)
    forces.tell_tracks(turn)


@rule("naval-movement")
def tidy_up(turn: Turn) -> None:
    """Drop the month's missions, and keep the fleets in step with whatever else has changed."""
    papers: list[Row] = [*turn.all(AirMission), *turn.all(AirAttack), *turn.all(Bombardment)]
    for paper in papers:
        turn.remove(paper)
    zones: dict[str, str] = {}
    for force in turn.all(TaskForce):
        force.groups = [group.key for group in forces.groups_of(turn, force)]
        force.units = [unit.key for unit in forces.units_of(turn, force)]
        zones |= dict.fromkeys(force.groups, force.zone)
        empty = not (force.groups or forces.shipping_of(turn, force))
        if empty and not forces.has_cargo(turn, force):
            forces.stand_down(turn, force)
    for group in turn.all(NavalGroup):
        group.zone = zones.get(group.key, "")


def keep_units_aboard(turn: Turn) -> None:
    """A voyage outlasts the month's other duties."""
    for force in turn.all(TaskForce):
        for unit in forces.units_of(turn, force):
            unit.duty = Duty.AT_SEA.value
