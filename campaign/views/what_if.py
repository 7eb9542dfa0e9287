"""What if: a nation's next turns under its sheet or a trial plan, and two of them compared."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.urls import path, reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign import projections, receipts
from campaign.access import Access
from campaign.digests import digest
from campaign.engine.forms import InputForm
from campaign.engine.orders import Order
from campaign.engine.projecting import MOST_TURNS
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.models.trials import Trial, TrialLine
from campaign.projections import SHEET, Projection, find_plan, projected
from campaign.stages import TooLate
from campaign.trials import MOST_PLANS, Trials
from campaign.views.seated import Request, page, seated

SPANS = (3, 6, 12, 18, MOST_TURNS)
USUAL_SPAN = 12
FOR_GOOD = "always"


class Naming(forms.Form):
    name = forms.CharField(
        max_length=40,
        error_messages={
            "required": "Give the plan a name.",
            "max_length": "A plan's name has at most %(limit_value)d characters.",
        },
    )


class Timing(forms.Form):
    """When a plan's line is given."""

    first = forms.TypedChoiceField(label="When", coerce=int)
    until = forms.ChoiceField(label="How often", required=False)

    def __init__(self, trials: Trials, kind: type[Order], data: Any, **options: Any) -> None:
        super().__init__(data, prefix="plan", **options)
        view, soonest = trials.pen.view, trials.soonest(kind.name)
        dates = {turn: view.date(turn) for turn in trials.turns if turn >= soonest}
        unit = view.ruleset.calendar.unit
        until = {str(turn): f"Every {unit} up to {date}" for turn, date in dates.items()}
        until = {"": "Once", FOR_GOOD: f"Every {unit}"} | until
        for name, field in self.fields.items():
            assert isinstance(field, forms.ChoiceField)
            field.choices = dates if name == "first" else until
            field.error_messages["invalid_choice"] = f"That {unit} is past, or too far ahead."
        self.fields["until"].initial = FOR_GOOD if kind.standing else ""
        if kind.name not in trials.pen.order_types:
            del self.fields["until"]

    def clean(self) -> None:
        first, until = self.cleaned_data.get("first"), self.cleaned_data.get("until")
        self.last = None if until == FOR_GOOD else int(until) if until else first
        if first and self.last is not None and self.last < first:
            self.add_error("until", "It cannot end before it begins.")

    @staticmethod
    def of(line: TrialLine) -> dict[str, object]:
        once = line["last"] == line["first"]
        return {"first": line["first"], "until": "" if once else line["last"] or FOR_GOOD}


def _own(access: Access, key: str, stage: str | None = None) -> Trials:
    if trials := access.trials(key, stage):
        return trials
    raise Http404("Only a nation's own team has its plans.")


def _back(access: Access, key: str, code: str = SHEET) -> HttpResponse:
    return redirect(reverse("what-if", args=[access.campaign.slug, key], query={"plan": code}))


def _span(request: Request) -> int:
    return next((n for n in SPANS if str(n) == request.GET.get("turns")), USUAL_SPAN)


def _menu(trials: Trials, shown: Projection) -> dict[str, list[type[Order]]]:
    """By phase, the orders that are on offer in any turn of the projection."""
    pen, left = trials.pen, set(trials.kinds.values())
    views, menu = [pen.view, *(step.after for step in shown.steps)], {}
    for phase in pen.view.ruleset.phases_from():
        kinds = [one for one in dict.fromkeys((*phase.declarations, *phase.orders)) if one in left]
        left.difference_update(kinds)
        if offered := [one for one in kinds if any(one.offered(v, pen.nation) for v in views)]:
            menu[phase.title] = offered
    return menu


@require_safe
@seated
def what_if(request: Request, access: Access, key: str) -> HttpResponse:
    nation, trials, turns = access.own_nation(key), access.trials(key), _span(request)
    pen = trials.pen if trials else access.pen(key)
    codes = dict.fromkeys(filter(None, (request.GET.get("plan") or SHEET, request.GET.get("with"))))
    shown = [projected(pen, trials, code, turns) for code in codes]
    context: dict[str, Any] = {"plan": None}
    if trials and (plan := trials.plans.get(shown[0].code)):
        context = {"plan": plan, "menu": _menu(trials, shown[0]), "seal": receipts.seal(pen)}
    return page(
        request,
        "what_if/page.html",
        access,
        nation=nation,
        pen=pen,
        trials=trials,
        shown=shown,
        compared=list(projections.compared(*shown)) if shown[1:] else [],
        turns=turns,
        spans=SPANS,
        most_plans=MOST_PLANS,
        mark=digest,
        **context,
    )


@require_safe
@seated
def one_turn(request: Request, access: Access, key: str, code: str, turn: int) -> HttpResponse:
    """The workings behind one row of the table."""
    nation, pen = access.own_nation(key), access.pen(key)
    ahead = turn - pen.view.now
    shown = projected(pen, access.trials(key), code, ahead + 1 if ahead < MOST_TURNS else 0)
    if not shown.steps or (step := shown.steps[-1]).turn.now != turn:
        raise Http404("The projection does not reach that turn.")
    return page(
        request,
        "what_if/turn.html",
        access,
        nation=nation,
        shown=shown,
        step=step,
        balances=projections.balances(step),
        news=projections.news(step),
        has_next=ahead + 1 < MOST_TURNS and not step.turn.ends_campaign,
    )


def _name(request: Request) -> str:
    form = Naming(request.POST)
    if not form.is_valid():
        raise Refusal(str(form.errors["name"][0]))
    return str(form.cleaned_data["name"])


@require_POST
@seated
def start(request: Request, access: Access, key: str) -> HttpResponse:
    trials, source = _own(access, key), request.POST.get("from", "")
    if source == SHEET:
        lines = list(trials.from_sheet())
    else:
        lines = find_plan(trials, source).lines if source else []
    try:
        return _back(access, key, trials.start(_name(request), lines).code)
    except Refusal as refusal:
        messages.error(request, refusal.reason)
        return _back(access, key)


@require_POST
@seated
def act(request: Request, access: Access, key: str, code: str) -> HttpResponse:
    """A plan's buttons."""
    trials = _own(access, key, request.POST.get("stage", ""))
    plan, (verb, *words) = find_plan(trials, code), request.POST.get("do", "").split(" ")
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 10]
    try:
        match verb, numbers, words:
            case "move", [number, position], _:
                trials.move(code, number, position)
            case "remove", [number], [_, seen]:
                trials.remove(code, number, seen)
            case "rename", [], []:
                trials.rename(code, _name(request))
            case "delete", [], []:
                trials.delete(code)
                messages.success(request, f"“{plan.name}” is deleted.")
                return _back(access, key)
            case "adopt", _, [seal, seen]:
                if seen != digest(plan.lines):
                    raise TooLate("A teammate has just changed this plan. Look at it again first.")
                trials.adopt(plan, seal)
                messages.success(request, f"This part of “{plan.name}” is on your sheet.")
                return redirect("sheet", access.campaign.slug, key)
            case _:
                return HttpResponseBadRequest("A plan has no such button.")
    except (TooLate, Refusal) as error:
        messages.error(request, str(error))
    return _back(access, key, code)


def _view_in(trials: Trials, plan: Trial, turn: int, without: int) -> World:
    """The nation's view when a turn begins, as the plan's other lines would leave it."""
    view = trials.pen.view
    steps = Projection.of_plan(trials, plan, turn - view.now, without).steps
    return steps[-1].after.on(turn) if steps else view


@require_http_methods(["GET", "POST"])
@seated
def write(request: Request, access: Access, key: str, code: str, number: int = 0) -> HttpResponse:
    """An order's own form, offering what the nation would have by then."""
    trials = _own(access, key)
    plan = find_plan(trials, code)
    old = next((line for line in plan.lines if line["number"] == number), None)
    kind = trials.kinds.get(old["type"] if old else request.GET.get("type", ""))
    if kind is None:
        messages.error(request, "That line is no longer there." if number else "Choose an order.")
        return _back(access, key, code)
    posted = request.POST if request.method == "POST" else None
    asked = request.POST.get("plan-first") or request.GET.get("turn") or (old and old["first"])
    turn = next((one for one in trials.turns if str(one) == str(asked)), 0)
    turn = max(turn, trials.soonest(kind.name))
    timing = Timing(trials, kind, posted, initial=(Timing.of(old) if old else {}) | {"first": turn})
    view = _view_in(trials, plan, turn, without=number)
    form = InputForm(kind, view, key, posted, initial=old and old["values"])
    status, seen = 200 if posted is None else 422, request.POST.get("seen")
    if form.is_valid() & timing.is_valid():
        line = TrialLine(
            number=number, type=kind.name, values=form.values, first=turn, last=timing.last
        )
        try:
            trials.change(code, line, seen or "") if old else trials.add(code, line)
            return _back(access, key, code)
        except Refusal as refusal:
            form.add_error(None, refusal.reason)
        except TooLate as error:
            # The form now belongs to the line as it is, so saving again is a choice.
            status, seen = 409, None
            form.add_error(None, f"{error} What you typed is not saved, and is kept here.")
    context = {"plan": plan, "form": form, "timing": timing, "seen": seen or digest(old)}
    nation = access.own_nation(key)
    return page(request, "what_if/line.html", access, status, nation=nation, line=old, **context)


urlpatterns = [
    path("", what_if, name="what-if"),
    path("plans/", start, name="start-plan"),
    path("plans/<slug:code>/do/", act, name="plan-action"),
    path("plans/<slug:code>/lines/new/", write, name="plan-line"),
    path("plans/<slug:code>/lines/<int:number>/", write, name="plan-line"),
    path("plans/<slug:code>/turns/<int:turn>/", one_turn, name="projected-turn"),
]
