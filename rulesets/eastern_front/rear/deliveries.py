"""What arrives as the week ends, after every move and battle."""

from campaign.engine.turn import Turn, rule
from military.counts import total
from military.salvage import in_words
from military.units import equip
from rulesets.eastern_front.models.forces import Arm
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.schedules import DivertedAid, Expected
from rulesets.eastern_front.rear.horizon import (
    Arrival,
    aid_sent,
    from_factories,
    from_home,
    soviet_held,
)
from rulesets.eastern_front.roster import raise_force, stockpile
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ADJECTIVE, SOVIETS


def _arrive(turn: Turn, arrival: Arrival) -> None:
    nation, place, units = arrival.nation, arrival.place, in_words(turn, arrival.units)
    if place is None:
        turn.tell([nation], f"You hold no city to receive {units} ({arrival.source}). All is lost.")
    elif arrival.kind != Arm.SHIPMENT:
        force = raise_force(turn, nation, arrival.kind, arrival.source, place.key)
        equip(turn, [(force, arrival.units)], f"Arrived with {force.name}")
        turn.tell(None, f"A new {ADJECTIVE[nation]} force is in {place.name}: {force.name}.")
        turn.tell([nation], f"{force.name} has {units}.")
    else:
        stockpile(turn, nation, place.key, arrival.units, f"Delivered by {arrival.source}")
        turn.tell([nation], f"Delivered in {place.name} by {arrival.source}: {units}.")


def deliver_reinforcements(turn: Turn) -> None:
    week = range(turn.now, turn.now + 1)
    for arrival in (*from_factories(turn, week), *from_home(turn, week)):
        rule(arrival.rule)(_arrive)(turn, arrival)


@rule("reinforcement-delivery")
def deliver_what_is_expected(turn: Turn) -> None:
    """A forecast has no schedules, but only what its side has been shown of them."""
    for one in turn.of(Expected, turn.forecast_for) if turn.forecast_for else ():
        if one.due <= turn.now:
            place = turn.find(Location, one.place)
            _arrive(
                turn, Arrival(one.nation, one.due, place, one.source, one.equipment, kind=one.kind)
            )
            turn.remove(one)


@rule("lend-lease")
def deliver_aid(turn: Turn) -> None:
    """Aid that is bound for a lost railhead is landed after all, as soon as the port is free."""
    port, railhead = soviet_held(turn, Role.AID_PORT), soviet_held(turn, Role.PERSIA)
    if units := total(*(units for _, units in aid_sent(turn, range(turn.now, turn.now + 1)))):
        if port:
            _arrive(turn, Arrival(SOVIETS, turn.now, port, "lend-lease", units))
        else:
            aid = DivertedAid.make(due=turn.now + book(turn).persia_weeks)
            aid = turn.find(DivertedAid, aid.own_key()) or turn.add(aid)
            aid.equipment = total(aid.equipment, units)
            text = f"{in_words(turn, units)} cannot be landed, and will come through Persia"
            turn.tell([SOVIETS], f"{text} on {turn.date(aid.due)}.")
    for aid in sorted(turn.all(DivertedAid), key=lambda aid: aid.due):
        if (place := railhead or port) and (aid.due <= turn.now or not railhead):
            _arrive(turn, Arrival(SOVIETS, turn.now, place, "lend-lease", aid.equipment))
            turn.remove(aid)
