"""Running the week's trains, and what becomes of one that meets an attack."""

from campaign.engine.decisions import put_to
from campaign.engine.inputs import OneOf
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.models.state import Decision
from military.counts import less, total
from military.salvage import in_words
from rulesets.eastern_front.choices import own_force
from rulesets.eastern_front.models.forces import Arm, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Attack, Drop, IfAttacked, Journey, March
from rulesets.eastern_front.moves.trains import drops_of
from rulesets.eastern_front.roster import new_shipment, transfer
from rulesets.eastern_front.strength import fitting, within

RULE = "train-meets-attack"


class TrainChoice(Order):
    """Say again what a train does, now that you know it has met an attack. What unloads in the city
    does not fight, and is lost if the battle is."""

    title = "A train meets an attack"
    rule = RULE
    wording = ("The train of {force} is to {choice}",)

    force = own_force("Division or shipment", Arm.values)
    choice = OneOf("Choice", IfAttacked)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(not journey.over for journey in world.of(Journey, nation))

    def carry_out(self, turn: Turn) -> None:
        journey = turn.find(Journey, self.force.key)
        if journey is None or journey.over:
            raise Refusal(f"{self.force.name} is on no train that waits for a choice.")
        journey.if_attacked = self.choice


def _blocked(turn: Turn, journey: Journey) -> tuple[Location, Location] | None:
    """The first location down the line that is under attack, and the last city before it."""
    safe, *ahead = (turn.get(Location, stop) for stop in journey.stops)
    for place in ahead:
        if turn.find(Attack, place.key):
            return place, safe
        if place.is_city:
            safe = place
    return None


def _ask(turn: Turn, journey: Journey, attacked: Location, safe: Location) -> None:
    text = (
        f"The train of {turn.name(Force, journey.force)} meets the attack on {attacked.name}. "
        f"Does it unload there, to be lost if the battle is, or stop in {safe.name}?"
    )
    if turn.find(Attack, safe.key):
        text += f" {safe.name} is under attack too, and has the same risk."
    unloads = journey.if_attacked == IfAttacked.UNLOAD
    otherwise = f"it unloads in {attacked.name}" if unloads else f"it stops in {safe.name}"
    put_to(turn, journey.nation, TrainChoice, text, otherwise, force=journey.force)


def _unload(turn: Turn, shipment: Force, reached: list[str]) -> None:
    """Leave each drop in its city, or where the train stops. A drop then names what was left."""
    by_city: dict[str, list[Drop]] = {}
    for drop in drops_of(turn, shipment.key):
        by_city.setdefault(drop.place if drop.place in reached else reached[-1], []).append(drop)
    for city, left in by_city.items():
        units = total(*(drop.equipment for drop in left))
        part = shipment
        if city != shipment.place and less(shipment.equipment, units):
            part = new_shipment(turn, shipment.nation, city, captured=shipment.captured)
            part.commander = shipment.commander
            transfer(turn, shipment, part, within(units, shipment.equipment))
        part.place = city
        for drop in left:
            drop.shipment = part.key


def _run(turn: Turn, journey: Journey, force: Force) -> None:
    reached, journey.over = journey.stops, True
    if blocked := _blocked(turn, journey):
        attacked, safe = blocked
        unloads = attacked.is_city and journey.if_attacked == IfAttacked.UNLOAD
        halt = attacked if unloads else safe
        reached = reached[: reached.index(halt.key) + 1]
        deed = "unloads there" if unloads else f"stops in {safe.name}"
        text = f"The train of {force.name} meets the attack on {attacked.name}, and {deed}."
        turn.tell([force.nation], text, RULE)
    if len(reached) > 1:
        start, end = (turn.name(Location, reached[index]) for index in (0, -1))
        turn.tell(None, f"{force.name} goes by train from {start} to {end}.")
    if force.is_shipment:
        _unload(turn, force, reached)
    else:
        force.place, force.back_from = reached[-1], None
    if (march := turn.find(March, force.key)) and march.after_train:
        if force.place == march.start:
            force.place = march.end
            turn.tell(None, f"{force.name} goes on by road to {turn.name(Location, march.end)}.")
        else:
            turn.tell([force.nation], f"{force.name} is too late for its road move.", RULE)


@rule("train-route")
def run_trains(turn: Turn) -> None:
    """All but those whose owners are still to choose."""
    waiting = {one.subject for one in turn.all(Decision) if one.order == TrainChoice.name}
    for journey in turn.all(Journey):
        if not journey.over and journey.force not in waiting:
            _run(turn, journey, turn.get(Force, journey.force))


def ask_about_trains(turn: Turn) -> None:
    """Nobody gets off in a field, so only an attack on a city leaves a choice."""
    for journey in turn.all(Journey):
        if (blocked := _blocked(turn, journey)) and blocked[0].is_city:
            _ask(turn, journey, *blocked)


@rule("shared-train")
def hand_over_drops(turn: Turn) -> None:
    """After the battles, what was left for a division joins it, if the two are still together."""
    for drop in turn.all(Drop):
        shipment, division = turn.find(Force, drop.shipment), turn.find(Force, drop.division)
        if not (shipment and division):
            continue
        units = within(drop.equipment, shipment.equipment)
        taken = fitting(turn, division, units) if shipment.place == division.place else {}
        place = turn.name(Location, shipment.place)
        if taken:
            transfer(turn, shipment, division, taken)
            turn.tell(
                [drop.nation], f"{division.name} takes on {in_words(turn, taken)} in {place}."
            )
        if left := less(units, taken):
            why = "has no room" if shipment.place == division.place else "is not there"
            text = f"{in_words(turn, left)} wait in {place} as a shipment: {division.name} {why}."
            turn.tell([drop.nation], text)
