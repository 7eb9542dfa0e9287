"""A write that is sent again is not carried out again."""

import hashlib
import json
import zlib
from collections.abc import Callable
from datetime import timedelta
from typing import IO

from django.db import transaction
from django.db.models import F
from django.http import HttpResponse
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.errors import Refused
from campaign.api.rendering import Json
from campaign.api.tokens import bearer
from campaign.models import Write

KEY = "Idempotency-Key"
KEPT_WITH_KEY = timedelta(days=1)
KEPT_WITHOUT = timedelta(hours=1)


def _contents(file: IO[bytes]) -> str:
    digest = hashlib.sha256(file.read()).hexdigest()
    file.seek(0)
    return digest


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=_contents).encode()).hexdigest()


def once(request: Request, write: Callable[[], HttpResponse], *, repeatable: bool) -> HttpResponse:
    """The record and the write commit together, so a twin that comes meanwhile waits for both."""
    token, key, now = bearer(request).token, request.headers.get(KEY), timezone.now()
    if request.method == "DELETE":  # What is removed may be sent anew.
        write = _then_forget(request, write)
    if not key and (repeatable or request.method != "POST"):
        return write()
    asked = _digest(request.method, request.get_full_path(), request.data)
    Write.objects.filter(expires__lte=now).delete()
    with transaction.atomic():
        record, new = token.writes.get_or_create(
            key=_digest(key) if key else asked,
            defaults={"request": asked, "expires": now + (KEPT_WITH_KEY if key else KEPT_WITHOUT)},
        )
        if not new:
            return _again(record, asked)
        reply = write()
        if reply.status_code >= 400:
            record.delete()
        elif key:
            _keep(record, reply)
    return reply


def _then_forget(request: Request, write: Callable[[], HttpResponse]) -> Callable[[], HttpResponse]:
    def removing() -> HttpResponse:
        reply = write()
        bearer(request).token.writes.filter(key=F("request")).delete()
        return reply

    return removing


def _keep(record: Write, reply: HttpResponse) -> None:
    if isinstance(reply, Response):
        record.media_type, content = Json.media_type, Json().render(reply.data)
    else:
        record.media_type, content = reply["Content-Type"], reply.content
    record.status, record.reply = reply.status_code, zlib.compress(content)
    record.save()


def _again(record: Write, asked: str) -> HttpResponse:
    if record.key == asked:
        raise Refused(
            409,
            "This very request was carried out within the last hour, so nothing is done now."
            f" If you do mean it twice, send it with a new {KEY}.",
            "repeated",
        )
    if record.request != asked:
        raise Refused(422, f"This {KEY} was used for another request. Give each its own.")
    replayed = {"Idempotent-Replayed": "true"}
    content = zlib.decompress(record.reply)
    return HttpResponse(content, record.media_type, record.status, headers=replayed)
