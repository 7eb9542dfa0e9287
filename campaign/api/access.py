"""The base of every endpoint. docs/api/conventions.md says what it gives them.

A function becomes one with `@endpoint([...])`, or with `@table(...)` if it gives a list of rows.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.http import Http404
from django.utils.cache import patch_cache_control, set_response_etag
from django.utils.http import parse_etags
from rest_framework.exceptions import NotAcceptable, PermissionDenied, Throttled
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaign.access import Access
from campaign.api import allowance, errors, repeats
from campaign.api.rendering import Json
from campaign.api.tokens import bearer

View = Callable[..., Any]


def access_of(request: Request, slug: str | None = None) -> Access:
    access = bearer(request).access
    if slug not in (None, access.campaign.slug):
        raise Http404("This token has no seat in such a campaign.")
    return access


class SeatView(APIView):
    repeatable = False
    """A POST that does no harm twice, such as resolving. Any other needs a key to be repeated."""
    only_reads = False
    """A POST that changes nothing, such as a trial forecast, so a read-only token may send it."""

    @property
    def writing(self) -> bool:
        return not (self.only_reads or self.request.method in SAFE_METHODS)

    def check_permissions(self, request: Request) -> None:
        token = bearer(request).token
        if wait := allowance.spend(token):
            raise Throttled(wait, "This token has made too many requests in a minute.")
        if token.read_only and self.writing:
            raise PermissionDenied("This token is read-only.")

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        try:
            return super().perform_content_negotiation(request, force)
        except (Http404, NotAcceptable) as error:
            formats = " or ".join(renderer.format for renderer in self.get_renderers())
            raise NotAcceptable(f"This can be had only as {formats}.") from error

    def get_exception_handler(self) -> Callable[..., Response | None]:
        return errors.as_reply

    def handle_exception(self, exc: Exception) -> Response:
        self.request.accepted_renderer, self.request.accepted_media_type = Json(), Json.media_type
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Any, *args: Any, **path: Any) -> Any:
        reply = super().finalize_response(request, response, *args, **path)
        patch_cache_control(reply, private=True, no_cache=True)
        if request.method in ("GET", "HEAD") and reply.status_code == 200 and not reply.streaming:
            _tag(request, reply.render() if isinstance(reply, Response) else reply)
        return reply


def _tag(request: Request, reply: Any) -> None:
    """The tag is a hash of the bytes sent, so no secret can move it."""
    held = parse_etags(request.headers.get("If-None-Match", ""))
    if set_response_etag(reply).get("ETag") in {tag.removeprefix("W/") for tag in held}:
        reply.status_code, reply.content = 304, b""


def endpoint(methods: Sequence[str] = ("GET",), **options: Any) -> Callable[[View], View]:
    """As DRF's `api_view`, but on `SeatView`, whose attributes `options` set."""

    def decorate(function: View) -> View:
        def handler(self: SeatView, request: Request, **path: Any) -> Any:
            if not self.writing:
                return function(request, **path)
            write = partial(function, request, **path)
            return repeats.once(request, write, repeatable=self.repeatable)

        names = [method.lower() for method in methods] + (["head"] if "GET" in methods else [])
        about = {"__doc__": function.__doc__, "__module__": function.__module__}
        body = dict.fromkeys(names, handler) | about | {"http_method_names": names} | options
        view: type[SeatView] = type(function.__name__, (SeatView,), body)
        return view.as_view()

    return decorate
