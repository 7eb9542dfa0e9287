"""The log of all that a campaign's GMs did, newest first."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of

ACTS_A_PAGE = 100


@require_safe
def log(request: HttpRequest, slug: str) -> HttpResponse:
    access, search = desk_of(request, slug), request.GET.get("search", "").replace("\0", "")[:200]
    acts = access.campaign.acts.order_by("-pk")
    for word in search.split():
        acts = acts.filter(Q(text__icontains=word) | Q(author__username__iexact=word))
    lines = acts.values_list("made_at", "author__username", "text")
    shown = Paginator(lines, ACTS_A_PAGE).get_page(request.GET.get("page"))
    return desk_page(request, access, "log", "The log", shown=shown, search=search)
