"""The pages that are about a person or a whole campaign."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.engine.settings import Origin
from campaign.models import HouseRule, Nation, Seat
from campaign.models.state import Decision
from campaign.views.seated import Request, as_seen, page, seated


@login_required
@require_safe
def home(request: Request) -> HttpResponse:
    seats = Seat.objects.taken().with_campaign().filter(user=request.user)
    tables = [
        as_seen(request, Access(seat, request.user)) for seat in seats.order_by("campaign__name")
    ]
    tables.sort(key=lambda access: access.seat.is_gm or not access.world.rows(Decision))
    return render(request, "home.html", {"tables": tables}, using="jinja2")


@require_safe
@seated
def campaign(request: Request, access: Access) -> HttpResponse:
    nations = sorted(access.world.all(Nation), key=lambda nation: (nation.neutral, nation.name))
    return page(request, "campaign.html", access, nations=nations, news=access.news(turns=3))


@require_safe
@seated
def rules(request: Request, access: Access) -> HttpResponse:
    settings = access.world.settings
    figures = [
        (name, setting, setting.write(getattr(settings, name)), settings.origin(name))
        for name, setting in settings.declared().items()
    ]
    changed = sum(origin is Origin.GM for *_, origin in figures)

    def change_url(name: str, value: str) -> str:
        slug = access.campaign.slug
        if access.world.find(HouseRule, name):
            return reverse("admin:campaign_houserule_correct", args=[slug, name])
        query = {"setting": name, "value": value}
        return reverse("admin:campaign_houserule_insert", args=[slug], query=query)

    return page(
        request, "rules.html", access, figures=figures, changed=changed, change_url=change_url
    )


@seated
def token(request: Request, access: Access) -> HttpResponse:
    issued = access.seat.issue_token() if request.method == "POST" else ""
    response = page(request, "token.html", access, token=issued)
    response["Cache-Control"] = "no-store"
    return response
