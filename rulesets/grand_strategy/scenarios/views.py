"""A nation's Battles page, and the save files."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from campaign.access import Access
from campaign.models import GM
from campaign.stages import TooLate
from campaign.views.seated import Request, page, seated
from military import save_files
from military.models.battles import Battle
from military.results import Forces
from rulesets.grand_strategy.scenarios import pack
from rulesets.grand_strategy.scenarios.opening import units_in


def battle_of(access: Access, key: str) -> Battle:
    if battle := access.world.find(Battle, key):
        return battle
    raise Http404("No such battle is open to you.")


@require_safe
@seated
def battles(request: Request, access: Access, key: str) -> HttpResponse:
    nation, world = access.own_nation(key), access.world
    own = [battle for battle in world.all(Battle) if key in battle.owners()]
    shown = []
    for battle in (battle for battle in own if not battle.over):
        forces = Forces(world, battle, units_in(world, battle, [key]))
        tables = [pack.order_of_battle(forces), pack.replacements(forces)] if forces.units else []
        shown.append((battle, pack.briefings(world, battle, key), tables))
    past = sorted((battle for battle in own if battle.over), key=lambda one: -one.fought)
    hands = {battle.key: save_files.hands(access, battle) for battle in own}
    return page(
        request, "battles/nation.html", access, nation=nation, battles=shown, past=past, hands=hands
    )


@require_safe
@seated
def versions(request: Request, access: Access, battle_key: str) -> HttpResponse:
    battle = battle_of(access, battle_key)
    hands = save_files.hands(access, battle)
    return page(request, "battles/versions.html", access, battle=battle, hands=hands)


@require_POST
@seated
def pass_on(request: Request, access: Access, key: str, battle_key: str) -> HttpResponse:
    battle, slug = battle_of(access, battle_key), access.campaign.slug
    as_gm = key == GM and access.seat.is_gm
    if not as_gm and access.own_nation(key).key not in battle.owners():
        raise Http404("No such battle is open to you.")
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
def download(request: Request, access: Access, battle_key: str, number: int) -> HttpResponse:
    save = battle_of(access, battle_key).saves().filter(number=number).first()
    if save is None:
        raise Http404("The file has no such version.")
    disposition = content_disposition_header(as_attachment=True, filename=save.name)
    headers = {"Content-Disposition": disposition}
    return HttpResponse(bytes(save.content), "application/octet-stream", headers=headers)
