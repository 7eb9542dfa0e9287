"""The desk's own pages: a body in the site's templates, inside the admin's frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from campaign.access import Access
from campaign.models import Campaign
from campaign.stages import TooLate


def desk_part(request: HttpRequest, access: Access, template: str, **context: Any) -> str:
    context |= {"access": access, "campaign": access.campaign, "world": access.world}
    folder = "" if "/" in template else "gm/"
    return render_to_string(f"{folder}{template}.html", context, request, using="jinja2")


def desk_page(
    request: HttpRequest, access: Access, template: str, title: str, **context: Any
) -> HttpResponse:
    return framed(request, title, desk_part(request, access, template, **context), access.campaign)


def framed(
    request: HttpRequest, title: str, body: str, campaign: Campaign | None = None
) -> HttpResponse:
    frame = {
        "title": title,
        "campaign": campaign,
        "body": mark_safe(body),
        "site_header": admin.site.site_header,
        "site_title": admin.site.site_title,
        "site_url": admin.site.site_url,
        "has_permission": True,
    }
    return render(request, "desk/frame.html", frame, using="django")


@contextmanager
def unless_too_late(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except TooLate as error:
        messages.error(request, str(error))
