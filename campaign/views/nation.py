"""A nation's books: its overview, its ledger, its reports and the tables of state."""

from django.core.paginator import Paginator
from django.db.models import Sum
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.figures import Number
from campaign.models import Account, Report
from campaign.reports.document import arrivals, summaries
from campaign.reports.layouts import as_html, as_text
from campaign.views.seated import Request, page, seated

ENTRIES_ON_A_PAGE = 100
IN_A_BRIEF = 8


def _last_turn(access: Access) -> int:
    stage = access.campaign.stage
    return stage.turn if stage.published or stage.part > 1 else stage.turn - 1


def key_figures(access: Access, key: str) -> list[tuple[Account, Number]]:
    """Each with its change since the last turn that was reported began."""
    figures = access.world.ruleset.headlines(access.world, key)
    since_last = access.entries().filter(nation=key, turn__gte=_last_turn(access), revision__gt=1)
    sums = since_last.filter(ledger__in={account.table().name for account in figures})
    totals = sums.values_list("ledger", "account").annotate(Sum("amount"))
    changes = {(ledger, account): total for ledger, account, total in totals}
    return [(one, changes.get((one.table().name, one.key), 0)) for one in figures]


def _changed_since(access: Access, key: str) -> int | None:
    return _last_turn(access) if access.reports().filter(nation=key).exists() else None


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
        changed_since=_changed_since(access, key),
        ties=ties,
        arrivals=arrivals(world, key)[:3],
        news=access.news(turns=2, nation=key)[:IN_A_BRIEF],
        shown=IN_A_BRIEF,
    )


@require_safe
@seated
def overview(request: Request, access: Access, key: str) -> HttpResponse:
    nation, world = access.own_nation(key), access.world
    return page(
        request,
        "nation.html",
        access,
        nation=nation,
        figures=key_figures(access, key),
        changed_since=_changed_since(access, key),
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
