"""Starting a campaign, and the few things about one that are no part of its rules."""

from __future__ import annotations

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from campaign.admin.pages import framed
from campaign.admin.scope import desks
from campaign.engine.registry import RULESETS
from campaign.engine.settings import Origin
from campaign.figures import listed
from campaign.models import Campaign
from campaign.stages import log
from campaign.starting import NewCampaignForm


def _page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    body = render_to_string(f"people/{template}.html", context, request, using="jinja2")
    return framed(request, title, body)


def new_campaign(request: HttpRequest) -> HttpResponse:
    assert request.user.is_authenticated
    openings = {
        f"{name}/{opening.name}": (ruleset, opening)
        for name, ruleset in RULESETS.items()
        for opening in ruleset.openings
    }
    code = request.POST.get("opening") or request.GET.get("opening", "")
    if code not in openings:
        return _page(request, "openings", "Start a campaign", rulesets=RULESETS.values())
    ruleset, opening = openings[code]
    form = NewCampaignForm(ruleset, opening, request.POST or None)
    if form.is_valid():
        campaign = form.start(request.user)
        messages.success(request, f"{campaign.name} is open for the {campaign.window.orders}.")
        return redirect("admin:people", campaign.slug)
    title = f"Start a campaign of {ruleset.title}"
    return _page(request, "new_campaign", title, form=form, code=code, Origin=Origin)


@admin.register(Campaign)
class CampaignAdmin(admin.ModelAdmin[Campaign]):
    list_display = ["name", "date", "desk"]
    fields = ["name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        own = [desk.campaign.pk for desk in desks(request)]
        return Campaign.objects.filter(pk__in=own).select_related("latest_stage")

    def desk(self, campaign: Campaign) -> str:
        url = reverse("admin:desk", args=[campaign.slug])
        return format_html('<a href="{}">Open the desk</a>', url)

    def add_view(self, request: HttpRequest, *_: Any, **__: Any) -> HttpResponse:
        return new_campaign(request)

    def save_model(self, request: HttpRequest, obj: Campaign, form: Any, change: bool) -> None:
        assert request.user.is_authenticated
        # Only these: the other columns belong to whoever holds the campaign's lock.
        obj.save(update_fields=form.changed_data)
        if changes := [f"{form[name].label}: {form[name].value()}" for name in form.changed_data]:
            log(obj, request.user, f"Changed the campaign. {listed(changes)}.")

    def _may(self, request: HttpRequest, obj: Campaign | None = None) -> bool:
        return self.admin_site.has_permission(request)

    has_module_permission = has_view_permission = has_add_permission = has_change_permission = _may

    def has_delete_permission(self, request: HttpRequest, obj: Campaign | None = None) -> bool:
        return False
