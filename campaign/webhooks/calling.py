"""Carries the outbox's letters to webhooks, signed as Standard Webhooks lays down."""

from __future__ import annotations

import base64
import hmac
import logging
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from socket import SHUT_RDWR, create_connection, socket

from django.core.exceptions import ValidationError
from django.db import connection
from django.utils import timezone

from campaign import outbox
from campaign.models import Letter
from campaign.models.webhooks import SECRET_PREFIX
from campaign.webhooks.addresses import PORTS, Target

logger = logging.getLogger(__name__)

SECONDS = 10
"""For each of connecting, the handshake and the answer. With MOST_ADDRESSES, within a lease."""
MOST_ADDRESSES = 4
MOST_TRIES = 10
MAY_PASS = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

_callers = ThreadPoolExecutor(8, "webhooks")


def _headers(letter: Letter, secret: str) -> dict[str, str]:
    name, now = str(letter.message_id), str(int(timezone.now().timestamp()))
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{name}.{now}.{letter.text}".encode(), "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "Warledger",
        "Webhook-Id": name,
        "Webhook-Timestamp": now,
        "Webhook-Signature": f"v1,{base64.b64encode(signature).decode()}",
    }


def _connect(target: Target) -> socket:
    *others, last = target.addresses()[:MOST_ADDRESSES]
    for address in others:
        with suppress(OSError):
            return create_connection((address, target.port), SECONDS)
    return create_connection((last, target.port), SECONDS)


def _hang_up(line: socket) -> None:
    with suppress(OSError):
        line.shutdown(SHUT_RDWR)


def _post(target: Target, body: bytes, headers: dict[str, str]) -> int:
    """Gives the status. http.client knows no proxies and no redirects, and the body is not read."""
    with closing(HTTPConnection(target.host, target.port)) as http:
        http.sock = _connect(target)
        if target.secure:
            http.default_port = PORTS["https"]
            context = ssl.create_default_context()
            http.sock = context.wrap_socket(http.sock, server_hostname=target.host)
        # A socket's own time-out starts again with every byte that trickles in.
        limit = threading.Timer(SECONDS, _hang_up, [http.sock])
        limit.start()
        try:
            http.request("POST", target.path, body, headers)
            with http.getresponse() as answer:
                return answer.status
        finally:
            limit.cancel()


def _call(letter: Letter) -> tuple[str, bool]:
    """Gives what went wrong, if anything did, and whether that may pass."""
    hook = letter.webhook
    if not (hook and hook.seat.is_taken and hook.seat.is_gm):
        return "The GM who set this webhook up has left the seat.", False
    try:
        status = _post(Target.of(hook.url), letter.text.encode(), _headers(letter, hook.secret))
    except ValidationError as error:
        return error.messages[0], False
    except ssl.SSLCertVerificationError as error:
        return f"Its certificate cannot be trusted: {error.verify_message}.", True
    except (TimeoutError, HTTPException):
        return f"It gave no answer in HTTP within {SECONDS} seconds.", True
    except OSError as error:
        return f"It cannot be reached: {error.strerror or type(error).__name__}.", True
    if 200 <= status < 300:
        return "", False
    if 300 <= status < 400:
        return f"It answered {status}, a redirect. Give the address that it leads to.", False
    return f"It answered {status}.", status >= 500 or status in MAY_PASS


def _carry(letter: Letter) -> bool:
    letter.problem, may_pass = _call(letter)
    letter.status = Letter.Status.FAILED if letter.problem else Letter.Status.SENT
    if may_pass and letter.tries < MOST_TRIES:
        outbox.put_off(letter)
    return letter.status != Letter.Status.QUEUED


def send_to(webhook_id: int) -> None:
    """In order: while one letter waits, or another thread has it, the later ones wait too."""
    queued = Letter.objects.filter(webhook=webhook_id, status=Letter.Status.QUEUED).order_by("pk")
    while first := queued.values_list("pk", flat=True).first():
        if not outbox.attempt(first, _carry):
            return


def _in_thread(webhook_id: int) -> None:
    try:
        send_to(webhook_id)
    except Exception:
        logger.exception("Calling webhook %s failed", webhook_id)
    finally:
        connection.close()


def start_due() -> None:
    """Returns at once, so that a slow receiver holds up neither mail nor a turn."""
    waiting = outbox.due().exclude(webhook=None).values_list("webhook", flat=True)
    for webhook_id in set(waiting):
        _callers.submit(_in_thread, webhook_id)
