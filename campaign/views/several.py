"""For a player of several nations: all of them side by side."""

from __future__ import annotations

from collections import defaultdict

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign.access import Access
from campaign.books.trends import Span, trends_of
from campaign.figures import listed
from campaign.reports.document import arrivals, summaries
from campaign.sheets import Pen
from campaign.stages import TooLate
from campaign.views.seated import Request, page, seated


def _mark_all(request: Request, access: Access) -> None:
    ready = request.POST.get("do") == "ready"
    stage = access.campaign.stage
    # The GM may have reopened the window for only some. With none open, the pen says why.
    nations = [one for one in access.own_nations if stage.open_to(one.key)] or access.own_nations
    try:
        with transaction.atomic():
            for nation in nations:
                pen = access.pen(nation.key, request.POST.get("stage", ""))
                (pen.set_done if pen.post else pen.set_ready)(ready)
    except TooLate as error:
        messages.error(request, f"{error} Nothing was changed.")
    else:
        names = listed(nation.name for nation in nations)
        messages.success(request, f"Marked {'ready' if ready else 'not ready'}: {names}.")


@require_http_methods(["GET", "POST"])
@seated
def own_nations(request: Request, access: Access) -> HttpResponse:
    if not access.own_nations:
        raise Http404("You play no nation in this campaign.")
    if request.method == "POST":
        _mark_all(request, access)
        if request.POST.get("back") == "home":
            return redirect("home")
        return redirect("own-nations", access.campaign.slug)

    world = access.world
    figures: dict[str, dict[str, object]] = defaultdict(dict)
    keys = [nation.key for nation in access.own_nations]
    coming: dict[str, dict[str, object]] = {group["when"]: {} for group in arrivals(world, *keys)}
    tables: dict[str, dict[str, object]] = defaultdict(dict)
    for key, trends in zip(
        keys, trends_of([Span.of_late(access, key) for key in keys]), strict=True
    ):
        for trend in trends:
            figures[trend.account.label][key] = trend
        for summary in summaries(world, key):
            tables[summary["title"]][key] = summary
        for group in arrivals(world, key):
            coming[group["when"]][key] = group["what"]
    pens = [access.pen(key) for key in keys]
    Pen.read_all(pens)
    return page(
        request, "several.html", access, pens=pens, figures=figures, coming=coming, tables=tables
    )
