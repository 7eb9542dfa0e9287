"""The GM's page for a battle: its pack going out, and its result coming back."""

from typing import Any, cast

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from campaign import drafts, store
from campaign.access import Access
from campaign.admin.pages import desk_page
from campaign.admin.scope import desk_of
from campaign.engine.turn import result_key
from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.models import Revision
from campaign.stages import TooLate
from military import result_tables, save_files, workbooks
from military.results import BattleResult, Forces, reconcile
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.scenarios import pack
from rulesets.grand_strategy.scenarios.opening import forces_in, scenarios
from rulesets.grand_strategy.scenarios.views import battle_of


def _open_forces(access: Access, key: str) -> Forces[Unit]:
    if key not in (battle.key for battle in scenarios(access.world)):
        raise Http404("No such scenario waits for a result. Go back to the desk.")
    return forces_in(access.world, battle_of(access, key))


def _changes(access: Access, forces: Forces[Unit]) -> workbooks.Page:
    campaign, now = access.campaign, forces.battle.fought
    first = campaign.stages.get(turn=now, part=1)
    last = campaign.stages.filter(turn=now - 1).order_by("part").last() or first
    revisions = Revision.objects.filter(campaign=campaign)
    worlds = (
        store.world_at(campaign, revisions.get(number=stage.opened_after), stage.turn)
        for stage in (first, last)
    )
    return pack.changes(forces, *worlds)


def _page(request: HttpRequest, access: Access, name: str, key: str, **more: Any) -> HttpResponse:
    battle = battle_of(access, key)
    limits = {"text": result_tables.LONGEST_TEXT, "workbook": workbooks.LARGEST_WORKBOOK // 2**20}
    return desk_page(request, access, name, battle.name, battle=battle, limits=limits, **more)


@require_safe
def battle(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    world, fought = access.world, battle_of(access, key)
    waiting = key in (one.key for one in scenarios(world))
    tables, accepted, found = [], None, None
    if waiting:
        forces = forces_in(world, fought)
        tables = [_changes(access, forces), pack.order_of_battle(forces)]
        tables += [pack.formations(forces), pack.replacements(forces)]
        accepted = access.campaign.stage.rulings.filter(key=result_key(key)).order_by("pk").last()
        found = reconcile(forces, cast(BattleResult, accepted.answer)) if accepted else None
    return _page(
        request,
        access,
        "battles/desk",
        key,
        waiting=waiting,
        briefings=pack.briefings(world, fought),
        tables=tables,
        accepted=accepted,
        found=found,
        hands=save_files.hands(access, fought),
    )


@require_safe
def workbook(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    forces = _open_forces(access, key)
    pages = pack.workbook_pages(forces, _changes(access, forces))
    name = content_disposition_header(as_attachment=True, filename=f"{slug}-{key}.xlsx")
    content = workbooks.write_workbook(forces.battle.name, pages)
    return HttpResponse(content, workbooks.XLSX, headers={"Content-Disposition": name})


def _grids(request: HttpRequest, text: str) -> list[Grid]:
    file = request.FILES.get("workbook")
    if bool(file) == bool(text.strip()):
        raise ImportRefused(
            [Problem("Result", "Paste a table or choose a workbook: one of the two.")]
        )
    if file:
        return workbooks.read_workbook(file.read(workbooks.LARGEST_WORKBOOK + 1), pack.FOR_READING)
    return result_tables.pasted(text)


def _salt(access: Access, key: str) -> str:
    return f"result:{access.campaign.pk}:{key}"


@require_POST
def check(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    """Show how a result adds up. Nothing is stored: the result travels in the page, sealed."""
    access = desk_of(request, slug)
    forces, text = _open_forces(access, key), request.POST.get("table", "")
    try:
        result, found = result_tables.read_result(forces, _grids(request, text))
    except ImportRefused as refusal:
        kept = text if len(text) <= result_tables.LONGEST_TEXT else ""
        return _page(request, access, "battles/refused", key, problems=refusal.problems, text=kept)
    sealed = signing.dumps(result, salt=_salt(access, key), compress=True)
    context = {"found": found, "said": result["units"], "sealed": sealed}
    return _page(request, access, "battles/result", key, **context)


@require_POST
def accept(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    access = desk_of(request, slug)
    forces, code = _open_forces(access, key), request.POST.get("stage", "")
    title = f"The result of {forces.battle.name}."
    try:
        result = signing.loads(request.POST.get("result", ""), salt=_salt(access, key))
        if problems := reconcile(forces, result).problems:
            raise TooLate(f"The forces have changed since you checked it. {problems[0][1]}")
        if drafts.hand_in(access.campaign.pk, code, key, title, result, access.user):
            messages.success(request, f"{forces.battle.name}: accepted. Resolving applies it.")
        else:
            messages.success(request, "That result was already accepted. Nothing has changed.")
        return redirect("admin:desk", slug)
    except signing.BadSignature:
        messages.error(request, "That is not the result that was checked. Check it again.")
    except TooLate as error:
        messages.error(request, str(error))
    return redirect("battle", slug, key)
