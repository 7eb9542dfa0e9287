"""The desk's way out: the campaign as a file, and a blank workbook."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaign.admin.pages import desk_page
from campaign.admin.people import managers_desk
from campaign.admin.scope import desk_of
from campaign.exporting.formats import FORMATS
from campaign.exporting.workbooks import blank_workbook
from campaign.models import Nation
from campaign.rolling import hand_seeds_to
from campaign.spreadsheets import XLSX
from campaign.stages import log
from campaign.views.seated import download

SEEDS_TAKEN = "Downloaded a backup, which holds the seeds of the dice to come."


@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    access = desk_of(request, slug)
    more = {"formats": FORMATS, "nations": sorted(access.world.all(Nation), key=str)}
    return desk_page(request, access, "exporting", "Import and export", **more)


@require_http_methods(["GET", "HEAD", "POST"])
def export(request: HttpRequest, slug: str, suffix: str) -> HttpResponse:
    campaign = desk_of(request, slug).campaign
    if (kind := FORMATS.get(suffix)) is None:
        raise Http404("A campaign is not exported in that format.")
    if kind.holds_seeds:
        if request.method != "POST":
            return redirect("admin:import-and-export", slug)
        gm = managers_desk(request, slug).user
        log(campaign, gm, SEEDS_TAKEN)
        hand_seeds_to(campaign, gm)
    return download(
        kind.write(campaign), f"{slug}-{slugify(campaign.date)}.{suffix}", kind.media_type
    )


@require_safe
def template(request: HttpRequest, slug: str) -> HttpResponse:
    ruleset = desk_of(request, slug).campaign.ruleset
    return download(blank_workbook(ruleset), f"{slugify(ruleset.title)}-blank.xlsx", XLSX)
