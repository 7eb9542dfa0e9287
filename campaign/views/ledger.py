"""A nation's ledger: where every figure leads."""

from collections.abc import Callable

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign import spreadsheets
from campaign.access import Access
from campaign.books.ledgers import EntryFilter, date_of, tabulated
from campaign.books.trends import Span
from campaign.models import Entry
from campaign.views.seated import Request, download, page, seated

ENTRIES_ON_A_PAGE = 50
FORMATS: dict[str, tuple[Callable[[spreadsheets.Tabulation], bytes], str]] = {
    "csv": (spreadsheets.as_csv, spreadsheets.CSV),
    "xlsx": (spreadsheets.as_xlsx, spreadsheets.XLSX),
}


def _reports(access: Access, key: str, entries: list[Entry]) -> dict[int | None, str]:
    """By revision, the address of the report that tells how its orders ended."""
    ordered = {entry.revision for entry in entries if entry.order}
    stages = access.campaign.stages.filter(published_in__in=ordered)
    return {
        revision: reverse("report", args=[access.campaign.slug, key, turn, part], fragment="orders")
        for revision, turn, part in stages.values_list("published_in", "turn", "part")
    }


@require_safe
@seated
def ledger(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    form = EntryFilter(access, key, request.GET)
    if (layout := request.GET.get("download", "")) in FORMATS and form.is_valid():
        write, kind = FORMATS[layout]
        name = f"{access.campaign.slug}-{key}-{form.cleaned_data['ledger'] or 'ledger'}.{layout}"
        return download(write(tabulated(access, form.entries())), name, kind)

    totals = form.totals()
    paginator = Paginator(form.newest_first(), ENTRIES_ON_A_PAGE)
    paginator.count = totals["count"]
    shown = paginator.get_page(request.GET.get("page"))
    entries, account = list(shown), form.account
    return page(
        request,
        "ledger.html",
        access,
        400 if form.errors else 200,
        nation=nation,
        form=form,
        chosen={name: value for name in form.fields if (value := request.GET.get(name))},
        totals=totals,
        shown=shown,
        entries=entries,
        balances=form.balances(entries),
        reports=_reports(access, key, entries),
        date_of=date_of,
        trend=Span(access, key, [account], access.turns).trends()[0] if account else None,
    )
