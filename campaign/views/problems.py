"""The pages for a request that cannot be met."""

import sys
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views import defaults

from campaign.access import WATCHING
from campaign.api.errors import error
from campaign.backups.layout import LIMITS
from campaign.importing.limits import CAMPAIGN
from campaign.request_sizes import largest_body

View = Callable[[HttpRequest], HttpResponse]

SOON = {"Retry-After": "5"}


def _problem(request: HttpRequest, status: int, heading: str, text: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(error(status, text), status=status)
    context = {"heading": heading, "text": text, "watched": request.session.get(WATCHING, {})}
    return render(request, "problem.html", context, status=status, using="jinja2")


def _too_much(request: HttpRequest, why: str) -> HttpResponse:
    return _problem(request, 413, "Too much at once", f"Nothing was saved. {why}")


def refuse_large_bodies(view: View) -> View:
    """Middleware. It comes before the check of a form's token, which reads the whole body."""

    def checked(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if str(length).isdecimal() and int(length) > largest_body(request.META["QUERY_STRING"]):
            return _too_much(
                request,
                f"No upload may be over {CAMPAIGN.megabytes} MB, but for a backup of up to "
                f"{LIMITS.megabytes} MB, sent from a newly opened page of the desk.",
            )
        return view(request)

    return checked


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20
        why = f"What is typed or pasted may be up to {megabytes:g} MB. Upload it as a file."
    elif isinstance(exception, TooManyFilesSent):
        why = f"An upload may have up to {settings.DATA_UPLOAD_MAX_NUMBER_FILES} files."
    elif isinstance(exception, TooManyFieldsSent):
        why = f"A form may have up to {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} entries."
    else:
        return defaults.bad_request(request, exception)
    return _too_much(request, why)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _problem(request, 403, "Not for you", str(exception) or "Your seat does not allow this.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    ours = exception.args and isinstance(exception.args[0], str)
    return _problem(request, 404, "Not found", str(exception) if ours else "There is nothing here.")


def _unavailable(request: HttpRequest) -> HttpResponse:
    """A write may have been committed just before the line went dead, so nothing is promised."""
    text = "The site's database is not answering. Try again in a moment."
    if request.path.startswith("/api/"):
        return JsonResponse(error(503, text), status=503, headers=SOON)
    text += " If you were saving something, look first whether it was saved.\n"
    return HttpResponse(text, "text/plain", status=503, headers=SOON)


def fault(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return _unavailable(request)
    if request.path.startswith("/api/"):
        return _problem(request, 500, "Fault", "Warledger met a fault, which is in the site's log.")
    return defaults.server_error(request)
