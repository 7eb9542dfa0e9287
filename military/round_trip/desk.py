"""The GM's pages for a battle: its pack going out, and its result coming back."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.attachments import attached_in
from campaign.models import GM, Nation
from campaign.stages import TooLate
from military.battles import briefings
from military.models.forces import Unit
from military.results import BattleResult, Forces, reconcile
from military.round_trip import reports, save_files
from military.round_trip.finding import battle_of, fighting_of, forces_of, pack_of, standing_of
from military.round_trip.result_form import ResultForm
from military.round_trip.telling import facts_of, told
from military.round_trip.views import workbook_of
from military.standings import Standing


def _awaited(access: Access, key: str) -> Standing:
    standing = standing_of(access.campaign, battle_of(access, key))
    if not standing.awaited:
        raise Http404("No such battle waits for a result. Go back to the desk.")
    return standing


def _summed_up(forces: Forces[Unit], result: BattleResult) -> dict[str, Any]:
    world, fighting = forces.world, fighting_of(forces.world)
    facts = facts_of(world, forces.battle.key, fighting.verdict, result.get("verdict"))
    for key, values in result.get("aftermath", {}).items():
        own = facts_of(world, forces.battle.key, fighting.aftermath, values)
        facts += ((f"{world.name(Nation, key)}: {label}", text) for label, text in own)
    for fate in (fate for fate in forces.fates if fate.is_flag):
        marked = (unit for unit in forces.units if result["units"].get(unit.key, {}).get(fate.key))
        if names := ", ".join(unit.label(world) for unit in marked):
            facts.append((fate.heading, names))
    found = reconcile(forces, result)
    troubles = reports.troubles(world, result, found)
    return {"facts": facts, "found": found, "troubles": troubles}


def _page(
    request: HttpRequest, access: Access, name: str, standing: Standing, **more: Any
) -> HttpResponse:
    more |= {"standing": standing, "told": partial(told, access.campaign, reader=GM)}
    return desk_page(request, access, f"battles/{name}", standing.battle.name, **more)


@require_safe
def battle(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    campaign, fought = access.campaign, battle_of(access, key)
    standing, more = standing_of(campaign, fought), dict[str, Any]()
    if standing.awaited:
        forces = forces_of(campaign, fought)
        settled = standing.accepted or standing.agreed
        more["summary"] = _summed_up(forces, reports.in_hand(standing)) if settled else None
        more |= {"form": ResultForm(campaign, forces), "pack": pack_of(campaign, forces)}
    return _page(
        request,
        access,
        "desk",
        standing,
        feature=fighting_of(campaign),
        briefings=briefings(access.world, fought),
        hands=save_files.hands(access, fought),
        assigned=partial(fighting_of(campaign).assigned, campaign, access.world),
        attached=attached_in(campaign, fought.fought, fought.owners()),
        **more,
    )


@require_safe
def workbook(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    return workbook_of(access, battle_of(access, key))


def _salt(access: Access, key: str) -> str:
    return f"result:{access.campaign.pk}:{key}"


def _seen(request: HttpRequest, standing: Standing) -> int:
    """How many of the players' reports the GM's page showed."""
    numbers = {str(number): number for number in range(standing.number + 1)}
    return numbers.get(request.POST.get("seen", ""), 0)


def _checked(
    request: HttpRequest, access: Access, standing: Standing, form: ResultForm, result: BattleResult
) -> HttpResponse:
    sealed = signing.dumps(result, salt=_salt(access, standing.battle.key), compress=True)
    more = {"summary": _summed_up(form.forces, result), "sealed": sealed, "form": form}
    overtaken = _seen(request, standing) != standing.number
    return _page(request, access, "result", standing, overtaken=overtaken, **more)


@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    """Edit a result, and see how it adds up. Nothing is stored: it travels in the page, sealed."""
    access = desk_of(request, slug)
    standing = _awaited(access, key)
    form = ResultForm(access.campaign, forces_of(access.campaign, standing.battle))
    if request.method != "POST":
        form.show(reports.in_hand(standing))
    elif (result := form.read(request.POST, request.FILES)) is not None:
        return _checked(request, access, standing, form, result)
    return _page(request, access, "edit", standing, form=form, refused=request.method == "POST")


@require_POST
def accept(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    """A result that the GM has checked or, with none, the one that the players agreed on."""
    access = desk_of(request, slug)
    standing, sealed = _awaited(access, key), request.POST.get("result")
    fought, code, result = standing.battle, request.POST.get("stage", ""), None
    try:
        result = None if sealed is None else signing.loads(sealed, salt=_salt(access, key))
        if reports.accept(access, fought, code, result, _seen(request, standing)):
            messages.success(request, f"{fought.name}: accepted. Resolving applies it.")
        else:
            messages.success(request, "That result was already accepted. Nothing has changed.")
        return redirect("admin:desk", slug)
    except signing.BadSignature:
        messages.error(request, "That is not the result that was checked. Check it again.")
    except TooLate as error:
        messages.error(request, f"{error} Nothing was accepted.")
    if result is None:
        return redirect("battle", slug, key)
    form = ResultForm(access.campaign, forces_of(access.campaign, fought)).show(result)
    return _checked(request, access, _awaited(access, key), form, result)
