from __future__ import annotations

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.models import Sheet
from campaign.receipts import Since, receipts_of
from campaign.views.seated import Request, page, seated


@require_safe
@seated
def receipt(request: Request, access: Access, key: str, number: int | None = None) -> HttpResponse:
    """One of a nation's receipts, which are counted from 1, or else its latest."""
    nation, pen = access.own_nation(key), access.pen(key)
    kept = receipts_of(access.campaign, key)
    listing = list(kept.values("pk", "title", "made_at"))
    if number is not None and not 1 <= number <= len(listing):
        raise Http404("There is no such receipt.")
    shown = since = None
    if number := number or len(listing):
        shown = kept.get(pk=listing[number - 1]["pk"])
        sheet = Sheet.objects.filter(stage=shown.stage_id, nation=key).first()
        since = Since.of(shown, sheet.lines if sheet else [])
    return page(
        request,
        "sheet/receipt.html",
        access,
        nation=nation,
        pen=pen,
        receipt=shown,
        number=number,
        since=since,
        listing=listing,
    )
