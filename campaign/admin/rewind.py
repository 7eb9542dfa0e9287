"""Choosing how far to rewind, and the warning that comes before it."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaign import rewinding
from campaign.admin.deadlines import DeadlineForm
from campaign.admin.last_word import form_page, objections
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.models import Letter, Report, Revision
from campaign.rewinding import Rewind

REVISIONS_A_PAGE = 50


@require_safe
def revisions(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    found = Revision.ever.filter(campaign=access.campaign).select_related("author").defer("stamps")
    shown = Paginator(found.order_by("-number"), REVISIONS_A_PAGE).get_page(request.GET.get("page"))
    return desk_page(request, access, "revisions", "Rewind", shown=shown)


class RewindForm(DeadlineForm):
    reason = forms.CharField(max_length=500, help_text="Everyone at the table reads it.")
    reseed = forms.BooleanField(label="Change the seeds, and tell everyone so", required=False)
    seen = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, plan: Rewind, data: Any) -> None:
        initial = {"deadline": plan.usual_deadline, "reseed": plan.secrets_known}
        super().__init__(data, initial=initial)
        deadline = self.fields["deadline"]
        deadline.label = f"New deadline ({plan.campaign.time_zone})"
        deadline.widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        if not plan.stages:
            del self.fields["deadline"]
        if not plan.dice_known:
            del self.fields["reseed"]


def _sent(plan: Rewind) -> list[dict[str, Any]]:
    """Each published stage, with how many reports it made and how many letters have left."""
    reports = Report.objects.filter(stage__in=plan.stages).values_list("stage")
    letters = Letter.objects.filter(report__stage__in=plan.stages, status=Letter.Status.SENT)
    made = dict(reports.annotate(Count("pk")))
    mailed = dict(letters.values_list("report__stage").annotate(Count("pk")))
    return [
        {"stage": stage, "reports": made.get(stage.pk, 0), "mailed": mailed.get(stage.pk, 0)}
        for stage in plan.stages
        if stage.published
    ]


@form_page
def rewind(request: HttpRequest, slug: str, first: int) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, plan = access.campaign, Rewind(access.campaign, first)
    if plan.target is None:
        raise Http404("That cannot be undone, or a rewind has undone it already.")
    with timezone.override(campaign.zone):
        form = RewindForm(plan, request.POST or None)
        if form.is_valid():
            typed = form.cleaned_data
            with objections(form):
                rewinding.rewind(
                    campaign.pk,
                    first,
                    typed["seen"],
                    access.user,
                    typed["reason"],
                    typed.get("deadline"),
                    reseed=typed.get("reseed", False),
                )
                messages.success(request, f"The campaign is rewound to {plan.window.date}.")
                return redirect("admin:desk", slug)

        return desk_page(
            request,
            access,
            "rewind",
            f"Rewind to {plan.window.date}",
            form=form,
            plan=plan,
            sent=_sent(plan),
        )
