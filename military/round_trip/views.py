"""A nation's Battles page, its reports, and the save files."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.access import Access
from campaign.attachments import attached_in
from campaign.engine.refusals import Refusal
from campaign.models import GM
from campaign.spreadsheets import XLSX
from campaign.stages import TooLate
from campaign.views.seated import Request, download, page, seated
from military import workbooks
from military.battles import briefings, dated
from military.models.battles import Battle
from military.packs import workbook_pages
from military.results import no_losses, reconcile
from military.round_trip import reports, save_files
from military.round_trip.finding import (
    battle_of,
    fighting_of,
    forces_of,
    history_of,
    pack_of,
    standing_of,
    view_of,
)
from military.round_trip.result_form import ResultForm
from military.round_trip.telling import told
from military.standings import Standing


class Covering(forms.Form):
    """What goes with a report."""

    stance = forms.CharField(required=False)
    note = forms.CharField(required=False, max_length=reports.LONGEST_NOTE)
    seen = forms.IntegerField(min_value=0)


@require_safe
@seated
def battles(request: Request, access: Access, key: str) -> HttpResponse:
    nation, campaign = access.own_nation(key), access.campaign
    fighting, view = fighting_of(campaign), view_of(campaign, key)
    shown, assigning, history = [], fighting.assigning, history_of(campaign, key)
    for standing in fighting.standings(campaign, view):
        if key in (battle := standing.battle).owners():
            forces = fighting.forces(view, battle, key)
            pack = fighting.pack(forces, history) if forces.units else []
            shown.append((standing, briefings(view, battle, key), pack))
    known = sorted(view.all(Battle), key=lambda battle: -battle.fought)
    return page(
        request,
        "battles/nation.html",
        access,
        nation=nation,
        battles=shown,
        past=[battle for battle in known if battle.over and key in battle.owners()],
        others=[battle for battle in known if not battle.over and key not in battle.owners()],
        hands=partial(save_files.hands, access),
        dated=partial(dated, view),
        assigned=fighting.assigned(campaign, view, key) if shown else {},
        saves=fighting.newest_saves(campaign, view),
        assigning=assigning if assigning and assigning.offered(view, key) else None,
        attached=attached_in(campaign, view.now, [key]) if shown else [],
    )


def _report_page(
    request: Request, access: Access, key: str, standing: Standing, status: int = 200, **more: Any
) -> HttpResponse:
    more |= {"standing": standing, "told": partial(told, access.campaign, reader=key)}
    if (own := standing.latest.get(key)) and standing.awaited:
        more["found"] = reconcile(forces_of(access.campaign, standing.battle, key), own.result)
    return page(request, "battles/report.html", access, status, nation=access.nation(key), **more)


def _send(request: Request, access: Access, form: ResultForm) -> HttpResponse:
    campaign, battle, key = access.campaign, form.forces.battle, form.forces.nation
    result, covering = form.read(request.POST, request.FILES), Covering(request.POST)
    try:
        for name, problems in covering.errors.items():
            raise Refusal(f"{name.capitalize()}: {problems[0]}")
        if result is None:
            raise Refusal("Mend what is marked below.")
        if reports.file_report(access, form.forces, result=result, **covering.cleaned_data):
            messages.success(request, "Your report is sent.")
        else:
            messages.success(request, "You had sent that report. Nothing has changed.")
        return redirect("battle-report", campaign.slug, key, battle.key)
    except Refusal as error:
        refusal, status = error.reason, 422
    except TooLate as error:
        refusal, status = str(error), 409
    kept = {"form": form, "note": request.POST.get("note", ""), "refusal": refusal}
    return _report_page(request, access, key, standing_of(campaign, battle), status, **kept)


@require_http_methods(["GET", "HEAD", "POST"])
@seated
def report(request: Request, access: Access, key: str, battle_key: str) -> HttpResponse:
    battle, campaign = battle_of(access, battle_key, key), access.campaign
    standing, posted = standing_of(campaign, battle), request.method == "POST"
    if posted and not standing.awaited:
        refusal = "This battle takes no result now."
        return _report_page(request, access, key, standing, 409, refusal=refusal)
    if not (posted or standing.stances(key)):
        return _report_page(request, access, key, standing)
    form = ResultForm(campaign, forces_of(campaign, battle, key))
    if posted:
        return _send(request, access, form)
    own = standing.latest.get(key)
    verdict = reports.reported(standing).get("verdict", {})
    form.show({**(own.result if own else no_losses()), "verdict": verdict})
    note = own.note if own and key not in standing.waits_for else ""
    return _report_page(request, access, key, standing, form=form, note=note)


def workbook_of(access: Access, battle: Battle, nation: str = "") -> HttpResponse:
    campaign = access.campaign
    if not standing_of(campaign, battle).awaited:
        raise Http404("No such battle waits for a result.")
    forces = forces_of(campaign, battle, nation)
    pages = workbook_pages(forces, pack_of(campaign, forces))
    content = workbooks.write_workbook(dated(forces.world, battle), pages)
    return download(content, f"{campaign.slug}-{battle.key}.xlsx", XLSX)


@require_safe
@seated
def workbook(request: Request, access: Access, key: str, battle_key: str) -> HttpResponse:
    return workbook_of(access, battle_of(access, battle_key, key), key)


@require_safe
@seated
def versions(request: Request, access: Access, battle_key: str) -> HttpResponse:
    battle = battle_of(access, battle_key)
    hands = save_files.hands(access, battle)
    return page(request, "battles/versions.html", access, battle=battle, hands=hands)


@require_POST
@seated
def pass_on(request: Request, access: Access, key: str, battle_key: str) -> HttpResponse:
    as_gm, slug = key == GM and access.seat.is_gm, access.campaign.slug
    battle = battle_of(access, battle_key, "" if as_gm else key)
    form = save_files.SaveForm(access, battle, request.POST, request.FILES)
    if form.is_valid():
        try:
            save = save_files.pass_on(access, battle, key, form)
            holder = save_files.hands(access, battle)[save.holder]
            messages.success(request, f"Version {save.number} is stored, and is with {holder}.")
        except TooLate as error:
            messages.error(request, str(error))
    for problems in form.errors.values():
        messages.error(request, f"{problems[0]} Nothing was stored.")
    return redirect("battle", slug, battle.key) if as_gm else redirect("battles", slug, key)


@require_safe
@seated
def save_file(request: Request, access: Access, battle_key: str, number: int) -> HttpResponse:
    save = battle_of(access, battle_key).saves().filter(number=number).first()
    if save is None:
        raise Http404("The file has no such version.")
    return download(bytes(save.content), save.name)
