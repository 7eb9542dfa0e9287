"""The list of threads and one thread, for a nation and on the GM's desk."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.engine.forms import Filled, InputForm
from campaign.models import GM
from campaign.views.seated import Request, page, seated
from diplomacy.messages import NewThread, Postbox, Reply, name_of

THREADS_ON_A_PAGE = 30

read_or_write = require_http_methods(["GET", "HEAD", "POST"])


def _show(request: HttpRequest, box: Postbox, name: str, title: str, **more: Any) -> HttpResponse:
    access, status = box.access, 422 if request.method == "POST" else 200
    more |= {"box": box, "name_of": partial(name_of, access.world)}
    if box.nation == GM:
        response = desk_page(request, access, f"diplomacy/{name}", title, **more)
        response.status_code = status
        return response
    more |= {"nation": access.nation(box.nation), "title": title, "body": f"diplomacy/{name}.html"}
    return page(request, "diplomacy/frame.html", access, status, **more)


def _form(request: HttpRequest, box: Postbox, kind: type[Filled]) -> InputForm:
    posted = request.POST if request.method == "POST" else None
    return InputForm(kind, box.access.world, box.nation, posted)


def _sent(request: HttpRequest, link: str) -> HttpResponse:
    messages.success(request, "Your message is sent.")
    return redirect(link)


def threads(request: HttpRequest, box: Postbox) -> HttpResponse:
    form = _form(request, box, NewThread)
    if form.is_valid():
        return _sent(request, box.link(box.start(NewThread(form.world, box.nation, form.values))))
    shown = box.unread() if "unread" in request.GET else box.threads()
    listing = Paginator(shown, THREADS_ON_A_PAGE).get_page(request.GET.get("page"))
    return _show(request, box, "threads", "Messages", form=form, threads=listing)


def thread(request: HttpRequest, box: Postbox, code: str) -> HttpResponse:
    found, form = box.thread(code), _form(request, box, Reply)
    if form.is_valid():
        box.send(found, form.values["text"])
        return _sent(request, f"{box.link(found)}#unread")
    return _show(
        request, box, "thread", found.subject, form=form, thread=found, said=box.read(found)
    )


def for_nation(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    def with_box(request: Request, access: Access, key: str, **parts: str) -> HttpResponse:
        return view(request, Postbox(access, access.own_nation(key).key), **parts)

    return read_or_write(seated(with_box))


def for_gm(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    def with_box(request: HttpRequest, slug: str, **parts: str) -> HttpResponse:
        return view(request, Postbox(desk_of(request, slug), GM), **parts)

    return read_or_write(with_box)
