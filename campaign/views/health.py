from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from campaign.models import Campaign


def healthz(request: HttpRequest) -> HttpResponse:
    """Ready once the database answers and has its tables."""
    try:
        Campaign.objects.exists()
    except DatabaseError:
        return HttpResponse("The database is not ready.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
