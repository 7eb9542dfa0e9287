"""The planner's page."""

from typing import Any

from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from campaign.access import Access
from campaign.engine.forms import InputForm
from campaign.engine.refusals import Refusal
from campaign.receipts import seal
from campaign.sheets import Pen
from campaign.stages import TooLate
from campaign.views.seated import Request, page, seated
from rulesets.grand_strategy.economics.production import not_equipment
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.models.planning import ProductionGoals
from rulesets.grand_strategy.planner.goals import (
    Wanted,
    as_saved,
    goals_of,
    is_on_sheet,
    is_planned,
    made_so_far,
    put_on_sheet,
    remember,
)
from rulesets.grand_strategy.planner.plans import MOST_MONTHS, MOST_TYPES, Plan, Planner


def _signer(pen: Pen) -> Signer:
    """The button carries the very lines that were shown, which hold for one sheet and stage."""
    return Signer(salt=f"plan:{pen.campaign.slug}:{pen.nation}:{pen.stage_code}")


def _can_make(pen: Pen, key: str) -> bool:
    item = pen.view.find(Equipment, key)
    return item is not None and not not_equipment(pen.view, pen.nation, item)


def _planned(access: Access, pen: Pen, goals: ProductionGoals) -> dict[str, Any]:
    view, made = pen.view, made_so_far(access, goals)
    other = [line for line in pen.sheet.lines if not is_planned(line, goals)]
    wanted = {key: n - made[key] for key, n in goals.counts.items() if _can_make(pen, key)}
    plan = Planner(view, pen.nation, pen.campaign.stage.name, other).plan(wanted, goals.by)
    context = {
        "names": {key: view.mention(Equipment, key) for key in goals.counts},
        "made": made,
        "wanted": wanted,
        "replaced": [pen.in_words(line) for line in pen.sheet.lines if line not in other],
    }
    if not isinstance(plan, Plan):
        return context | {"failure": plan}
    orders = as_saved(pen, plan.months[0].lines)
    signed = _signer(pen).sign_object([orders, seal(pen)], compress=True)
    return context | {"plan": plan, "signed": signed, "ordered": is_on_sheet(pen, orders)}


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def planner(request: Request, access: Access, key: str) -> HttpResponse:
    nation, pen = access.own_nation(key), access.pen(key)
    goals, posted = goals_of(pen), request.method == "POST"
    initial = {"counts": goals.counts, "by": str(goals.by) if goals.by > pen.view.now else ""}
    form = InputForm(Wanted, pen.view, key, request.POST if posted else None, initial=initial)
    if form.is_valid():
        remember(pen, form.values["counts"], int(form.values["by"]))
        return redirect("planner", access.campaign.slug, key)
    context: dict[str, Any] = {"plan": None, "failure": None}
    context |= {"most_types": MOST_TYPES, "most_months": MOST_MONTHS}
    if goals.counts and not posted:
        context |= _planned(access, pen, goals)
    context |= {"nation": nation, "pen": pen, "goals": goals, "form": form}
    return page(request, "planner/page.html", access, 422 if posted else 200, **context)


@require_POST
@seated
def forget(request: Request, access: Access, key: str) -> HttpResponse:
    remember(access.pen(access.own_nation(key).key), {}, 0)
    messages.success(request, "The goals are forgotten. Your sheet is as it was.")
    return redirect("planner", access.campaign.slug, key)


@require_POST
@seated
def order(request: Request, access: Access, key: str) -> HttpResponse:
    pen = access.pen(access.own_nation(key).key)
    try:
        orders, seen = _signer(pen).unsign_object(request.POST.get("plan", ""))
        put_on_sheet(pen, [(name, values) for name, values in orders], seen)
    except BadSignature:
        messages.error(
            request, "The game has moved on since that plan was made. Here is a new one."
        )
    except (Refusal, TooLate) as obstacle:
        messages.error(request, str(obstacle))
    else:
        messages.success(request, "This month's part of the plan is on your sheet.")
        return redirect("sheet", access.campaign.slug, key)
    return redirect("planner", access.campaign.slug, key)
