"""The pages on which a GM rules on orders and phases, writes paragraphs and schedules events."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign import drafts
from campaign.access import Access
from campaign.admin.pages import desk_page, unless_too_late
from campaign.admin.scope import desk_of
from campaign.engine import last_word
from campaign.engine.discretion import AnnounceEvent
from campaign.engine.forms import Filled, InputForm
from campaign.engine.inputs import Maybe, Pick, Prose
from campaign.engine.refusals import Refusal
from campaign.engine.results import Result
from campaign.models import GM, Nation
from campaign.overruling import Gavel, in_force, turn_of
from campaign.sheets import mark
from campaign.stages import TooLate

form_page = require_http_methods(["GET", "HEAD", "POST"])


def gavel(request: HttpRequest, access: Access) -> Gavel:
    return Gavel(access.campaign.pk, request.POST.get("stage", ""), access.user)


@contextmanager
def objections(form: forms.Form) -> Iterator[None]:
    """Put what is wrong on the form, which keeps all that was typed."""
    try:
        yield
    except (TooLate, Refusal) as error:
        form.add_error(None, str(error))
    except ValidationError as error:
        for name, problems in error.update_error_dict({}).items():
            form.add_error(name if name in form.fields else None, ValidationError(problems))


def _result(access: Access) -> Result | None:
    draft = drafts.current(access.campaign)
    return drafts.contents(draft)["result"] if draft else None


def _orders_url(slug: str, nation: str) -> str:
    return reverse("admin:orders", args=[slug], query={"nation": nation})


@require_safe
def orders(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    nations = sorted(access.world.all(Nation), key=lambda nation: (nation.neutral, nation.name))
    nation = access.nation(request.GET.get("nation", nations[0].key))
    pen, result, rulings = access.pen(nation.key), _result(access), in_force(access.campaign)
    ended = {one["number"]: one for one in result["outcomes"].get(nation.key, ())} if result else {}
    lines = [
        (
            line,
            pen.in_words(line),
            ended.get(line["number"]),
            rulings.get(f"{last_word.LINES}{nation.key}:{line['number']}"),
        )
        for line in pen.sheet.lines
    ]
    title = f"Orders of {nation.name}"
    return desk_page(request, access, "lines", title, nations=nations, nation=nation, lines=lines)


class LineForm(forms.Form):
    reason = forms.CharField(max_length=500, help_text="The nation reads this in its report.")


@form_page
def line(request: HttpRequest, slug: str, key: str, number: int) -> HttpResponse:
    access = desk_of(request, slug)
    nation, pen = access.nation(key), access.pen(key)
    try:
        written = pen.line(number)
    except TooLate as error:
        raise Http404(str(error)) from error
    kind, vetoing = pen.order_types[written["type"]], "veto" in request.POST
    ruling = in_force(access.campaign).get(f"{last_word.LINES}{key}:{number}")
    alike = ruling and ruling.answer["was"]["type"] == written["type"]
    values = (ruling and alike and ruling.answer["values"]) or written["values"]
    why = LineForm(request.POST or None, initial={"reason": ruling.note if ruling else ""})
    posted = None if vetoing else request.POST or None
    form = InputForm(kind, pen.reported, key, posted, initial=values, prefix="order")
    if why.is_valid() and (vetoing or form.is_valid()):
        seen, reason = request.POST.get("seen", ""), why.cleaned_data["reason"]
        with objections(why):
            changed = None if vetoing else form.values
            gavel(request, access).rule_on_line(key, number, seen, changed, reason)
            messages.success(request, f"The order is {'vetoed' if vetoing else 'changed'}.")
            return redirect(_orders_url(slug, key))
    more = {"text": pen.in_words(written), "seen": mark(written)}
    title = f"Change or veto an order of {nation.name}"
    return desk_page(request, access, "line", title, nation=nation, form=form, why=why, **more)


class SkipForm(forms.Form):
    phase = forms.ChoiceField()
    reason = forms.CharField(max_length=500, help_text="Every nation reads this in its report.")


@form_page
def phases(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, rulings = access.campaign, in_force(access.campaign)
    coming = (p for p in campaign.ruleset.phases_from(campaign.stage.name) if p.held(access.world))
    skips = {p.title: rulings.get(last_word.skips(campaign.stage.turn) + p.title) for p in coming}
    form = SkipForm(request.POST or None, initial=request.GET.dict())
    form.fields["phase"] = forms.ChoiceField(choices=[("", ""), *((one, one) for one in skips)])
    if form.is_valid():
        with objections(form):
            gavel(request, access).skip(form.cleaned_data["phase"], form.cleaned_data["reason"])
            messages.success(request, "The phase is skipped.")
            return redirect("admin:desk", slug)
    title = f"The phases of {campaign.date}"
    return desk_page(request, access, "phases", title, form=form, skips=skips)


class Paragraph(Filled):
    to = Maybe(Pick("For", Nation, help="With none, it is for every report and the gazette."))
    text = Prose("Your words")


@form_page
def paragraphs(request: HttpRequest, slug: str) -> HttpResponse:
    access, prefix = desk_of(request, slug), last_word.PARAGRAPHS
    rulings = sorted(in_force(access.campaign).items())
    written = {key.removeprefix(prefix): one for key, one in rulings if key.startswith(prefix)}
    nation = request.GET.get("nation", "")
    initial = {"to": nation, "text": written[nation].answer["text"] if nation in written else ""}
    form = InputForm(Paragraph, access.world, GM, request.POST or None, initial=initial)
    if form.is_valid():
        with objections(form):
            if (to := form.values["to"] or "") != nation and to in written:
                raise Refusal("They have a paragraph already. Choose Edit beside it to add to it.")
            gavel(request, access).write_paragraph(to, form.values["text"])
            messages.success(request, "The paragraph is saved.")
            return redirect("admin:paragraphs", slug)
    result = _result(access)
    public = [news for news in result["news"] if news["audience"] is None] if result else None
    more = {"written": written, "public": public, "words": last_word.WORDS}
    return desk_page(request, access, "paragraphs", "Your paragraphs", form=form, **more)


@form_page
def events(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    pen = access.pen(GM, request.POST.get("stage"))
    form = InputForm(AnnounceEvent, access.world, GM, request.POST or None)
    if form.is_valid():
        with objections(form):
            pen.add(AnnounceEvent, form.values)
            messages.success(request, "The event is scheduled.")
            return redirect("admin:events", slug)
    campaign = access.campaign
    lines = [line for line in pen.sheet.lines if line["type"] == AnnounceEvent.name]
    lines.sort(key=lambda line: AnnounceEvent.due(access.world, line["values"]))
    later = [r for r in in_force(campaign).values() if (turn_of(r) or 0) > campaign.stage.turn]
    return desk_page(request, access, "events", "Events", form=form, lines=lines, later=later)


@require_POST
def withdraw(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    with unless_too_late(request):
        gavel(request, access).withdraw(request.POST.get("ruling", ""))
        messages.success(request, "The ruling is withdrawn.")
    return redirect("admin:desk", slug)
