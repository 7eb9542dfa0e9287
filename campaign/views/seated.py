"""What every page of a campaign begins and ends with."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.utils.http import content_disposition_header
from django_htmx.http import reswap, retarget

from campaign.access import WATCHING, Access


class Request(HttpRequest):
    user: User
    htmx: bool


def page(
    request: HttpRequest, template: str, access: Access, status: int = 200, **context: Any
) -> HttpResponse:
    context |= {"access": access, "campaign": access.campaign, "world": access.world}
    return render(request, template, context, status=status, using="jinja2")


def alert(request: HttpRequest, text: str, status: int) -> HttpResponse:
    """For htmx: show a message, and leave the page with all that is typed in it."""
    response = render(request, "alert.html", {"text": text}, status=status, using="jinja2")
    return reswap(retarget(response, "#alerts"), "innerHTML")


def as_seen(request: Request, access: Access) -> Access:
    """The seat's own access, unless it is a GM's who has asked to see as a nation."""
    key = request.session.get(WATCHING, {}).get(access.campaign.slug)
    return access.as_nation(key) if key and access.seat.is_gm else access


def seated(view: Callable[Concatenate[Request, Access, ...], HttpResponse]) -> Callable[..., Any]:
    @wraps(view)
    def with_access(request: Request, slug: str, **parts: Any) -> HttpResponse:
        if request.user.is_authenticated:
            access = as_seen(request, Access.of(request.user, slug))
            if access.watching and request.method not in ("GET", "HEAD"):
                text = "You are seeing the site as a nation does, so nothing can be changed."
                if request.htmx:
                    return alert(request, text, 409)
                raise PermissionDenied(text)
            response = view(request, access, **parts)
            patch_cache_control(response, private=True, no_cache=True)
            return response
        if request.htmx:
            text = "You are signed out. Sign in again in another tab, then try this once more."
            return alert(request, text, 401)
        return redirect_to_login(request.get_full_path())

    return with_access


def download(content: bytes, name: str, kind: str = "application/octet-stream") -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, kind, headers={"Content-Disposition": disposition})
