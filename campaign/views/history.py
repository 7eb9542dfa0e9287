"""A nation over the campaign: its charts, and any two of its turns side by side."""

from typing import Any

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.books.comparing import figures_compared, row_name, tables_compared
from campaign.books.stories import story, turns_told
from campaign.books.trends import Span, headlines
from campaign.views.seated import Request, page, seated

TURNS_CHARTED = 24
"""Until the whole campaign is asked for."""


def as_asked(request: Request, access: Access, name: str = "turn") -> Access:
    """The seat's access as the turn in the address began or, with none, as it is now."""
    if not (turn := request.GET.get(name, "")):
        return access
    if turn not in map(str, access.turns):
        raise Http404("The campaign has had no such turn.")
    return access.at_turn(int(turn))


@require_safe
@seated
def charts(request: Request, access: Access, key: str) -> HttpResponse:
    nation, whole = access.own_nation(key), request.GET.get("show") == "all"
    turns = access.turns if whole else access.turns[-TURNS_CHARTED:]
    figures = Span(access, key, headlines(access, key), turns).trends()
    context: dict[str, Any] = {"figures": figures, "whole": whole, "recent": TURNS_CHARTED}
    return page(request, "books/charts.html", access, nation=nation, **context)


@require_safe
@seated
def compare(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    then, now = as_asked(request, access, "from"), as_asked(request, access, "to")
    if "from" not in request.GET:
        then = access.at_turn(access.turns[-2:][0])
    then, now = sorted((then, now), key=lambda one: (not one.past, one.world.now))
    then.own_nation(key)  # The GM may have added it since.
    return page(
        request,
        "books/compare.html",
        access,
        nation=nation,
        then=then,
        now=now,
        figures=figures_compared(then, now, key),
        differences=tables_compared(then, now, key),
    )


@require_safe
@seated
def row(request: Request, access: Access, name: str, key: str = "") -> HttpResponse:
    """What explains a figure that no ledger keeps: its row, and each change to it."""
    shown = as_asked(request, access)
    model, world, nation = shown.table(name), shown.world, shown.own_nation(key) if key else None
    if (found := world.find(model, request.GET.get("key", ""))) is None:
        raise Http404("That is not in your books.")
    columns = (column for column in access.sight.columns(model) if column.for_people)
    first = turns_told(shown, access).start
    return page(
        request,
        "books/story.html",
        access,
        nation=nation,
        shown=shown,
        table=model.table(),
        row=found,
        name=row_name(found, world),
        cells=[(column, cell) for column in columns if (cell := column.drawn(found, world))],
        chapters=list(story(shown, access, model, found.key)),
        reported=set(access.reports().filter(nation=key).values_list("stage__turn", flat=True)),
        earlier=first if first > access.turns.start else None,
    )
