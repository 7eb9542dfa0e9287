"""Finding the cheapest steps for a problem, or the limits that forbid it.

Cities, rounding and the queue for tools make the programme far harder, and seldom change what it is
best to build. So a sketch is solved without them, which bounds the cost from below. Its tools are
then given their months, its runs are moved until little is lost to rounding, and all is shared out
among the cities. A plan that meets the bound is the cheapest. Otherwise the search goes wider.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import ceil, inf

from economy.models import ToolKind
from rulesets.grand_strategy.economics.production import ProduceEquipment
from rulesets.grand_strategy.planner.model import Counts, Model, Sketch
from rulesets.grand_strategy.planner.outlook import pooled
from rulesets.grand_strategy.planner.solver import Clock
from rulesets.grand_strategy.planner.steps import Limit, Problem, Step, Work

PATIENCE = 4
"""How many times the usual time a search may take while it has no plan at all."""


@dataclass(frozen=True)
class Found:
    counts: Counts | None = None
    cost: float = inf
    least: float = 0
    """No plan costs fewer EP. It is infinite where there is proved to be none."""


def _whole(bound: float) -> float:
    return bound if bound == inf else ceil(max(0, bound) - 1e-6)


def _cheapest(model: Model, clock: Clock, below: float = inf) -> Found:
    bills = dict.fromkeys(model.bills, 1)
    if below < inf:
        model.at_most(bills, int(below) - 1)
    answer = model.minimise(bills, clock, model.gap)
    cost = sum(answer.values[bill] for bill in bills) if answer.values else inf
    return Found(model.counts(answer), cost, min(below, _whole(answer.bound)))


def _totals(counts: Counts) -> Counter[Step]:
    totals: Counter[Step] = Counter()
    for step, count in counts.items():
        totals[step.anywhere] += count
    return totals


def _tooling(
    problem: Problem, steps: Mapping[Step, int], totals: Mapping[Work, int], clock: Clock
) -> Counter[Step] | None:
    """When to order tools, given some of the totals, if runs need not be whole."""
    near = {step: most for step in steps if (most := totals.get(step.work, steps[step]))}
    model = Model(problem, near)
    model.loosen([*model.bills, *(column for column, step in model.steps.items() if step.items)])
    for work, terms in model.alike(lambda step: step.work).items():
        if work in totals:
            model.exactly(terms, totals[work])
    counts = model.counts(model.minimise(dict.fromkeys(model.bills, 1), clock, Sketch.gap))
    return None if counts is None else _totals({s: n for s, n in counts.items() if not s.items})


def _scheduled(
    problem: Problem,
    steps: Mapping[Step, int],
    draft: Mapping[Work, int],
    stage: Callable[[], Clock],
) -> Found:
    """The best months for a sketch's totals or, if they do not fit, for its new lines alone."""
    new = {work: count for work, count in draft.items() if work[0] is not ProduceEquipment}
    lines = {work: count for work, count in new.items() if work[2] == ToolKind.LINE}
    for totals in (draft, lines):
        if (tools := _tooling(problem, steps, totals, stage())) is not None:
            runs = {s: most for s in steps if s.items and (most := totals.get(s.work, steps[s]))}
            model = Model(problem, runs | tools)
            for step, terms in model.alike(lambda step: step.anywhere).items():
                if not step.items:
                    model.exactly(terms, tools[step])
            if (found := _cheapest(model, stage())).counts:
                return replace(found, least=0)
    return Found()


def _shared_out(problem: Problem, found: Found, clock: Clock) -> Found:
    """At most these steps, for no more EP: in few cities, and with none that is not needed."""
    if found.counts is None:
        return Found()
    model = Model(problem, totals := _totals(found.counts))
    for step, terms in model.alike(lambda step: step.anywhere).items():
        model.at_most(terms, totals[step])
    model.at_most(dict.fromkeys(model.bills, 1), int(found.cost))
    sites = problem.months[0].sites
    ranks = {key: n for n, key in enumerate(sorted(sites, key=lambda key: -sites[key].room))}
    weights = {
        column: float(step.points) * (1 + ranks.get(step.site, 0) / len(ranks) / 100)
        for column, step in model.steps.items()
    }
    counts = model.counts(model.minimise(weights, clock, min(weights.values(), default=0)))
    return Found(counts, found.cost) if counts else Found()


def _better(one: Found, other: Found) -> Found:
    return replace(other if other.cost < one.cost else one, least=max(one.least, other.least))


def search(problem: Problem, seconds: float) -> Found:
    """The cheapest plan that about so many seconds' work finds."""
    if not problem.wanted:
        return Found({}, 0)
    steps, loose = problem.steps(), replace(problem, months=pooled(problem.months))
    clock = Clock(seconds, within=(patience := Clock(seconds * PATIENCE)), hasty=True)

    def share(part: float) -> Clock:
        return Clock(seconds * part, within=clock)

    def placed(found: Found) -> Found:
        """It may go on for long, since without its cities the plan would be lost."""
        return _shared_out(problem, found, Clock(seconds * 0.15, seconds, clock))

    sketch = Sketch(loose, steps)
    sketching = Clock(seconds * 0.6, seconds * 0.4, clock, hasty=True)
    answer = sketch.minimise(dict.fromkeys(sketch.bills, 1), sketching, sketch.gap)
    best = Found(least=_whole(answer.bound))
    if draft := sketch.drafted(answer):
        timed = _scheduled(loose, steps, draft, lambda: share(0.4))
        best = _better(best, placed(timed))
        if best.counts is None:
            best = _better(best, _scheduled(problem, steps, draft, lambda: share(0.5)))
    for wider in (loose, problem):
        if best.cost <= best.least:
            break
        model = Model(wider, steps)
        if best.counts and not clock.affords(model.size):
            break
        limit = clock if best.counts else share(1) if wider is loose else patience
        found = _cheapest(model, limit, best.cost)
        best = _better(best, replace(placed(found), least=found.least))
        best = _better(best, found) if wider is problem else best
    return best


def possible(problem: Problem, seconds: float, within: Clock | None = None) -> bool | None:
    """Whether there is any plan. It gives None if the time ran out."""
    steps = problem.steps()
    loose = Model(replace(problem, months=pooled(problem.months)), steps)
    answer = loose.minimise({}, Clock(seconds, within=within))
    if answer.impossible:
        return False
    if (draft := loose.counts(answer)) is not None:
        placing = Model(problem, _totals(draft))
        if placing.minimise({}, Clock(seconds, within=within)).values is not None:
            return True
    answer = Model(problem, steps).minimise({}, Clock(seconds, within=within))
    return False if answer.impossible else None if answer.values is None else True


def binding(problem: Problem, seconds: float) -> list[Limit]:
    """Limits that would all have to be eased for the goals to be met, and that would be enough.

    It is empty where the date is too soon for any means.
    """
    lifted = set(Limit)
    if not possible(problem.without(lifted), seconds):
        return []
    for limit in reversed(Limit):
        if lifted != {limit} and possible(problem.without(lifted - {limit}), seconds):
            lifted.remove(limit)
    return [limit for limit in Limit if limit in lifted]
