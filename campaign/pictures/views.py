"""The timeline and the catalogue. Both are drawn from the nation's own view, even for the GM."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaign.access import Access, feature_of
from campaign.engine.keeping import kept
from campaign.engine.world import World
from campaign.forecasts import try_forecast
from campaign.links import query_of
from campaign.pictures import catalogue as wares
from campaign.pictures.beginnings import beginnings
from campaign.pictures.catalogue import HELD, MOST_COMPARED, Catalogue, Listed, Ware
from campaign.pictures.parts import Shortcut
from campaign.pictures.timeline import Axis, Timeline, bars
from campaign.sheets import Pen
from campaign.views.seated import Request, page, seated


def form_finder(pen: Pen) -> Callable[[Shortcut | None], str]:
    """Gives a shortcut's address, or nothing if its order cannot be written now."""
    add = reverse("add-order", args=[pen.campaign.slug, pen.nation])

    @cache
    def offered(name: str) -> bool:
        writable = pen.may_write and name in pen.runs
        return writable and pen.offers(pen.order_types[name])

    def address(shortcut: Shortcut | None) -> str:
        if not (shortcut and offered(shortcut.order.name)):
            return ""
        return f"{add}?{query_of({'type': shortcut.order.name, **shortcut.values})}#editor"

    return address


@require_safe
@seated
def timeline(request: Request, access: Access, key: str) -> HttpResponse:
    nation, pen = access.own_nation(key), access.pen(key)
    feature, view = access.campaign.ruleset.feature(Timeline) or Timeline(), pen.view
    own = (one for one in feature.projects(view) if feature.concerns(one, key))
    forecast = try_forecast(pen) if pen.sheet.lines else None
    kinds = bars(feature, view, key, beginnings(access.campaign, own), forecast)
    return page(
        request,
        "pictures/timeline.html",
        access,
        nation=nation,
        kinds=kinds,
        axis=Axis.around(view.now, (bar for alike in kinds.values() for bar in alike)),
        note=feature.note,
        shortcuts=[Shortcut(kind) for kind in feature.orders],
        form_of=form_finder(pen),
    )


@kept
def _wares(view: World, feature: Catalogue, nation: str) -> Mapping[str, Ware]:
    return {ware.key: ware for ware in feature.wares(view, nation)}


@require_safe
@seated
def catalogue(request: Request, access: Access, key: str) -> HttpResponse:
    nation, pen = access.own_nation(key), access.pen(key)
    feature, view = feature_of(access.campaign, Catalogue, "catalogue"), pen.view

    def listed(ware: Ware) -> Listed:
        return Listed(ware, partial(feature.cells, view, key))

    every = _wares(view, feature, key)
    asked = {name: request.GET.get(name, "") for name in ("q", "kind", "only", "sort")}
    ticked = [one for one in dict.fromkeys(request.GET.getlist("compare")) if one in every]
    if len(ticked) > MOST_COMPARED:
        messages.warning(request, f"Only the first {MOST_COMPARED} that you ticked are compared.")
    found = wares.matching(every.values(), asked["q"], asked["kind"], asked["only"])
    ranked = wares.sorted_by(map(listed, found), asked["sort"])
    shown = Paginator(ranked, wares.WARES_A_PAGE).get_page(request.GET.get("page"))
    rows = list(shown)
    compared = [listed(every[one]) for one in ticked[:MOST_COMPARED]]
    headings = [HELD, *feature.headings]
    return page(
        request,
        "pictures/catalogue.html",
        access,
        nation=nation,
        asked=asked,
        note=feature.note(view, key),
        classes=sorted({ware.kind for ware in every.values()}),
        total=len(every),
        shown=shown,
        rows=rows,
        headings=wares.in_use((one for one in headings if one.listed), rows),
        ticked=ticked,
        out_of_sight=[one for one in ticked if all(row.ware.key != one for row in rows)],
        compared=compared,
        aspects=[(one, wares.best(one, compared)) for one in wares.in_use(headings, compared)],
        form_of=form_finder(pen),
    )
