"""The gazette: each turn's public news and the GM's words, the same for everyone at the table."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.engine.last_word import WORDS
from campaign.views.seated import Request, page, seated

ISSUES_A_PAGE = 6


@require_safe
@seated
def gazette(request: Request, access: Access) -> HttpResponse:
    public = access.public_news()
    turns = list(public.order_by("-turn").values_list("turn", flat=True).distinct())
    shown = Paginator(turns, ISSUES_A_PAGE).get_page(request.GET.get("page"))
    news = list(public.filter(turn__in=list(shown)).order_by("pk"))
    issues = [(turn, [notice for notice in news if notice.turn == turn]) for turn in shown]
    return page(request, "gazette.html", access, issues=issues, shown=shown, words=WORDS)
