"""A nation's books: its overview, its ledger, its reports and the tables of state."""

from django.core.paginator import Paginator
from django.db.models import Sum
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.models import Account, Report
from campaign.reports.document import arrivals, summaries
from campaign.reports.layouts import as_html, as_text
from campaign.views.seated import Request, page, seated

ENTRIES_ON_A_PAGE = 100


@require_safe
@seated
def overview(request: Request, access: Access, key: str) -> HttpResponse:
    nation, world, stage = access.own_nation(key), access.world, access.campaign.stage
    figures = world.ruleset.headlines(world, key)
    last_turn = stage.turn if stage.published or stage.part > 1 else stage.turn - 1
    since_last = access.entries().filter(nation=key, turn__gte=last_turn, revision__gt=1)
    sums = since_last.filter(ledger__in={account.table().name for account in figures})
    totals = sums.values_list("ledger", "account").annotate(Sum("amount"))
    return page(
        request,
        "nation.html",
        access,
        nation=nation,
        figures=figures,
        changes={(ledger, account): total for ledger, account, total in totals},
        last_turn=last_turn if access.reports().filter(nation=key).exists() else None,
        arrivals=arrivals(world, key),
        summaries=summaries(world, key),
        books=[
            (model.table(), count)
            for model in world.ruleset.tables
            if (count := len(access.rows(model, key)))
        ],
        news=access.news(turns=1, nation=key),
    )


@require_safe
@seated
def ledger(request: Request, access: Access, key: str) -> HttpResponse:
    nation, ledgers = access.own_nation(key), access.campaign.ruleset.ledgers
    name, account = request.GET.get("ledger", ""), request.GET.get("account", "")
    entries, title = access.entries().filter(nation=key).order_by("-pk"), "Ledger"
    if name in ledgers:
        entries, title = entries.filter(ledger=name), ledgers[name].table().title
        if held := access.world.find(ledgers[name], account):
            entries, title = entries.filter(account=account), held.label(access.world)
    entries_page = Paginator(entries, ENTRIES_ON_A_PAGE).get_page(request.GET.get("page"))
    return page(request, "ledger.html", access, nation=nation, title=title, entries=entries_page)


@require_safe
@seated
def table(request: Request, access: Access, name: str, key: str = "") -> HttpResponse:
    """One table of state: all that the seat may see of it, or one nation's rows."""
    model, world = access.table(name), access.world
    nation = access.own_nation(key) if key else None
    rows = access.rows(model, key)
    columns = [
        column
        for column in access.sight.columns(model)
        if column.for_people
        and not (nation and column.name == "nation")
        and any(getattr(row, column.name) for row in rows)
    ]
    # An account reads best with its amount last.
    columns.sort(key=lambda column: column.name == "amount")
    cells = [(row, [column.cell(row, world) for column in columns]) for row in rows]
    return page(
        request,
        "table.html",
        access,
        nation=nation,
        table=model.table(),
        columns=columns,
        rows=cells,
        is_ledger=issubclass(model, Account),
    )


@require_safe
@seated
def reports(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    found = (
        access.reports()
        .filter(nation=key)
        .values_list("stage__turn", "stage__part", "document__part")
    )
    return page(request, "reports.html", access, nation=nation, reports=found)


@require_safe
@seated
def report(
    request: Request, access: Access, key: str, turn: int, part: int | None = None
) -> HttpResponse:
    nation, found = access.own_nation(key), access.report(key, turn, part)
    if (layout := request.GET.get("download", "")) in ("html", "txt"):
        return download(found, layout)
    latest = found.pk == access.reports().filter(nation=key).values_list("pk", flat=True)[0]
    return page(request, "report.html", access, nation=nation, report=found, latest=latest)


def download(found: Report, layout: str) -> HttpResponse:
    body, kind = (as_html(found), "html") if layout == "html" else (as_text(found), "plain")
    part = f"-{found.stage.part}" if found.document["part"] else ""
    name = f"{found.nation}-{found.stage.turn}{part}.{layout}"
    disposition = content_disposition_header(True, name)
    return HttpResponse(
        body, f"text/{kind}; charset=utf-8", headers={"Content-Disposition": disposition}
    )
