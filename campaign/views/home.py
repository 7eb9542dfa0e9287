"""The pages that are about a person or a whole campaign."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaign import demos
from campaign.access import Access
from campaign.books.due import soonest_first
from campaign.models import Nation, Seat
from campaign.views.seated import Request, as_seen, page, seated


@login_required
@require_safe
@cache_control(private=True, no_cache=True)
def home(request: Request) -> HttpResponse:
    seats = Seat.objects.held_by(request.user).with_campaign()
    dues = soonest_first([as_seen(request, Access(seat, request.user)) for seat in seats])
    has_demo = request.user.is_superuser and demos.campaigns().exists()
    return render(request, "home.html", {"dues": dues, "has_demo": has_demo}, using="jinja2")


@require_safe
@seated
def campaign(request: Request, access: Access) -> HttpResponse:
    nations = sorted(access.world.all(Nation), key=lambda nation: (nation.neutral, nation.name))
    return page(request, "campaign.html", access, nations=nations, news=access.news(turns=3))
