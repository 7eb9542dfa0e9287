"""The one shape of every error, whatever raised it."""

from collections.abc import Iterator
from typing import Any, TypedDict

from django.core import exceptions as django
from django.http import Http404
from rest_framework import exceptions, views
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error

from campaign.engine.refusals import NotYours, Refusal
from campaign.stages import TooLate

CODES = {
    400: "invalid",
    401: "no-token",
    403: "forbidden",
    404: "not-found",
    405: "wrong-method",
    406: "wrong-format",
    409: "conflict",
    410: "gone",
    413: "too-large",
    415: "wrong-media-type",
    422: "key-reused",
    429: "too-many-requests",
    500: "fault",
    503: "unavailable",
}


class Error(TypedDict):
    code: str
    detail: str
    fields: dict[str, list[str]]


class Refused(exceptions.APIException):
    def __init__(self, status: int, detail: str, code: str = "") -> None:
        super().__init__(detail)
        self.status_code, self.code = status, code


def error(status: int, detail: str) -> Error:
    return {"code": CODES.get(status, "refused"), "detail": detail, "fields": {}}


def _messages(found: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each message of a nested refusal, with the dotted name of its field."""
    if isinstance(found, dict):
        for name, inner in found.items():
            whole = name in ("non_field_errors", django.NON_FIELD_ERRORS)
            yield from _messages(inner, path if whole else (*path, str(name)))
    elif isinstance(found, list):
        for inner in found:
            yield from _messages(inner, path)
    else:
        yield ".".join(path), str(found)


def _translated(raised: Exception) -> Exception:
    match raised:
        case django.ValidationError():
            return exceptions.ValidationError(as_serializer_error(raised))
        case NotYours():
            return Refused(403, raised.reason)
        case TooLate() | Refusal():
            return Refused(409, str(raised))
        case django.RequestDataTooBig() | django.TooManyFieldsSent():
            return Refused(413, "This request is larger than the site takes.")
        case Http404() if not raised.args:
            return Refused(404, "There is nothing here.")
    return raised


def as_reply(raised: Exception, context: dict[str, Any]) -> Response | None:
    reply = views.exception_handler(raised := _translated(raised), context)
    if reply is not None:
        by_field = isinstance(raised, exceptions.ValidationError)
        messages = list(_messages(reply.data if by_field else reply.data["detail"]))
        told = (f"{name}: {text}" if name else text for name, text in messages)
        reply.data = error(reply.status_code, " ".join(told))
        if isinstance(raised, Refused) and raised.code:
            reply.data["code"] = raised.code
        for name, text in messages:
            if name:
                reply.data["fields"].setdefault(name, []).append(text)
    return reply
