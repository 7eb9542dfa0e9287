"""The order of battle, from which orders can be begun for many units at once."""

from collections.abc import Mapping
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaign.access import Access, feature_of
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.pictures.views import form_finder
from campaign.sheets import Pen
from campaign.views.seated import Request, page, seated
from military.order_of_battle.feature import OrderOfBattle
from military.order_of_battle.outline import chosen, outline

LONGEST_ADDRESS = 4000
"""Gunicorn takes no longer request line."""
MOST_UNFOLDED = 200
"""A longer list opens with its formations alone."""


def _fields(pen: Pen, feature: OrderOfBattle) -> dict[str, str]:
    """For each type of order that is given to units, the input that names them."""
    return {
        name: fields[0]
        for name, kind in pen.order_types.items()
        if (fields := [field for field, one in kind.inputs.items() if feature.takes_ticks(one)])
    }


def _on_the_sheet(pen: Pen, fields: Mapping[str, str]) -> dict[str, list[str]]:
    """The titles of the orders that name each entry, whose state changes only when they run."""
    titles: dict[str, list[str]] = {}
    for line in pen.sheet.lines:
        named = line["values"].get(fields.get(line["type"], "")) or []
        for key in [named] if isinstance(named, str) else named:
            titles.setdefault(key, []).append(pen.order_types[line["type"]].title)
    return titles


def _form(pen: Pen, kind: type[Order] | None, fields: Mapping[str, str], keys: list[str]) -> str:
    if not (kind and keys):
        raise Refusal("Tick some units or formations, and choose an order.")
    if keys[1:] and kind.inputs[fields[kind.name]].json_type != "array":
        raise Refusal(f"“{kind.title}” is given to one at a time. Tick only one.")
    query = urlencode({"type": kind.name, fields[kind.name]: keys}, doseq=True)
    address = f"{reverse('add-order', args=[pen.campaign.slug, pen.nation])}?{query}"
    if len(address) > LONGEST_ADDRESS:
        raise Refusal("That is too many single units for one go. Tick whole formations instead.")
    return address


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def forces(request: Request, access: Access, key: str) -> HttpResponse:
    nation, pen = access.own_nation(key), access.pen(key)
    feature, view = feature_of(access.campaign, OrderOfBattle, "order of battle"), pen.view
    fields, ticked = _fields(pen, feature), set(request.POST.getlist("units"))
    kinds = {
        name: kind
        for name, kind in pen.order_types.items()
        if pen.may_write and name in fields and name in pen.runs and pen.offers(kind)
    }
    shown = branches = outline(view, feature, key)
    if request.method == "POST":
        kind = kinds.get(request.POST.get("type", ""))
        try:
            return redirect(_form(pen, kind, fields, chosen(branches, ticked)))
        except Refusal as refusal:
            messages.error(request, refusal.reason)
    show = request.GET.get("show", "formations" if len(branches) > MOST_UNFOLDED else "all")
    leaders = [one for one in branches if one.entry.leads]
    if top := next((one for one in leaders if one.anchor == request.GET.get("under")), None):
        within = (one for one in branches if any(up is top for up in one.path))
        shown, show = [*top.above, *within], ""
    elif show == "formations":
        shown = [one for one in branches if one.entry.leads or not one.above]
    return page(
        request,
        "forces/page.html",
        access,
        422 if request.method == "POST" else 200,
        nation=nation,
        feature=feature,
        note=feature.note(view, key),
        branches=shown,
        units=sum(not one.entry.leads for one in branches),
        show=show,
        kinds=kinds,
        ticked=ticked,
        own=pen.command.options(feature.picker()) if kinds else (),
        ordered=_on_the_sheet(pen, fields),
        form_of=form_finder(pen),
    )
