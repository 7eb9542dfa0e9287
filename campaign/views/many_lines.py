"""Many lines at once: repeated from an earlier turn, pasted, uploaded or downloaded."""

from __future__ import annotations

from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaign import spreadsheets
from campaign.access import Access
from campaign.engine.refusals import Refusal
from campaign.figures import counted
from campaign.importing.grids import ImportRefused, Problem
from campaign.models import Nation
from campaign.models.stages import MOST_LINES, SHEET_FULL
from campaign.order_files import reading, writing
from campaign.previews import Preview
from campaign.receipts import seal
from campaign.repeating import earlier_lines, offers
from campaign.sheets import NewLines, Pen
from campaign.stages import TooLate
from campaign.views.seated import Request, download, page, seated


def _page(
    request: Request, template: str, access: Access, pen: Pen, status: int, **context: Any
) -> HttpResponse:
    if request.method == "POST":  # The form that was sent may be an earlier stage's.
        pen = access.pen(pen.nation)
    nation = access.world.find(Nation, pen.nation)
    return page(
        request, template, access, status, pen=pen, nation=nation, seal=seal(pen), **context
    )


def _done(request: Request, pen: Pen, text: str) -> HttpResponse:
    messages.success(request, text)
    return redirect("sheet", pen.campaign.slug, pen.nation)


@require_http_methods(["GET", "POST"])
@seated
def repeat(request: Request, access: Access, key: str) -> HttpResponse:
    pen = access.pen(key, request.POST.get("stage"))
    turns = earlier_lines(pen)
    # While a turn's own orders are being given, its earlier windows are not "last turn".
    over = [turn for turn in turns if turn < pen.view.now or not pen.campaign.window.for_orders]
    turn = next((t for t in turns if str(t) == request.GET.get("turn")), max(over or turns or [0]))
    offered, status = offers(pen, turns.get(turn, [])), 200
    ticked = {str(one.line["number"]) for one in offered if not one.present}
    if request.method == "POST":
        ticked = set(request.POST.getlist("line"))
        chosen = [one for one in offered if str(one.line["number"]) in ticked]
        try:
            if not chosen:
                raise Refusal("Tick the lines to repeat.")
            for one in (one for one in chosen if one.obstacle):
                raise Refusal(f"Nothing was added. {one.text}: {one.obstacle}")
            pen.extend([(one.kind, one.line["values"]) for one in chosen], request.POST.get("seal"))
            return _done(request, pen, f"Repeated {counted(len(chosen), 'line')}.")
        except (Refusal, TooLate) as error:
            messages.error(request, str(error))
            ticked -= {str(one.line["number"]) for one in offered if one.present}
            status = 409
    context = {"turns": turns, "turn": turn, "offers": offered, "ticked": ticked}
    return _page(request, "sheet/repeat.html", access, pen, status, **context)


def _read(request: Request, pen: Pen) -> NewLines:
    reader = reading.Reader(pen, request.POST.get("type", ""))
    text, file = request.POST.get("rows", ""), request.FILES.get("file")
    if bool(file) == bool(text.strip()):
        raise ImportRefused([Problem("", "Either paste rows or choose a file.")])
    if file:
        return reader.file(file.name or "", file.read(reading.MOST.size + 1))
    return reader.text("", text)


def _signer(pen: Pen) -> signing.Signer:
    """Previewed orders go back to the browser, and hold for this sheet and this post alone."""
    campaign = pen.campaign
    return signing.Signer(salt=f"orders:{campaign.pk}:{pen.nation}:{pen.post}:{pen.stage_code}")


def _previewed(request: Request, pen: Pen) -> NewLines:
    try:
        signed = _signer(pen).unsign_object(request.POST["orders"])
    except signing.BadSignature:
        raise ImportRefused([Problem("", "That preview has lapsed. Preview it again.")]) from None
    return [(pen.order_types[name], values) for name, values in signed]


@require_http_methods(["GET", "POST"])
@seated
def bring_in(request: Request, access: Access, key: str) -> HttpResponse:
    """Rows are previewed first. Saving then takes exactly what was shown, onto that same sheet."""
    pen, replacing = access.pen(key, request.POST.get("stage")), "replace" in request.POST
    context: dict[str, Any] = {"problems": [], "preview": None, "replacing": replacing}
    status = 200
    try:
        if request.method == "POST":
            saving = "orders" in request.POST
            orders = _previewed(request, pen) if saving else _read(request, pen)
            if len(orders) + (0 if replacing else len(pen.sheet.lines)) > MOST_LINES:
                raise ImportRefused([Problem("", SHEET_FULL)])
            if saving:
                try:
                    (pen.rewrite if replacing else pen.extend)(orders, request.POST.get("seal", ""))
                    lines = counted(len(orders), "line")
                    said = f"The sheet now has {lines}." if replacing else f"Added {lines}."
                    return _done(request, pen, said)
                except (Refusal, TooLate) as error:
                    messages.error(request, str(error))
                    pen, status = access.pen(key), 409
            signed = [[kind.name, values] for kind, values in orders]
            context["signed"] = _signer(pen).sign_object(signed, compress=True)
            context["preview"] = Preview.of_orders(pen, orders, replacing=replacing)
    except ImportRefused as refused:
        context["problems"], status = refused.problems, 422
    kinds = sorted(writing.kinds_on_offer(pen), key=lambda kind: kind.title)
    context |= {"kinds": kinds, "reading": reading, "most_lines": MOST_LINES}
    return _page(request, "sheet/rows.html", access, pen, status, **context)


@require_safe
@seated
def take_out(request: Request, access: Access, key: str, extension: str) -> HttpResponse:
    pen = access.pen(key)
    table, name = writing.orders_table(pen), slugify(f"{key} orders {access.campaign.date}")
    if extension == "csv":
        return download(spreadsheets.as_csv(table), f"{name}.csv", spreadsheets.CSV)
    content = spreadsheets.as_xlsx(table, writing.guide_table(pen))
    return download(content, f"{name}.xlsx", spreadsheets.XLSX)
