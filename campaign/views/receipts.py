from __future__ import annotations

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.receipts import Since
from campaign.views.seated import Request, page, seated


@require_safe
@seated
def receipt(request: Request, access: Access, key: str, number: int | None = None) -> HttpResponse:
    """One of a nation's receipts, which are counted from 1, or else its latest."""
    nation, pen = access.own_nation(key), access.pen(key)
    listing = list(access.receipts(key).values("title", "made_at"))
    shown = since = None
    if number is not None or listing:
        number = len(listing) if number is None else number
        since = Since.today(shown := access.receipt(key, number))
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
