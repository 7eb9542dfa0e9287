"""The caretaker's shipments, new divisions, refits and factories."""

from itertools import groupby, permutations

from rulesets.eastern_front.caretaker.plan import Plan
from rulesets.eastern_front.forming import FormDivision
from rulesets.eastern_front.geography import home_city, with_role
from rulesets.eastern_front.models.forces import DIVISIONS, Force
from rulesets.eastern_front.models.map import Role
from rulesets.eastern_front.models.schedules import Factory
from rulesets.eastern_front.moves.refits import Refit, ReturnFromRefit, may_refit, reinforcements
from rulesets.eastern_front.moves.roads import bound_for
from rulesets.eastern_front.moves.trains import ReinforcementTrain, Train
from rulesets.eastern_front.organising import Attach, Merge, Reinforce
from rulesets.eastern_front.rear.factories import RelocateFactory
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.strength import Units, afv_count, fitting, load, room

WORTH_A_TRAIN = 20
"""The least load that it ships."""
WORN_OUT = 25
"""A tank division with fewer AFVs is sent to refit."""
NEAR_THE_FRONT = 3
TOO_CLOSE_FOR_A_FACTORY = 2


def _merge(plan: Plan) -> None:
    below = book(plan.turn).merge_below
    for whole, part in permutations(plan.forces(*DIVISIONS, "anti-tank"), 2):
        if part.place != whole.place or whole.kind not in DIVISIONS:
            continue
        if part.kind == "anti-tank" and plan.give(Attach, battalion=part.key, to=whole.key):
            return
        weak = part.kind == "tank" and plan.size(part) < below
        if weak and plan.give(Merge, division=part.key, into=whole.key):
            return


def reorganise(plan: Plan) -> None:
    """Top up divisions from the shipments beside them. Near the front, the rest form new ones."""
    turn = plan.turn
    _merge(plan)
    for shipment in plan.forces("shipment"):
        for division in reversed(plan.forces(*DIVISIONS, "air")):
            if division.place == shipment.place and fitting(turn, division, shipment.equipment):
                plan.give(Reinforce, shipment=shipment.key, division=division.key)
    fresh = sorted((s for s in plan.forces("shipment") if not s.captured), key=lambda s: s.place)
    for place, shipments in groupby(fresh, key=lambda shipment: shipment.place):
        if plan.depth[place] <= NEAR_THE_FRONT and place in plan.supplied:
            plan.give(FormDivision, shipments=[shipment.key for shipment in shipments])


def _one_trainload(plan: Plan, units: Units) -> dict[str, int]:
    weight, most = load(plan.turn, units), book(plan.turn).train_load
    if weight <= most:
        return dict(units)
    return {key: n for key, count in units.items() if (n := int(count * most // weight))}


def _send(plan: Plan, shipment: Force) -> bool:
    """To the division in reach that can take most, or else on towards the front."""
    turn, lines = plan.turn, plan.network.in_reach(shipment.place)
    safe = [end for end in lines if end not in plan.threatened]
    takers = [f for f in plan.forces(*DIVISIONS, "air") if bound_for(turn, f) in lines]
    for division in sorted(takers, key=lambda force: -room(turn, force)):
        units = _one_trainload(plan, fitting(turn, division, shipment.equipment))
        worth_it = units and (division.kind == "air" or load(turn, units) >= WORTH_A_TRAIN)
        if worth_it and plan.give(
            ReinforcementTrain, 1, shipment=shipment.key, division=division.key, units=units
        ):
            return True
    end = min(safe, key=lambda end: (plan.depth[end], plan.distance[end], end), default="")
    if end and plan.depth[end] < plan.depth[shipment.place] > NEAR_THE_FRONT - 1:
        units = _one_trainload(plan, shipment.equipment)
        if load(turn, units) >= WORTH_A_TRAIN:
            return plan.give(Train, 1, force=shipment.key, to=end, units=units)
    return False


def ship(plan: Plan, most: int) -> None:
    """The fullest trains first and, of those, the nearest to the front."""
    full = book(plan.turn).train_load
    for shipment in sorted(
        plan.forces("shipment"),
        key=lambda one: (-min(full, load(plan.turn, one.equipment)), plan.depth[one.place]),
    ):
        if most > 0 and plan.spare and _send(plan, shipment):
            most -= 1


def refit(plan: Plan) -> None:
    """One division at a time, and only when there is enough at home to make it worth the fuel."""
    turn, home = plan.turn, home_city(plan.turn, plan.nation)
    away = [force for force in turn.of(Force, plan.nation) if not force.place]
    for division in away if home else ():
        assert home
        ends = [home.key, *plan.network.in_reach(home.key)]
        end = min(ends, key=lambda end: (end in plan.threatened, plan.depth[end], end))
        plan.give(ReturnFromRefit, plan.fare(division), division=division.key, to=end)
    plenty = afv_count(turn, reinforcements(turn, plan.nation)) >= 2 * WORN_OUT
    worn = [force for force in plan.divisions() if force.kind == "tank"][-1:]
    if plenty and not away and may_refit(turn, plan.nation):
        for division in worn:
            if plan.size(division) < WORN_OUT:
                plan.give(Refit, 1, division=division.key)


def save_factories(plan: Plan) -> None:
    sites = [site.key for site in with_role(plan.turn, Role.STAVKA, plan.nation)]
    for factory in plan.turn.of(Factory, plan.nation):
        in_danger = plan.distance[factory.place] <= TOO_CLOSE_FOR_A_FACTORY
        safe = [site for site in sites if plan.distance[site] > 2 * TOO_CLOSE_FOR_A_FACTORY]
        if in_danger and safe:
            site = min(safe, key=lambda site: (plan.factories[site], plan.distance[site], site))
            if plan.give(RelocateFactory, factory=factory.key, site=site):
                plan.factories[site] += 1
