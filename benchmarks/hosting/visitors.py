"""Someone signed in, who reaches a site over HTTP and meets each of its servers in turn."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse

from benchmarks.hosting.site import LOOPBACK, PATIENCE
from benchmarks.table import signed_in
from campaign.sheets import Pen


class Unexpected(Exception):
    """An answer with the wrong status."""


class Visitor:
    def __init__(self, name: str, ports: Sequence[int]) -> None:
        session, token = signed_in(name)[1].session.session_key, secrets.token_hex(16)
        cookies = f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={token}"
        self.headers, self.ports = {"Cookie": cookies, "X-CSRFToken": token}, cycle(ports)

    def _ask(self, method: str, url: str, body: str | None, status: int, **more: str) -> None:
        with closing(HTTPConnection(LOOPBACK, next(self.ports), timeout=PATIENCE)) as line:
            headers = {name.replace("_", "-"): value for name, value in more.items()}
            line.request(method, url, body, self.headers | headers)
            answer = line.getresponse()
            answer.read()
        if answer.status != status:
            raise Unexpected(f"{method} {url} answered {answer.status}.")

    def get(self, url: str) -> None:
        self._ask("GET", url, None, 200)

    def post(self, url: str, values: Mapping[str, Any], status: int = 302, **more: str) -> None:
        form = "application/x-www-form-urlencoded"
        self._ask("POST", url, urlencode(values), status, Content_Type=form, **more)

    def save(self, url: str, values: Mapping[str, Any]) -> None:
        self.post(url, values, 200, HX_Request="true")


def line_to_save(pen: Pen) -> tuple[str, dict[str, Any]] | None:
    """The address and the form that save again the first line whose values are plain."""
    for line in pen.sheet.lines:
        values = {name: value for name, value in line["values"].items() if value}
        if values and all(isinstance(value, str | int) for value in values.values()):
            url = reverse("edit-order", args=[pen.campaign.slug, pen.nation, line["number"]])
            return url, values | {"stage": pen.stage_code}
    return None
