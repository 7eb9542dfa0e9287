"""The map's page. Every choice is an address and every order a form; htmx fetches the panel."""

from __future__ import annotations

from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from campaign.access import Access
from campaign.engine.refusals import Refusal
from campaign.stages import TooLate
from campaign.views.seated import Request, page, seated
from military.maps.chart import Chart
from military.maps.choosing import Choice
from military.maps.survey import Survey, published_stage, published_stages
from military.models.map import Picture


def _act(request: Request, choice: Choice) -> tuple[dict[str, str], str]:
    """Gives what to choose next, and what to say."""
    verb, stage = request.POST.get("do", ""), request.POST.get("stage", "")
    if verb.startswith("remove "):
        choice.take_back(verb.removeprefix("remove "), stage)
        return {"spot": choice.stops[0]} if choice.stops else {}, "Taken back."
    line, replaced = choice.give(verb, stage)
    instead = f" in place of “{replaced}”" if replaced else ""
    return {"line": line}, f"Ordered, and saved on the sheet{instead}."


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@seated
def show(request: Request, access: Access, key: str = "") -> HttpResponse:
    nation, turn = access.own_nation(key) if key else None, request.GET.get("turn", "")
    past = published_stages(access) if turn or not request.htmx else {}
    survey = Survey(access, key, published_stage(access, turn))
    choice, status, said, problem = Choice(survey, request.GET.dict()), 200, "", ""
    if request.method == "POST":
        try:
            following, said = _act(request, choice)
        except TooLate as error:
            status, problem = 409, str(error)
        except Refusal as refusal:
            status, problem = 422, refusal.reason
        except ValidationError as error:
            status, problem = 422, " ".join(error.messages)
        else:
            if not request.htmx:
                messages.success(request, said)
                return redirect(f"{request.path}?{urlencode(following)}")
            choice = Choice(survey := Survey(access, key), following)
    return page(
        request,
        "map/chosen.html" if request.htmx else "map/page.html",
        access,
        status,
        nation=nation,
        survey=survey,
        chart=Chart(survey),
        choice=choice,
        past=past,
        turn=turn,
        here=f"?turn={turn}&" if turn else "?",
        said=said,
        problem=problem,
    )


@require_safe
@seated
def picture(request: Request, access: Access) -> HttpResponse:
    found = get_object_or_404(Picture.objects.defer("content"), campaign=access.campaign)
    headers = {"ETag": f'"{found.digest}"'}
    unchanged = get_conditional_response(request, etag=headers["ETag"])
    return unchanged or HttpResponse(found.content, "image/webp", headers=headers)
