"""The delivery board: what has become of each of a campaign's letters."""

from __future__ import annotations

import datetime

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from campaign import outbox
from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.figures import counted
from campaign.models import Campaign, Letter
from campaign.stages import log

ON_A_PAGE = 50
LATELY = datetime.timedelta(days=14)


def _failed_lately(campaign: Campaign) -> QuerySet[Letter]:
    """Older failures stay on the board, but no longer ask for anything."""
    return campaign.letters.filter(status=Letter.Status.FAILED, made_at__gt=timezone.now() - LATELY)


def _act(request: HttpRequest, access: Access) -> HttpResponse:
    campaign = access.campaign
    match request.POST.get("do", "").split():
        case ["test"]:
            text = f"If you can read this, mail from {settings.SITE_URL} reaches you.\n"
            outbox.post_to_seats(campaign, [access.seat], "A test", text)
            return redirect("admin:delivery", campaign.slug)
        case ["failed"]:
            chosen = _failed_lately(campaign)
        case ["again", number] if number.isdecimal() and len(number) < 18:
            chosen = campaign.letters.filter(pk=number)
        case _:
            return HttpResponseBadRequest("The board has no such button.")
    said = f"Queued {counted(outbox.send_again(chosen), 'letter')} again."
    log(campaign, access.user, said)
    messages.success(request, said)
    return redirect("admin:delivery", campaign.slug)


@require_http_methods(["GET", "POST"])
def board(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    if request.method == "POST":
        return _act(request, access)
    letters, status = access.campaign.letters.all(), request.GET.get("status", "")
    found = dict(letters.values_list("status").annotate(Count("pk")))
    shown = letters.filter(status=status) if status in Letter.Status.values else letters
    shown = shown.select_related("seat__user").defer("text").order_by("-pk")
    return desk_page(
        request,
        access,
        "people/delivery",
        "Delivery board",
        counts={one: found.get(one, 0) for one in Letter.Status.values},
        failed=_failed_lately(access.campaign).count(),
        status=status,
        letters=Paginator(shown, ON_A_PAGE).get_page(request.GET.get("page")),
    )
