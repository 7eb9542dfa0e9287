"""Every erratum and rewind that a seat was told of."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.access import Access
from campaign.views.seated import Request, page, seated


@require_safe
@seated
def errata(request: Request, access: Access) -> HttpResponse:
    rewound = access.campaign.revisions.filter(kind="rewind").exists()
    return page(request, "errata.html", access, errata=access.errata(), rewound=rewound)
