"""Who sits at a campaign, who is invited, and the site's accounts."""

from __future__ import annotations

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from campaign import invitations, practice, seating
from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.admin.seat_forms import RemovalForm, SeatForm
from campaign.models import Nation
from campaign.models.state import Commander


def managers_desk(request: HttpRequest, slug: str) -> Access:
    access = desk_of(request, slug)
    if access.seat.until:
        raise PermissionDenied(seating.NOT_A_DEPUTYS)
    return access


@require_http_methods(["GET", "POST"])
def people(request: HttpRequest, slug: str) -> HttpResponse:
    access = (managers_desk if request.POST else desk_of)(request, slug)
    form = SeatForm(
        access, request.POST or None, initial={"nations": request.GET.getlist("nation")}
    )
    if said := form.carry_out():
        messages.success(request, said)
        return redirect("admin:people", slug)
    campaign = access.campaign
    taken = campaign.seats.taken().select_related("user").prefetch_related("tokens")
    seats = list(taken.order_by("role", "user__username"))
    invited = campaign.invitations.filter(spent=False, expires__gt=timezone.now()).order_by("pk")
    return desk_page(
        request,
        access,
        "people/people",
        "People",
        form=form,
        seats=seats,
        invited=list(invited),
        nations=sorted(access.world.all(Nation), key=lambda one: (one.neutral, one.name)),
        Nation=Nation,
        Commander=Commander,
        terms=seating.Terms.of,
    )


@require_http_methods(["GET", "POST"])
def remove(request: HttpRequest, slug: str, seat_id: int) -> HttpResponse:
    access = managers_desk(request, slug)
    seat = access.campaign.seats.taken().filter(pk=seat_id).first()
    if seat is None:
        raise Http404("Nobody has that seat now.")
    form = RemovalForm(access, seat, request.POST if request.method == "POST" else None)
    if said := form.carry_out():
        messages.success(request, said)
        return redirect("home") if seat.user == access.user else redirect("admin:people", slug)
    title = f"{'Replace or remove' if seat.nations else 'Remove'} {seat.user}"
    return desk_page(request, access, "people/remove", title, form=form, seat=seat)


@require_POST
def withdraw(request: HttpRequest, slug: str) -> HttpResponse:
    access = managers_desk(request, slug)
    try:
        invitations.withdraw(access.campaign.pk, request.POST.get("code", ""), access.user)
        messages.success(request, "The invitation is withdrawn, and its link no longer works.")
    except ValidationError:
        messages.error(request, "That invitation was no longer open. See who has a seat now.")
    return redirect("admin:people", slug)


@require_http_methods(["GET", "POST"])
def practise(request: HttpRequest, slug: str) -> HttpResponse:
    access = managers_desk(request, slug)
    match request.POST.get("do"):
        case "copy":
            copy = practice.make_copy(access.campaign.pk, access.user)
            return redirect("admin:desk", copy.slug)
        case "discard" if access.campaign.practice:
            practice.discard(access.campaign)
            messages.success(request, f"{access.campaign.name} is deleted.")
            return redirect("home")
    return desk_page(request, access, "people/practice", "A practice copy")


class AccountAdmin(UserAdmin[User]):
    """For the site's owner. Seats, not groups or permissions, say what an account may do."""

    list_display = ["username", "email", "is_active", "is_superuser"]
    list_filter = ["is_active"]
    fieldsets = [(None, {"fields": ["username", "password", "email", "is_active", "is_superuser"]})]
    add_fieldsets = [(None, {"fields": ["username", "email", "password1", "password2"]})]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        """Django looks an account up before it asks who wants it, which would tell who exists."""
        accounts = super().get_queryset(request)
        return accounts if self.has_view_permission(request) else accounts.none()

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False


admin.site.unregister([User, Group])
admin.site.register(User, AccountAdmin)
