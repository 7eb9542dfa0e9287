"""The caretaker's divisions and aircraft."""

from collections import Counter

from rulesets.eastern_front.caretaker.plan import Plan
from rulesets.eastern_front.geography import by_road, neighbours, with_role
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.week import March
from rulesets.eastern_front.moves.air import SupportAttack, in_range
from rulesets.eastern_front.moves.roads import RoadMove, bound_for
from rulesets.eastern_front.moves.trains import Train
from rulesets.eastern_front.roster import standing
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY, SOVIETS
from rulesets.eastern_front.strength import fit, load

TO_STORM = 28
"""The load of fit units that it sends against a garrison."""
TO_BEAT = {GERMANY: 45, SOVIETS: 75}
"""The same against each enemy division, whose strength it cannot see."""
WORTH_HOLDING = 4


def _manned(plan: Plan) -> Counter[str]:
    forces = plan.turn.of(Force, plan.nation)
    return Counter(bound_for(plan.turn, force) for force in forces if force.fights)


def _is_last_guard(plan: Plan, force: Force) -> bool:
    place = force.place
    prized = place in plan.threatened and plan.worth(place) >= WORTH_HOLDING
    return prized and _manned(plan)[place] < 2


def _march(plan: Plan, force: Force, to: str) -> bool:
    return plan.give(RoadMove, 1, division=force.key, to=to)


def step_out_of_danger(plan: Plan) -> None:
    """An air base that an enemy division could reach is moved back."""
    for air in plan.forces("air"):
        if air.place in plan.threatened:
            _rebase(plan, air)


def _rebase(plan: Plan, air: Force) -> None:
    safe = [end for end in plan.network.in_reach(air.place) if plan.distance[end] > 1]
    if safe := [end for end in safe if plan.depth[end] > 1]:
        end = min(safe, key=lambda end: (plan.distance[end], end))
        if air.place in plan.threatened or plan.distance[end] < plan.distance[air.place]:
            plan.give(Train, 1, force=air.key, to=end)


def follow_with_aircraft(plan: Plan) -> None:
    for air in plan.forces("air"):
        if plan.distance[air.place] > book(plan.turn).air_range + 1:
            _rebase(plan, air)


def defend(plan: Plan) -> None:
    """Put a division into the most valuable empty place that the enemy could attack."""
    empty = (plan.threatened & plan.supplied) - set(_manned(plan))
    for place in sorted(empty, key=lambda place: (-plan.worth(place), place))[:2]:
        near = (f for f in plan.divisions() if f.place in neighbours(plan.turn, place))
        guard = next((f for f in near if not _is_last_guard(plan, f)), None)
        if guard and plan.worth(place) >= WORTH_HOLDING:
            _march(plan, guard, place)


def _goal(plan: Plan) -> dict[str, int]:
    """How far each location is from what the side is after."""
    roles = (
        (Role.CAPITAL, Role.OIL, Role.SOVIET_SUPPLY) if plan.nation == GERMANY else (Role.ENTRY,)
    )
    goals = (p for role in roles for p in with_role(plan.turn, role) if p.key not in plan.own)
    goal = next(goals, None)
    routes = by_road(plan.turn, goal.key) if goal else {}
    return {end: route.length for end, route in routes.items()}


def _appeal(plan: Plan, target: str, goal: dict[str, int]) -> int:
    around = neighbours(plan.turn, target)
    relieves = any(
        force.surrounded for place in around for force in standing(plan.turn, plan.nation, place)
    )
    flanks = sum(place in plan.own for place in around)
    lure = plan.worth(target) + flanks + 8 * relieves - plan.enemies[target] + plan.luck()
    return lure - goal.get(target, 0)


def _storm(plan: Plan, target: str) -> None:
    turn, most = plan.turn, book(plan.turn).battle_divisions
    needed = max(TO_STORM, min(plan.enemies[target], most) * TO_BEAT[plan.nation])
    needed = needed * 3 // 4 if plan.chance else needed
    near = (force for force in plan.divisions() if force.place in neighbours(turn, target))
    free = [force for force in near if not _is_last_guard(plan, force)]
    weights = [load(turn, fit(turn, force)) for force in free]
    for count in range(1, min(most, plan.spare, len(free)) + 1):
        if sum(weights[:count]) >= needed and plan.can_march(count):
            for force in free[:count]:
                _march(plan, force, target)
            return


def attack(plan: Plan) -> None:
    """A third of the week's fuel is kept for bringing up the rest."""
    turn, goal, kept = plan.turn, _goal(plan), plan.spare // 3
    near = {there for force in plan.divisions() for there in neighbours(turn, force.place)}
    targets = sorted(key for key in near - plan.own if not turn.get(Location, key).abroad)
    appeal = {target: _appeal(plan, target, goal) for target in targets}
    for target in sorted(targets, key=lambda target: -appeal[target]):
        if plan.spare > kept:
            _storm(plan, target)


def close_up(plan: Plan) -> None:
    """Bring the strongest divisions that are behind the front nearer to it, by road or train."""
    for force in plan.divisions():
        if plan.depth[force.place] < 2 or not plan.spare:
            continue
        manned, fare = _manned(plan), plan.fare(force)

        def rank(end: str, manned: Counter[str] = manned) -> tuple[int, int, int, str]:
            return plan.depth[end], manned[end], plan.distance[end], end

        steps = [end for end in neighbours(plan.turn, force.place) if end in plan.supplied]
        lines = [end for end in plan.network.in_reach(force.place) if end not in plan.threatened]
        by_train = min(lines, key=rank, default=force.place)
        saved = plan.depth[force.place] - plan.depth[by_train]
        if saved >= max(2, fare) and plan.give(Train, fare, force=force.key, to=by_train):
            continue
        if steps and plan.depth[step := min(steps, key=rank)] < plan.depth[force.place]:
            _march(plan, force, step)


def fly(plan: Plan) -> None:
    """Support attacks on divisions. Otherwise fighters defend, which needs no order."""
    turn = plan.turn
    targets = {m.end for m in turn.of(March, plan.nation) if m.end not in plan.own}
    for air in plan.forces("air"):
        if near := [end for end in in_range(turn, air) if end in targets and plan.enemies[end]]:
            plan.give(SupportAttack, air_division=air.key, place=near[0])
            targets.remove(near[0])
