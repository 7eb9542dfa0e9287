"""A nation's goals: setting them, what has been made towards them, and their lines on the sheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Sum

from campaign.access import Access
from campaign.engine.forms import Filled, Values
from campaign.engine.inputs import Input, Pick, Quantities
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.models import Line
from campaign.receipts import seal
from campaign.sheets import Pen
from campaign.stages import TooLate
from economy.models import Stock
from rulesets.grand_strategy.economics.production import ProduceEquipment, not_equipment, tools_held
from rulesets.grand_strategy.economics.tooling import BuildTools, Retool
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.models.planning import ProductionGoals
from rulesets.grand_strategy.planner.outlook import MADE, count_made
from rulesets.grand_strategy.planner.plans import MOST_MONTHS, MOST_TYPES

PLANNED = {kind.name for kind in (ProduceEquipment, BuildTools, Retool)}


class ComingMonth(Input[int]):
    control = "select"

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {str(n): world.date(n) for n in range(world.now + 1, world.now + MOST_MONTHS + 1)}

    def load(self, world: World, nation: str, stored: str) -> int:
        if stored not in self.options(world, nation):
            raise Refusal(f"Choose one of the next {MOST_MONTHS} months.")
        return int(stored)


class Wanted(Filled):
    counts = Quantities(
        Pick("What you want, and how many", Equipment, not_equipment, detail=tools_held)
    )
    by = ComingMonth("In stock by the start of")

    def check(self, world: World) -> None:
        if len(self.counts) > MOST_TYPES:
            raise Refusal(f"A plan holds at most {MOST_TYPES} types.", field="counts")


def goals_of(pen: Pen) -> ProductionGoals:
    whose = {"campaign": pen.campaign, "nation": pen.nation}
    return ProductionGoals.objects.filter(**whose).first() or ProductionGoals(**whose)


def _store(pen: Pen, **fields: object) -> None:
    ProductionGoals.objects.update_or_create(fields, campaign=pen.campaign, nation=pen.nation)


def remember(pen: Pen, counts: dict[str, int], by: int) -> None:
    """A type that stays among the goals keeps what has been made of it."""
    since, now = goals_of(pen).since, pen.view.now
    _store(pen, counts=counts, by=by, since={key: min(since.get(key, now), now) for key in counts})


def made_so_far(access: Access, goals: ProductionGoals) -> Counter[str]:
    entries = access.entries().filter(nation=goals.nation, ledger=Stock.table().name, rule=MADE)
    made: Counter[str] = Counter()
    for turn in set(goals.since.values()):
        totals = entries.filter(turn__gte=turn).values_list("account").annotate(Sum("amount"))
        counted = count_made(totals.order_by())
        made.update({key: counted[key] for key, since in goals.since.items() if since == turn})
    return made


def is_planned(line: Line, goals: ProductionGoals) -> bool:
    """Whether a plan takes a line's place: it is for a goal, or the planner wrote it."""
    values = line["values"]
    if line["type"] not in PLANNED or values.get("static") or values.get("expatriate"):
        return False
    return values["equipment"] in goals.counts or [line["type"], values] in goals.written


def as_saved(pen: Pen, lines: Sequence[Line]) -> list[tuple[str, Values]]:
    """A plan's lines with every value that a form would give them, so that they compare equal."""
    return [
        (line["type"], {name: line["values"].get(name, one.default) for name, one in inputs})
        for line in lines
        for inputs in [pen.order_types[line["type"]].inputs.items()]
    ]


def sheet_with(pen: Pen, orders: Sequence[tuple[str, Values]]) -> list[tuple[str, Values]]:
    """The plan's lines go last, so that every other line is paid before them."""
    goals = goals_of(pen)
    other = (line for line in pen.sheet.lines if not is_planned(line, goals))
    return [*((line["type"], line["values"]) for line in other), *orders]


def is_on_sheet(pen: Pen, orders: Sequence[tuple[str, Values]]) -> bool:
    return sheet_with(pen, orders) == [(line["type"], line["values"]) for line in pen.sheet.lines]


@transaction.atomic
def put_on_sheet(pen: Pen, orders: Sequence[tuple[str, Values]], seen: str) -> None:
    """`seen` is the seal of the sheet that the plan was made for."""
    if is_on_sheet(pen, orders):
        return
    if seen != seal(pen):
        raise TooLate("Your sheet has changed since that plan was made, so nothing was put on it.")
    pen.rewrite([(pen.order_types[name], values) for name, values in sheet_with(pen, orders)], seen)
    _store(pen, written=list(orders))
