"""The page for the clock and the schedule, and the buttons that move, pause and reopen."""

from __future__ import annotations

import datetime
from itertools import accumulate

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from campaign import deadlines
from campaign.admin.pages import desk_page, unless_too_late
from campaign.admin.scope import desk_of
from campaign.attendance import Attendance
from campaign.clocks import readers_time
from campaign.models import Campaign
from campaign.schedule_forms import TimekeepingForm

EXTENSION = datetime.timedelta(hours=24)
LAST_YEAR = 2999
FORESEEN = 3


class DeadlineForm(forms.Form):
    deadline = forms.DateTimeField()

    def clean_deadline(self) -> datetime.datetime:
        deadline: datetime.datetime = self.cleaned_data["deadline"]
        if deadline.year > LAST_YEAR:
            raise forms.ValidationError(f"Give a year up to {LAST_YEAR}.")
        if deadline <= timezone.now():
            raise forms.ValidationError("The deadline must be in the future.")
        return deadline.astimezone(datetime.UTC)

    def in_zone_of(self, campaign: Campaign) -> datetime.datetime | None:
        with timezone.override(campaign.zone):
            return self.cleaned_data["deadline"] if self.is_valid() else None


def posted_deadline(request: HttpRequest, campaign: Campaign) -> datetime.datetime | None:
    form = DeadlineForm(request.POST)
    if deadline := form.in_zone_of(campaign):
        return deadline
    messages.error(request, f"Deadline: {form.errors['deadline'][0]} Nothing was changed.")
    return None


def suggested_deadline(campaign: Campaign) -> datetime.datetime:
    """It is put in the form as a time, so that a button pressed twice adds its hours once."""
    if campaign.stage.paused:
        return deadlines.after_pause(campaign)
    return max(campaign.stage.deadline, timezone.now()) + EXTENSION


@require_http_methods(["GET", "POST"])
def page(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign = access.campaign
    form = TimekeepingForm(campaign, request.POST or None)
    if form.is_valid():
        form.apply(access.user)
        messages.success(request, "The schedule is saved. The open window keeps its deadline.")
        return redirect("admin:deadlines", slug)
    start = max(campaign.stage.deadline, timezone.now())
    coming = accumulate(range(FORESEEN), lambda at, _: campaign.deadline_after(at), initial=start)
    return desk_page(
        request,
        access,
        "deadlines",
        "Deadlines",
        form=form,
        attendance=Attendance(campaign),
        extended=suggested_deadline(campaign),
        coming=list(coming)[1:],
    )


@require_POST
def move(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, code = access.campaign, request.POST.get("stage", "")
    with unless_too_late(request):
        if deadline := posted_deadline(request, campaign):
            until = readers_time(deadline, campaign)
            if "nation" in request.POST:
                nation = access.nation(request.POST["nation"])
                deadlines.reopen_for(campaign.pk, code, nation.key, deadline, access.user)
                messages.success(request, f"{nation.name} has until {until}.")
            else:
                deadlines.set_deadline(campaign.pk, code, deadline, access.user)
                messages.success(request, f"The deadline is moved. Orders are open until {until}.")
    return redirect("admin:desk", slug)


@require_POST
def pause(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    with unless_too_late(request):
        deadlines.pause(access.campaign.pk, request.POST.get("stage", ""), access.user)
    return redirect("admin:desk", slug)
