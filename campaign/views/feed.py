"""The calendar of deadlines, and its private address."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaign.feeds import calendar_of
from campaign.models import Profile
from campaign.models.people import new_code
from campaign.views.seated import Request


@require_safe
@never_cache
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    """A calendar program cannot sign in, so the address is the key."""
    owners = Profile.objects.filter(calendar_code=code, user__is_active=True)
    for profile in owners.select_related("user"):
        return HttpResponse(calendar_of(profile.user), "text/calendar; charset=utf-8")
    raise Http404("There is no such calendar. Your account's page gives the address of yours.")


@login_required
@require_POST
def change_address(request: Request) -> HttpResponse:
    code = None if "end" in request.POST else new_code()
    Profile.objects.update_or_create(user=request.user, defaults={"calendar_code": code})
    said = "Your calendar has a new address." if code else "Your calendar is turned off."
    messages.success(request, f"{said} Any earlier address no longer works.")
    return redirect("account")
