"""Every list in the admin shows one campaign, and only one that this person is a GM of."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.urls import URLPattern

from campaign.access import WATCHING, Access
from campaign.models import Nation, Seat

CHOSEN = "campaign"


def desks(request: HttpRequest) -> list[Access]:
    """This person's campaigns as a GM, fetched once for the request."""
    user = request.user
    if not user.is_authenticated:
        return []
    if "desks" not in vars(request):
        seats = Seat.objects.held_by(user).with_campaign().filter(role=Seat.Role.GM)
        vars(request)["desks"] = [Access(seat, user) for seat in seats.order_by("campaign__name")]
    found: list[Access] = vars(request)["desks"]
    return found


def desk_of(request: HttpRequest, slug: str) -> Access:
    """The desk of this campaign, which from now on is the one that the lists show.

    Opening it ends any look through a nation's eyes.
    """
    for access in desks(request):
        if access.campaign.slug == slug:
            if request.session.get(CHOSEN) != slug:
                request.session[CHOSEN] = slug
            if "HX-Request" not in request.headers:
                request.session.pop(WATCHING, None)
            return access
    raise Http404("You are not a GM of such a campaign.")


def chosen(request: HttpRequest) -> Access:
    if CHOSEN in request.GET:
        return desk_of(request, request.GET[CHOSEN])
    last = (desk for desk in desks(request) if desk.campaign.slug == request.session.get(CHOSEN))
    return next(last, desks(request)[0])


class CampaignFilter(admin.SimpleListFilter):
    title = parameter_name = CHOSEN

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        self.slug = chosen(request).campaign.slug
        return [(desk.campaign.slug, desk.campaign.name) for desk in desks(request)]

    def value(self) -> str:
        return self.slug

    def choices(self, changelist: Any) -> Iterator[Any]:
        _all, *campaigns = super().choices(changelist)
        return iter(campaigns)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset  # `Scoped.get_queryset` has done it, for every view.


class NationFilter(admin.SimpleListFilter):
    title = parameter_name = "nation"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(nation.key, nation.name) for nation in chosen(request).world.all(Nation)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(nation=self.value()) if self.value() else queryset


class Scoped(admin.ModelAdmin[Any]):
    campaign_path = "campaign"
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = super().get_queryset(request)
        if not desks(request):
            return rows.none()
        return rows.filter(**{self.campaign_path: chosen(request).campaign})

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        return [CampaignFilter, *self.list_filter]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(desks(request))

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(desks(request))

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(Scoped):
    """A list with no page for a single row."""

    list_display_links = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [url for url in super().get_urls() if str(url.name).endswith("_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        title = str(self.opts.verbose_name_plural)
        return super().changelist_view(
            request, {"title": title[0].upper() + title[1:], **(extra_context or {})}
        )
