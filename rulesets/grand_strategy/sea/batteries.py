"""Coastal batteries against the ships that come within their reach."""

from collections.abc import Collection, Sequence
from math import ceil

from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import figure
from military.models.map import SeaZone
from military.sea_routes import lane_between
from rulesets.grand_strategy.hexes import hexes_in
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.sea import Battery, BatteryDamage, Leg, Passage, Task, TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.encounters import count_down
from rulesets.grand_strategy.sea.gunnery import Party, Round, estimate, fight
from rulesets.grand_strategy.sea.hours import Hostilities, turn_hours, when
from rulesets.grand_strategy.sea.losses import capture
from rulesets.grand_strategy.sea.stances import Stances, withdraw
from rulesets.grand_strategy.sea.voyages import land
from rulesets.grand_strategy.settings import book

RULE = "coastal-battery-combat"


class InRange(Question):
    """Do these ships come into a hex next to the battery? The suggestion is yes where a hex in
    their orders is within one row and one column of it."""

    rule = RULE

    in_range = Tick("They pass next to the battery")


class Surrender(Question):
    """Shipping with no escort is under a battery's guns. If it gives up, part is captured and the
    rest is sunk, as at sea."""

    rule = RULE

    surrenders = Tick("The shipping gives up")


def _seems_near(battery: Battery, leg: Leg) -> bool:
    own, named = hexes_in(battery.hex), hexes_in(leg.hexes)
    if own and named:
        return any(abs(x - a) <= 1 and abs(y - b) <= 1 for x, y in own for a, b in named)
    return battery.place == leg.place or battery.hex.casefold() in leg.hexes.casefold()


def _passage(turn: Turn, force: TaskForce, leg: Leg, battery: Battery, hour: int) -> Passage:
    key = f"{leg.key}:{battery.key}"
    if known := turn.find(Passage, key):
        return known
    facts = {
        "Ships": f"{force.name} of {turn.name(Nation, force.nation)}",
        "Their orders": f"{Task(leg.task).label}: {leg.hexes}",
        "Battery": f"{figure(battery.amount)} in hex {battery.hex}",
    }
    text = (
        f"Does {force.name} pass the battery near {turn.name(City, battery.place)}, {when(hour)}?"
    )
    ruled = turn.ask(
        InRange, force.nation, key, text, facts, {"in_range": _seems_near(battery, leg)}
    )
    assert ruled
    return turn.add(Passage(leg=leg.key, battery=battery.key, in_range=ruled.in_range))


def _rest_until(turn: Turn, hour: int) -> int:
    return hour + ceil(turn_hours(turn) * book(turn).battery_repair_turns)


def _opens_fire(turn: Turn, battery: Battery, force: TaskForce, hour: int) -> bool:
    stance, seen = turn.scratch(Stances)[battery.nation], force.round
    if seen > 1:
        return not stance.hold_fire and seen <= (stance.battery_rounds or seen)
    guns = Party.of(turn, battery)
    guns.foes = (Party.of(turn, force),)
    size, words = estimate(turn, Round(0, hour, f"hex {battery.hex}", battery.key), guns)
    daunted = stance.battery_odds is not None and size >= stance.battery_odds * battery.amount
    if not force.round:
        ships = f"ships of {turn.name(Nation, force.nation)}"
        turn.tell([battery.nation], f"{guns.name} sighted {ships} at {when(hour)}. {words}")
    return not (stance.hold_fire or daunted)


def _opponents(
    turn: Turn, force: TaskForce, leg: Leg, wars: Hostilities, hour: int
) -> list[Battery]:
    """The batteries that this force fights in the coming round."""
    attacks = turn.scratch(Stances)[force.nation].engage_batteries and bool(force.groups)
    lane = lane_between(turn, force.zone, leg.zone)
    waters = (force.zone, leg.zone) if lane and lane.strait else (force.zone,)
    found = []
    for battery in turn.all(Battery):
        if turn.get(City, battery.place).zone not in waters:
            continue
        if not wars.between(force.nation, battery.nation, hour):
            continue
        passage = _passage(turn, force, leg, battery, hour)
        if not passage.in_range or hour < passage.quiet_until:
            continue
        must = leg.task == Task.BOMBARD and passage.fought and force.round <= 1
        if battery.amount and (_opens_fire(turn, battery, force, hour) or attacks or must):
            found.append(battery)
        else:
            passage.quiet_until = _rest_until(turn, hour)
    return found


@rule(RULE)
def find_duels(
    turn: Turn, wars: Hostilities, hour: int, engaged: Collection[str]
) -> list[tuple[Round, list[Party]]]:
    """Only a leg with hexes comes near a coast: a landing, a shoot, a strait or a hex course."""
    legs = forces.present_legs(turn)
    ships: dict[tuple[str, ...], list[TaskForce]] = {}
    for force in forces.under_way(turn):
        leg = legs.get(force.key)
        if not (leg and leg.hexes and force.zone) or force.key in engaged:
            continue
        if batteries := _opponents(turn, force, leg, wars, hour):
            ships.setdefault(tuple(one.key for one in batteries), []).append(force)
    duels = []
    for keys, together in ships.items():
        afloat = tuple(Party.of(turn, force) for force in together)
        ashore = tuple(Party.of(turn, turn.get(Battery, key)) for key in keys)
        for side, foes in ((afloat, ashore), (ashore, afloat)):
            for party in side:
                party.foes = foes
        number = max(1, *(force.round for force in together))
        at = f"{turn.name(SeaZone, together[0].zone)}, inshore"
        duels.append((Round(number, hour, at, "-".join(keys)), [*afloat, *ashore]))
    return duels


def _give_up(turn: Turn, round: Round, force: TaskForce, guns: Sequence[Battery]) -> bool:
    facts = {"Shipping": f"{sum(forces.shipping_of(turn, force).values()):,}", "Where": round.at}
    text = f"Does {force.name} give up to the battery after round {round.number}?"
    subject = f"surrender-{force.key}-{round.hour}"
    ruled = turn.ask(Surrender, force.nation, subject, text, facts, {"surrenders": False})
    if ruled and ruled.surrenders:
        nations = {battery.nation for battery in guns}
        captors = {key: sum(b.amount for b in guns if b.nation == key) for key in sorted(nations)}
        capture(turn, force, captors, round.at)
    return bool(ruled and ruled.surrenders)


def _after_round(turn: Turn, round: Round, force: TaskForce, guns: Sequence[Battery]) -> None:
    leg, end = forces.legs_of(turn, force)[0], round.hour + book(turn).naval_round_hours
    passages = [turn.get(Passage, f"{leg.key}:{battery.key}") for battery in guns]
    for passage in passages:
        passage.fought = True
    if leg.task == Task.UNLOAD:
        land(turn, force, leg, end)
    firing = [battery for battery in guns if battery.amount]
    if firing and not force.groups and _give_up(turn, round, force, firing):
        return
    # What has got clear waits for the rest, so its count stays on the last round.
    warships, shipping = count_down(turn, force)
    force.warships_leave, force.shipping_leaves = (
        force.warships_leave or int(warships),
        force.shipping_leaves or int(shipping),
    )
    force.round = round.number + 1
    if (warships or not force.groups) and (shipping or not forces.shipping_of(turn, force)):
        forces.break_off(force)
        forces.log(turn, force, end, "drew out of range of the guns")
        for passage in passages:
            passage.in_range = False
        if leg.task == Task.BOMBARD:
            forces.drop_leg(turn, leg)
    elif force.warships_leave or not force.groups:
        withdraw(turn, force, warships=False, shipping=True)


@rule(RULE)
def fight_battery(turn: Turn, round: Round, parties: Sequence[Party]) -> None:
    fight(turn, round, parties)
    guns = []
    for party in parties:
        if not party.force and isinstance(battery := party.ships[0], Battery):
            guns.append(battery)
            damage = turn.find(BatteryDamage, battery.key) or turn.add(
                BatteryDamage(nation=battery.nation, place=battery.place, hex=battery.hex)
            )
            damage.lost += party.lost
            damage.mended = _rest_until(turn, round.hour + book(turn).naval_round_hours)
    for party in parties:
        if party.force and turn.find(TaskForce, party.force.key):
            _after_round(turn, round, party.force, guns)


@rule(RULE)
def repair_batteries(turn: Turn, hour: int | None) -> None:
    """With no hour, all that are waiting: the month is over."""
    for damage in turn.all(BatteryDamage):
        if hour is None or damage.mended <= hour:
            battery = Battery.of(turn, damage.nation, damage.place, damage.hex)
            working = f"Part of {figure(damage.lost)} lost, repaired at {when(damage.mended)}"
            turn.post(battery, damage.lost * book(turn).battery_repair_share, working)
            turn.remove(damage)
