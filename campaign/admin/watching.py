"""The GM's way to see the site just as one nation's player does."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.access import WATCHING
from campaign.admin.scope import desk_of
from campaign.models import Nation


@require_POST
def watch(request: HttpRequest, slug: str) -> HttpResponse:
    access, key = desk_of(request, slug), request.POST.get("nation", "")
    if not access.world.find(Nation, key):
        raise Http404("There is no such nation.")
    request.session[WATCHING] = {slug: key}
    return redirect("nation", slug, key)
