"""The log of the dice, and the page that checks one turn's."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.dice_log import dice_of, turns_of
from campaign.views.seated import Request, page, seated

TURNS_A_PAGE = 12


def page_of_log(request: HttpRequest, access: Access) -> dict[str, Any]:
    shown = Paginator(turns_of(access.campaign), TURNS_A_PAGE).get_page(request.GET.get("page"))
    return {"shown": shown, "log": dice_of(access.campaign, access.sight, list(shown))}


@require_safe
@seated
def log(request: Request, access: Access) -> HttpResponse:
    return page(request, "dice/log.html", access, **page_of_log(request, access))


@require_safe
@seated
def check(request: Request, access: Access, turn: int) -> HttpResponse:
    if turn not in turns_of(access.campaign):
        raise Http404("That turn has not begun.")
    log = dice_of(access.campaign, access.sight, [turn])
    noted = "".join(request.GET.get("hash", "").split()).casefold()[:200]
    seeds = (seed for one in log for seed in (one.open, one.secret))
    found = next((seed for seed in seeds if seed.hash == noted), None)
    return page(request, "dice/check.html", access, turn=turn, log=log, noted=noted, found=found)
