"""The order of battle, from which orders can be begun for many units at once."""

from collections.abc import Iterator
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaign.access import Access
from campaign.engine.orders import Order
from campaign.sheets import Pen
from campaign.views.seated import Request, page, seated
from rulesets.grand_strategy.forces.depots import standing_army
from rulesets.grand_strategy.forces.hierarchy import Tree
from rulesets.grand_strategy.forces.order_of_battle import entries
from rulesets.grand_strategy.forces.proficiency import force_proficiency
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.models.forces import PeacetimeArmy

LONGEST_ADDRESS = 4000
"""Gunicorn takes no longer request line."""


def _units_field(kind: type[Order]) -> str:
    return next((name for name, one in kind.inputs.items() if isinstance(one, Units)), "")


def _orders_for_units(pen: Pen) -> dict[str, type[Order]]:
    return {
        name: kind
        for name, kind in pen.order_types.items()
        if pen.may_write and _units_field(kind) and kind.offered(pen.view, pen.nation)
    }


def _on_the_sheet(pen: Pen, tree: Tree) -> dict[str, list[str]]:
    """The titles of the orders that name each unit, which get it a duty only when they run."""
    titles: dict[str, list[str]] = {}
    for line in pen.sheet.lines:
        kind = pen.campaign.ruleset.orders[line["type"]]
        for key in line["values"].get(_units_field(kind), ()):
            under = [row.key for _, row in tree.walk(key)] if key in tree.formations else [key]
            for unit in under:
                titles.setdefault(unit, []).append(kind.title)
    return titles


def _chosen(tree: Tree, ticked: set[str]) -> Iterator[str]:
    """The nation's own among what was ticked, less what a ticked formation stands for."""
    covered = None
    for depth, row in tree.walk():
        if covered is None or depth <= covered:
            covered = depth if row.key in ticked else None
            if row.key in ticked:
                yield row.key


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def forces(request: Request, access: Access, key: str) -> HttpResponse:
    nation, world = access.own_nation(key), access.world
    pen, tree = access.pen(key), Tree(world, key)
    kinds, ticked = _orders_for_units(pen), set(request.POST.getlist("units"))
    if request.method == "POST":
        kind = kinds.get(request.POST.get("type", ""))
        chosen = list(_chosen(tree, ticked))
        problem = "Tick some units or formations, and choose an order."
        if kind and chosen:
            query = urlencode({"type": kind.name, _units_field(kind): chosen}, doseq=True)
            address = f"{reverse('add-order', args=[access.campaign.slug, key])}?{query}"
            if len(address) <= LONGEST_ADDRESS:
                return redirect(address)
            problem = "That is too many single units for one go. Tick whole formations instead."
        messages.error(request, problem)
    ceiling = world.find(PeacetimeArmy, key)
    return page(
        request,
        "forces/page.html",
        access,
        422 if request.method == "POST" else 200,
        nation=nation,
        entries=list(entries(world, key)),
        kinds=kinds,
        ticked=ticked,
        own=pen.command.options(Units()) if kinds else (),
        ordered=_on_the_sheet(pen, tree),
        force_proficiency=force_proficiency(world, key),
        regulars=standing_army(world, key),
        ceiling=ceiling.manpower if ceiling else 0,
    )
