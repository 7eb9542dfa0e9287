"""What a side's staff would point out before its sheet goes in."""

from collections.abc import Iterator

from campaign.engine.cautions import Caution, on_the_sheet
from campaign.engine.turn import Turn
from campaign.figures import counted
from military.salvage import in_words
from rulesets.eastern_front.models.forces import DIVISIONS, Arm, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.moves.air import CoverDefence
from rulesets.eastern_front.moves.refits import ReturnFromRefit
from rulesets.eastern_front.moves.roads import RoadMove
from rulesets.eastern_front.moves.trains import ReinforcementTrain
from rulesets.eastern_front.organising import Merge, Reinforce
from rulesets.eastern_front.rear.supply import surrender_date
from rulesets.eastern_front.roster import in_order
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.strength import afv_count, room


def _without_orders(turn: Turn, nation: str) -> list[Force]:
    named = on_the_sheet(turn, nation)
    return [force for force in in_order(turn.before.of(Force, nation)) if force.key not in named]


def surrounded(turn: Turn, nation: str) -> Iterator[Caution]:
    for force in in_order(turn.before.of(Force, nation)):
        if force.surrounded and force.place:
            text = (
                f"{force.name} is surrounded in {turn.name(Location, force.place)}, and "
                f"surrenders as the week of {surrender_date(turn, force)} ends. Send relief."
            )
            yield Caution(text, RoadMove, urgent=True)


def refitted(turn: Turn, nation: str) -> Iterator[Caution]:
    for force in _without_orders(turn, nation):
        if force.back_from is not None and force.back_from <= turn.now:
            text = f"{force.name} has finished its refit, and waits for a train."
            yield Caution(text, ReturnFromRefit, {"division": force.key})


def waiting_shipments(turn: Turn, nation: str) -> Iterator[Caution]:
    before = turn.before
    takers = {f.place for f in before.of(Force, nation) if f.kind in DIVISIONS and room(before, f)}
    for force in _without_orders(turn, nation):
        if force.is_shipment and force.equipment:
            place, units = turn.name(Location, force.place), in_words(turn, force.equipment)
            order = Reinforce if force.place in takers else ReinforcementTrain
            yield Caution(
                f"{force.name} waits in {place}, with {units}.", order, {"shipment": force.key}
            )


def weak_divisions(turn: Turn, nation: str) -> Iterator[Caution]:
    before = turn.before
    tanks = [force for force in before.of(Force, nation) if force.kind == Arm.TANK and force.place]
    for weak in _without_orders(turn, nation):
        left = afv_count(before, weak.equipment)
        if weak.kind != Arm.TANK or left >= book(turn).merge_below:
            continue
        for other in tanks:
            beside = other is not weak and other.place == weak.place
            if beside and left <= room(before, other) and not (weak.anti_tank and other.anti_tank):
                text = (
                    f"{weak.name} is down to {counted(left, 'AFV')}, and could join {other.name}."
                )
                yield Caution(text, Merge, {"division": weak.key, "into": other.key})
                break


def grounded_aircraft(turn: Turn, nation: str) -> Iterator[Caution]:
    for force in _without_orders(turn, nation):
        if force.kind == Arm.AIR and force.equipment and force.place:
            text = f"{force.name} has no mission this week."
            yield Caution(text, CoverDefence, {"air_division": force.key})


WARNINGS = (surrounded, refitted, waiting_shipments, weak_divisions, grounded_aircraft)
