"""A nation's books: its overview, its warnings, its reports and the tables of state."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.books.trends import key_figures
from campaign.books.warnings import warnings_for
from campaign.engine.keeping import kept
from campaign.models import Account, Report
from campaign.reports.document import arrivals, summaries
from campaign.reports.layouts import as_html, as_text
from campaign.views.history import as_asked
from campaign.views.seated import Request, page, seated

IN_A_BRIEF = 8
WARNINGS_SHOWN = 4


def _until(shown: Access) -> dict[str, int]:
    """The ledger's filter for the entries that lie behind a past turn's figures."""
    return {"last": shown.world.now - 1} if shown.past else {}


@require_safe
@seated
def brief(request: Request, access: Access, key: str) -> HttpResponse:
    """One page for whoever takes a nation over."""
    nation, world = access.own_nation(key), access.world
    ties = [
        (model.table(), [row.label(world) for row in rows])
        for model in world.ruleset.tables_by_name.values()
        if model.in_brief and (rows := access.rows(model, key))
    ]
    return page(
        request,
        "brief.html",
        access,
        nation=nation,
        last=access.campaign.hand_overs.filter(nation=key).order_by("pk").last(),
        figures=key_figures(access, key),
        ties=ties,
        arrivals=arrivals(world, key)[:3],
        news=access.news(turns=2, nation=key)[:IN_A_BRIEF],
        shown=IN_A_BRIEF,
    )


@require_safe
@seated
def overview(request: Request, access: Access, key: str) -> HttpResponse:
    shown = as_asked(request, access)
    nation, world = shown.own_nation(key), shown.world
    return page(
        request,
        "nation.html",
        access,
        nation=nation,
        shown=shown,
        until=_until(shown),
        figures=key_figures(shown, key),
        arrivals=arrivals(world, key),
        summaries=kept(summaries)(world, key),
        books=[
            (model.table(), count)
            for model in world.ruleset.tables
            if (count := len(shown.rows(model, key)))
        ],
        news=shown.news(turns=1, nation=key),
    )


@require_safe
@seated
def warnings(request: Request, access: Access, key: str) -> HttpResponse:
    nation, found = access.own_nation(key), warnings_for(access.pen(key))
    template = "books/warnings.html" if request.htmx else "books/warnings_page.html"
    return page(request, template, access, nation=nation, warnings=found, shown=WARNINGS_SHOWN)


@require_safe
@seated
def table(request: Request, access: Access, name: str, key: str = "") -> HttpResponse:
    """One table of state: all that the seat may see of it, or one nation's rows."""
    shown = as_asked(request, access)
    model, world = shown.table(name), shown.world
    nation = shown.own_nation(key) if key else None
    rows = shown.rows(model, key)
    columns = [
        column
        for column in access.sight.columns(model)
        if column.for_people
        and not (nation and column.name == "nation")
        and any(getattr(row, column.name) for row in rows)
    ]
    # An account reads best with its amount last.
    columns.sort(key=lambda column: column.name == "amount")
    cells = [(row, [column.drawn(row, world) for column in columns]) for row in rows]
    entries = {"ledger": name, **_until(shown)}
    return page(
        request,
        "table.html",
        access,
        nation=nation,
        table=model.table(),
        columns=columns,
        rows=cells,
        shown=shown,
        ledgers={
            own: reverse("ledger", args=[access.campaign.slug, own], query=entries)
            for own in (access.books if issubclass(model, Account) else ())
        },
    )


@require_safe
@seated
def reports(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    found = (
        access.reports().filter(nation=key).values_list("stage__turn", "stage__part", "occasion")
    )
    undone = access.reports(undone_too=True).filter(nation=key, undone=True)
    superseded = undone.values_list("title", "stage__turn", "stage__part", "stage__attempt")
    return page(
        request, "reports.html", access, nation=nation, reports=found, superseded=superseded
    )


@require_safe
@seated
def report(request: Request, access: Access, key: str, **which: int) -> HttpResponse:
    nation, found = access.own_nation(key), access.report(key, **which)
    if (layout := request.GET.get("download", "")) in ("html", "txt"):
        return download(found, layout)
    latest = found.pk == access.reports().filter(nation=key).values_list("pk", flat=True).first()
    return page(request, "report.html", access, nation=nation, report=found, latest=latest)


def download(found: Report, layout: str) -> HttpResponse:
    body, kind = (as_html(found), "html") if layout == "html" else (as_text(found), "plain")
    part = f"-{found.stage.part}" if found.document["part"] else ""
    name = f"{found.nation}-{found.stage.turn}{part}.{layout}"
    disposition = content_disposition_header(True, name)
    return HttpResponse(
        body, f"text/{kind}; charset=utf-8", headers={"Content-Disposition": disposition}
    )
