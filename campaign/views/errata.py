"""Every erratum and rewind that a seat was told of, and the entries that rewinds undid."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.views.ledger import ENTRIES_ON_A_PAGE
from campaign.views.seated import Request, page, seated


@require_safe
@seated
def errata(request: Request, access: Access) -> HttpResponse:
    rewound = access.campaign.revisions.filter(kind="rewind").exists()
    return page(request, "errata.html", access, errata=access.errata(), rewound=rewound)


@require_safe
@seated
def undone(request: Request, access: Access, key: str) -> HttpResponse:
    nation = access.own_nation(key)
    entries = access.entries(undone_too=True).filter(nation=key, undone=True).order_by("-pk")
    shown = Paginator(entries, ENTRIES_ON_A_PAGE).get_page(request.GET.get("page"))
    return page(request, "undone.html", access, nation=nation, shown=shown)
